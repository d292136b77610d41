// A checkpoint, taken into a store whose values are numbered differently.
#include "sums/snapshot.h"

#include "sente/internal/learning/learner.h"
#include "solver/harness.h"

namespace sente::test {
namespace {

std::string snapshot_of(TunedSolver& solver) {
  internal::WireWriter writer;
  EXPECT_TRUE(write_snapshot(solver.engines(), writer));
  return writer.take();
}

// A solver that has only what a snapshot gives it.
struct Resumed {
  Resumed(const std::string& name, const std::string& snapshot) {
    parse_game(games, "{5|{2|Tiny(3)}} + {1/2|^} + +-3");
    internal::WireReader reader(snapshot);
    read_snapshot(solver.engines(), std::array{ruleset(name)}, reader);
  }

  GameStore games;
  TunedSolver solver{games, {}};
};

TEST(Snapshots, ALazyValueIsFoundAgainWithLittleWork) {
  const Sum sum = board(samples(20) < 20 ? "4x7" : "6x6");
  GameStore games;
  TunedSolver first(games, {});
  const std::string expected = describe(first.solve(sum));
  Resumed resumed("domineering", snapshot_of(first));
  EXPECT_EQ(describe(resumed.solver.solve(sum)), expected);
  EXPECT_LT(2 * resumed.solver.nodes(), first.nodes());
}

// Only proofs can shorten these searches. The values beside the board are a hot game, a number too
// fine for a range of offsets, and a number too fine for fixed point.
TEST(Snapshots, ProofsKeepTheValuesThatTheyAreAbout) {
  const std::vector<std::pair<std::string, std::string>> boards{{"domineering", "5x5"},
                                                                {"clobber", "checkered:3x5"}};
  for (const auto& [name, text] : boards) {
    const Sum sum = read(ruleset(name), text);
    for (const std::string rest : {"{0|*,v}", "{1|{0|-2}}", "*-1/1024", "*-1/1048576"}) {
      GameStore games;
      TunedSolver first(games, {.use_relaxations = false});
      const bool wins = first.wins(sum, parse_game(games, rest), Player::kLeft);
      Resumed resumed(name, snapshot_of(first));
      EXPECT_EQ(resumed.solver.wins(sum, parse_game(resumed.games, rest), Player::kLeft), wins);
      EXPECT_LT(4 * resumed.solver.nodes(), first.nodes()) << name << " + " << rest;
      // An entry that had come to be about another value would spoil one of these.
      for (const std::string other : {"0", "*", "^", "v", "+-1", "1/1024", "-1/1024", "{2|0}"}) {
        EXPECT_EQ(resumed.solver.wins(sum, parse_game(resumed.games, other), Player::kLeft),
                  first.wins(sum, parse_game(games, other), Player::kLeft))
            << name << " + " << other << " after " << rest;
      }
    }
  }
}

TEST(Snapshots, HoldTheLearnedOrder) {
  GameStore games;
  TunedSolver first(games, {});
  first.engines().prepare(ruleset("clobber"));
  first.engines().to_save().at("clobber").lore->load("weights");
  internal::WireWriter writer;
  ASSERT_TRUE(write_move_orders(first.engines(), writer));
  Resumed resumed("clobber", writer.take());
  EXPECT_EQ(resumed.solver.engines().to_save().at("clobber").lore->save(), "weights");
}

}  // namespace
}  // namespace sente::test
