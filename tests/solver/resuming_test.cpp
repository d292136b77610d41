// What one run of the solver hands on to another: portable facts, news, and the log of those.
#include <gmock/gmock.h>

#include <deque>
#include <set>
#include <thread>

#include "facade/solver_core.h"
#include "query/census_log.h"
#include "query/store/checkpoint_log.h"
#include "sente/internal/game_access.h"
#include "solver/harness.h"
#include "sums/portable_facts.h"
#include "support/process.h"

namespace sente::test {
namespace {

using internal::ResultStore;

// A solver whose values are numbered differently from those of a fresh one.
struct Heir {
  Heir() { parse_game(games, "{5|{2|Tiny(3)}} + {1/2|^} + +-3"); }

  void read_facts(const std::string& name, const std::string& facts) {
    read_portable_facts(solver.core().engines(), std::array{ruleset(name)}, facts);
  }

  GameStore games;
  Solver solver{games, {.threads = 1}};
};

query::Settings settings_with_store(const ScratchFolder& folder) {
  return {.solver = {1},
          .store = folder.path() / "s.db",
          .rulesets = {[](std::string_view name) { return ruleset(std::string(name)); },
                       [](std::string_view /*name*/) { return "1"; }}};
}

// Every position within two moves, whose values a false fact would spoil.
std::vector<Sum> near_followers(const Sum& sum) {
  std::vector<Sum> all{sum};
  for (const Player player : kPlayers) {
    for (const internal::Step& step : internal::every_step(sum, player)) {
      all.push_back(step.leaves);
      const auto replies = internal::every_step(step.leaves, opponent(player));
      if (!replies.empty()) all.push_back(replies[all.size() % replies.size()].leaves);
    }
  }
  return all;
}

TEST(PortableFacts, ShortenTheWorkAndChangeNoValue) {
  const std::vector<std::pair<std::string, std::string>> boards{
      {"domineering", "4x5"}, {"cram", "4x5"}, {"clobber", "checkered:3x4"}, {"snort", "grid:3x4"}};
  for (const auto& [name, text] : boards) {
    const Sum sum = read(ruleset(name), text);
    GameStore games;
    Solver first(games, {.threads = 1});
    first.value(sum);
    Heir heir;
    heir.read_facts(name, write_portable_facts(first.core().engines()));
    heir.solver.value(sum);
    EXPECT_LT(10 * heir.solver.nodes(), first.nodes()) << name;
    Solver exact(heir.games, {.threads = 1, .method = Method::kExhaustive});
    for (const Sum& follower : near_followers(sum)) {
      ASSERT_EQ(heir.solver.value(follower), exact.value(follower)) << name;
    }
  }
}

// Only proofs can shorten these searches. The last value is too fine for a range of offsets.
TEST(PortableFacts, HoldProofsAboutTheRightValues) {
  for (const std::string rest : {"{0|*,v}", "{1|{0|-2}}", "*-1/1024"}) {
    const Sum sum = board("5x5");
    GameStore games;
    TunedSolver first(games, {.use_relaxations = false});
    for (const Player mover : kPlayers) first.wins(sum, parse_game(games, rest), mover);
    GameStore other;
    TunedSolver heir(other, {.use_relaxations = false});
    read_portable_facts(heir.engines(), std::array{ruleset("domineering")},
                        write_portable_facts(first.engines()));
    for (const Player mover : kPlayers) heir.wins(sum, parse_game(other, rest), mover);
    EXPECT_LT(10 * heir.nodes(), first.nodes());
    // The value of 5x5 is 0.
    for (const std::string& beside : {rest, rest + "+1/2", rest + "-1/2", "-(" + rest + ")"}) {
      const Game value = parse_game(other, beside);
      for (const Player mover : kPlayers) {
        EXPECT_EQ(heir.wins(sum, value, mover), wins_moving_first(mover, value)) << beside;
      }
    }
  }
}

// Stores hold bytes like these. The claims are false, so that it shows that they were used; and the
// boards are not in normal form, as a later build may have another.
TEST(PortableFacts, OfTheFirstFormAreStillRead) {
  using std::string_literals::operator""s;
  const std::string is_star_2 =
      "\x04"
      "cram"
      "\x0f"
      "...|...|...|..#"
      "\x09\x00"
      "\x01\x00\x02"
      "\x00\x01\x00"s;
  Heir heir;
  heir.read_facts("cram", is_star_2);
  EXPECT_EQ(to_string(heir.solver.value(read(ruleset("cram"), "#...|....|...."))), "*2");

  const std::string is_one_or_zero =
      "\x0b"
      "domineering"
      "\x07"
      "..#|..."
      "\x09\x00"
      "\x02\x01\x00\x00\x01\x00\x80\x80\xf8\xff\x0f"
      "\x00\x01\x80\x80\x08"s;
  heir.read_facts("domineering", is_one_or_zero);
  EXPECT_EQ(to_string(heir.solver.value(board("..#|..."))), "{1|0}");
  EXPECT_EQ(to_string(heir.solver.value(board("..|..|.#"))), "{0|-1}");
}

// The writer works while the search does, and the reader gets its news in pieces.
template <class Work>
void pass_news(const std::string& name, Convention convention, Heir& heir, Work work) {
  GameStore games;
  Solver first(games, {.threads = 2});
  const std::array rulesets{ruleset(name)};
  const auto writer = first.core().write_news(rulesets, convention, true);
  writer->set_least_worth(1, 3);
  const auto reader = heir.solver.core().read_news(rulesets, convention);
  {
    const std::jthread courier([&](const std::stop_token& token) {
      while (!token.stop_requested()) {
        reader->read(writer->write());
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    });
    work(first);
  }
  reader->read(writer->write());
  work(heir.solver);
  EXPECT_LT(4 * heir.solver.nodes(), first.nodes()) << name;
}

TEST(NewsThreads, OfTablesShortenTheWorkAndChangeNoValue) {
  for (const std::string name : {"domineering", "cram"}) {
    const Sum sum = read(ruleset(name), "4x5");
    Heir heir;
    pass_news(name, Convention::kNormal, heir, [&](Solver& solver) { solver.value(sum); });
    Solver exact(heir.games, {.threads = 1, .method = Method::kExhaustive});
    for (const Sum& follower : near_followers(sum)) {
      ASSERT_EQ(heir.solver.value(follower), exact.value(follower)) << name;
    }
  }
}

TEST(NewsThreads, OfMiserePlayShortenTheWorkAndChangeNoResult) {
  const Sum sum = board("4x5");
  Heir heir;
  pass_news("domineering", Convention::kMisere, heir,
            [&](Solver& solver) { solver.start(sum, Player::kLeft, Convention::kMisere); });
  Solver fresh(heir.games, {.threads = 1});
  for (const Sum& follower : near_followers(sum)) {
    for (const Player first : kPlayers) {
      ASSERT_EQ(heir.solver.start(follower, first, Convention::kMisere).wins,
                fresh.start(follower, first, Convention::kMisere).wins);
    }
  }
}

TEST(NewsThreads, OfFormsShortenTheWorkAndChangeNoGenus) {
  const auto heap = [](int size) { return read(ruleset("kayles"), std::to_string(size)); };
  Heir heir;
  pass_news("kayles", Convention::kMisere, heir, [&](Solver& solver) { solver.genus(heap(36)); });
  Solver fresh(heir.games, {.threads = 1});
  for (int size = 1; size < 40; ++size) {
    ASSERT_EQ(to_string(heir.solver.genus(heap(size))), to_string(fresh.genus(heap(size))));
  }
}

// A search makes the forms of small components without their genera.
TEST(NewsThreads, OfFormsWithNoGenusYetChangeNoGenus) {
  const auto heap = [](int size) { return read(ruleset("kayles"), std::to_string(size)); };
  Heir heir;
  pass_news("kayles", Convention::kMisere, heir,
            [&](Solver& solver) { solver.start(heap(30), Player::kLeft, Convention::kMisere); });
  Solver fresh(heir.games, {.threads = 1});
  for (int size = 1; size < 33; ++size) {
    ASSERT_EQ(to_string(heir.solver.genus(heap(size))), to_string(fresh.genus(heap(size))));
  }
}

TEST(CheckpointLogs, GiveEachRunInOrderAndNothingAfterAGap) {
  struct Noting final : internal::NewsReader {
    explicit Noting(std::string& into) : text(into) {}
    void read(std::string_view news) override { text += news; }
    std::string& text;
  };
  const ScratchFolder folder;
  GameStore games;
  internal::Context context(games, settings_with_store(folder));
  ResultStore store(context, std::array{ruleset("nim")}, Convention::kNormal);
  const auto open = [&] {
    return internal::CheckpointLog(store, "task", ResultStore::Readers::kThisBuild);
  };
  const auto replayed = [&] {
    std::deque<std::string> runs;
    open().replay([&] { return std::make_unique<Noting>(runs.emplace_back()); });
    return runs;
  };
  internal::CheckpointLog one = open();
  internal::CheckpointLog two = open();
  one.append("a");
  two.append("x");
  one.append("b");
  two.append("y");
  EXPECT_THAT(replayed(), testing::ElementsAre("ab", "xy"));
  two.drop();
  one.append("c");
  two.append("z");
  EXPECT_THAT(replayed(), testing::ElementsAre("z"));
}

// Two runs that did not see each other have counted one part each, and one part both.
TEST(CensusLogs, CountNoPartTwice) {
  const ScratchFolder folder;
  const Ruleset domineering = ruleset("domineering");
  struct Run {
    Run(const ScratchFolder& in, const Ruleset& rules)
        : context(games, settings_with_store(in)),
          census(games, rules, 4, 4),
          log(context, rules, "4x4", census, whole) {}
    void count(std::uint64_t part) {
      log.add(
          [&](internal::Tally& tally) { tally.add(part, census.count(context.solver(), part)); });
      log.save();
    }
    std::multiset<std::string> counts() {
      std::multiset<std::string> lines;
      for (const internal::ValueCount& count : whole.take()) {
        lines.insert(to_string(internal::GameAccess::game(games, count.value)) + " " +
                     std::to_string(count.positions));
      }
      return lines;
    }

    GameStore games;
    internal::Context context;
    internal::Census census;
    internal::Tally whole{games, census.parts()};
    internal::CensusLog log;
  };
  Run one(folder, domineering);
  Run two(folder, domineering);
  for (const std::uint64_t part : {0, 1}) one.count(part);
  for (const std::uint64_t part : {1, 2}) two.count(part);

  const ScratchFolder empty;
  Run unbroken(empty, domineering);
  Run resumed(folder, domineering);
  for (std::uint64_t part = 0; part < resumed.census.parts(); ++part) {
    EXPECT_EQ(resumed.whole.has(part), part < 3);
    if (part >= 3) resumed.count(part);
    unbroken.count(part);
  }
  EXPECT_EQ(resumed.counts(), unbroken.counts());
}

}  // namespace
}  // namespace sente::test
