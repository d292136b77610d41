#include "sente/impartial_version.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "geometry/samples.h"
#include "sente/error.h"
#include "sente/sequence.h"
#include "sente/solver.h"

namespace sente::test {
namespace {

// Plays the partizan ruleset with the moves of both, and uses nothing but its options.
class BothPlayers {
 public:
  std::uint64_t nimber(const Position& position) {
    const std::string text = position.to_string();
    if (nimbers_.contains(text)) return nimbers_[text];
    std::set<std::uint64_t> reached;
    for (const Player player : kPlayers) {
      for (const Position::Option& option : position.options(player)) {
        std::uint64_t sum = 0;
        for (const Position& part : option.leaves) sum ^= nimber(part);
        reached.insert(sum);
      }
    }
    std::uint64_t least = 0;
    while (reached.contains(least)) ++least;
    return nimbers_[text] = least;
  }

  bool wins_misere(const std::vector<Position>& sum) {
    std::multiset<std::string> key;
    for (const Position& position : sum) key.insert(position.to_string());
    if (wins_.contains(key)) return wins_[key];
    bool has_move = false;
    for (std::size_t i = 0; i < sum.size(); ++i) {
      for (const Player player : kPlayers) {
        for (Position::Option option : sum[i].options(player)) {
          has_move = true;
          for (std::size_t j = 0; j < sum.size(); ++j) {
            if (j != i) option.leaves.push_back(sum[j]);
          }
          if (!wins_misere(option.leaves)) return wins_[key] = true;
        }
      }
    }
    return wins_[key] = !has_move;
  }

 private:
  std::map<std::string, std::uint64_t> nimbers_;
  std::map<std::multiset<std::string>, bool> wins_;
};

class ImpartialVersions : public testing::Test {
 protected:
  static std::vector<Summand> sum_in(const std::string& ruleset, const std::string& text) {
    return {position_in(ruleset, text)};
  }

  GameStore games;
  Solver solver{games, {.threads = 1}};
};

TEST_F(ImpartialVersions, AgreeWithBruteForceInEveryRuleset) {
  std::set<std::string> tested;
  for (const Position& position : sample_positions()) {
    const Ruleset& ruleset = position.ruleset();
    if (ruleset.is_impartial() || ruleset.is_loopy()) continue;
    SCOPED_TRACE(ruleset.name() + " " + position.to_string());
    tested.insert(ruleset.name());
    const auto sum = sum_in("impartial:" + ruleset.name(), position.to_string());
    BothPlayers brute;
    const std::uint64_t nimber = brute.nimber(position);
    EXPECT_EQ(solver.value(sum), games.nimber(nimber));
    EXPECT_EQ(solver.start(sum, Player::kRight, Convention::kMisere).wins,
              brute.wins_misere({position}));

    const std::optional<Move> move = solver.winning_move(sum, Player::kRight);
    ASSERT_EQ(move.has_value(), nimber != 0);
    std::set<std::string> names;
    for (const Position::Option& option : std::get<Position>(sum[0]).options(Player::kRight)) {
      EXPECT_TRUE(names.insert(option.move).second) << option.move;
      if (!move || option.move != move->name) continue;
      EXPECT_EQ(solver.value(std::vector<Summand>(option.leaves.begin(), option.leaves.end())),
                games.zero());
    }
    EXPECT_TRUE(!move || names.contains(move->name));
  }
  EXPECT_GE(tested.size(), 13);
}

TEST_F(ImpartialVersions, OfDomineeringIsCram) {
  for (const char* board :
       {"2x2", "3x3", "3x6", "4x5", "5x5", "2x13", "1x70", "..#...|......|#....#|...#.."}) {
    const auto cram = sum_in("cram", board);
    const auto version = sum_in("impartial:domineering", board);
    EXPECT_EQ(solver.value(version), solver.value(cram)) << board;
  }
  EXPECT_EQ(to_string(solver.genus(sum_in("impartial:domineering", "3x5"))),
            to_string(solver.genus(sum_in("cram", "3x5"))));
}

// Their positions are too large for a table's entry.
TEST_F(ImpartialVersions, NumberLargePositions) {
  EXPECT_EQ(
      solver.value(sum_in("impartial:hackenbush", std::string(20, 'x') + std::string(20, 'o'))),
      games.nimber(40));
  EXPECT_EQ(solver.value(sum_in("impartial:snort", "complete:71")), games.nimber(1));
}

TEST_F(ImpartialVersions, OfAHeapGameHaveASequence) {
  const auto nimbers = [&](const char* name) {
    std::vector<Game> all;
    for (int heap = 0; heap < 30; ++heap)
      all.push_back(solver.value(sum_in(name, std::to_string(heap))));
    return all;
  };
  const std::vector<Game> expected = nimbers("subtraction:1,3,4");
  EXPECT_EQ(nimbers("impartial:partizan-subtraction:1,3/3,4"), expected);
  Sequence sequence(built_in_games().find("impartial:partizan-subtraction:1,3/3,4"),
                    games.budget());
  sequence.extend_to(29);
  for (int heap = 0; heap < 30; ++heap)
    EXPECT_EQ(games.nimber(sequence.nimber(heap)), expected[heap]);
}

TEST_F(ImpartialVersions, OfALoopyGameAreLoopy) {
  EXPECT_TRUE(solver.start(sum_in("impartial:digraph", "a>b:L,b>a:L"), Player::kRight).draws);
  EXPECT_TRUE(solver.start(sum_in("impartial:digraph", "a>b:L,b>a:L,a>c:L"), Player::kRight).wins);
}

TEST_F(ImpartialVersions, AreNamedInTheCatalogue) {
  const Catalogue& catalogue = built_in_games();
  EXPECT_EQ(catalogue.find("Impartial:Toads_and_Frogs").name(), "impartial:toads-and-frogs");
  EXPECT_EQ(catalogue.find("impartial:nim").name(), "nim");
  EXPECT_EQ(catalogue.info("impartial:clobber").example_name(), "impartial:clobber");
  EXPECT_TRUE(catalogue.contains("impartial:partizan-subtraction:1/2"));
  for (const char* name :
       {"impartial", "impartial:", "impartial:clober", "impartial:impartial:col"}) {
    EXPECT_FALSE(catalogue.contains(name)) << name;
    EXPECT_THROW(catalogue.find(name), InputError) << name;
  }
}

}  // namespace
}  // namespace sente::test
