// Regions, all moves, and what is known of a row, against the naive engine.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "sente/catalogue.h"
#include "sente/error.h"
#include "sente/internal/oracle/naive_engine.h"
#include "sente/notation.h"
#include "sente/query.h"
#include "sente/random.h"
#include "support/process.h"

namespace sente::test {
namespace {

using query::Goal;

class Breakdown : public testing::Test {
 protected:
  using Id = internal::NaiveGames::Id;

  std::vector<Summand> read(const std::string& ruleset, const std::string& text) const {
    const std::vector<Position> parts = catalogue.find(ruleset).read(text);
    return {parts.begin(), parts.end()};
  }

  // Seeded positions of every short game that can make some, each alone and beside the next.
  std::vector<std::vector<Summand>> samples() const {
    std::vector<std::vector<Summand>> sums;
    Random random(7);
    for (const RulesetInfo& info : catalogue.list()) {
      const Ruleset ruleset = catalogue.find(info.example_name());
      for (const int size : {3, 5, 6, 7}) {
        const auto bytes = internal::RulesetAccess::rules(ruleset).generate(random, size);
        if (!bytes || ruleset.is_loopy()) break;
        sums.push_back({internal::RulesetAccess::position(ruleset, *bytes)});
        if (size == 5) sums.push_back({sums.back()[0], sums[sums.size() - 2][0]});
      }
    }
    sums.push_back(read("domineering", kSplitBoard));
    return sums;
  }

  Id naive_value(std::span<const Summand> sum) {
    Id total = naive.games().form({}, {});
    for (const Summand& summand : sum) {
      const auto* position = std::get_if<Position>(&summand);
      total = naive.games().sum(total, position != nullptr
                                           ? naive.value(*position)
                                           : naive.games().form_of(std::get<Game>(summand)));
    }
    return total;
  }
  bool is_value_of(Game value, std::span<const Summand> sum) {
    return naive.games().equal(naive.games().form_of(value), naive_value(sum));
  }

  static std::vector<Summand> after(std::vector<Summand> sum, const query::Continuation& next) {
    sum.erase(sum.begin() + static_cast<std::ptrdiff_t>(next.move.component));
    sum.insert(sum.end(), next.becomes.begin(), next.becomes.end());
    return sum;
  }

  static std::vector<std::string> summary(const query::Answer& answer) {
    std::vector<std::string> lines;
    for (const query::Region& region : answer.regions.value_or(std::vector<query::Region>())) {
      lines.push_back(region.position->to_string() + " " + to_string(region.value));
    }
    for (const Player player : kPlayers) {
      if (!answer.all_moves[player]) continue;
      for (const query::Continuation& next : *answer.all_moves[player]) {
        lines.push_back(next.move.name + (next.move.wins ? " wins " : " ") +
                        (next.draws ? "draws " : "") +
                        (next.move.leaves ? to_string(*next.move.leaves) : "") +
                        (next.loopy_leaves ? to_string(*next.loopy_leaves) : ""));
      }
    }
    return lines;
  }

  static constexpr const char* kSplitBoard = "..#...|..#...|###.##|.#....";
  const Catalogue catalogue = Catalogue::built_in();
  GameStore games;
  internal::NaiveEngine naive{games.budget()};
  query::Workspace workspace{games, {.solver = {.threads = 1}}};
};

TEST_F(Breakdown, RegionsAreTheComponentsAndAddUp) {
  int split = 0;
  for (std::vector<Summand> sum : samples()) {
    sum.emplace_back(parse_game(games, "{1|-1/2}"));
    for (const Goal goal : {Goal::kValue, Goal::kBestMoves}) {
      const query::Answer answer = workspace.ask({.sum = sum, .goal = goal, .regions = true});
      ASSERT_TRUE(answer.regions);
      EXPECT_TRUE(is_value_of(*answer.value, sum));
      EXPECT_TRUE(
          std::ranges::is_sorted(*answer.regions, std::greater(), &query::Region::temperature));
      Game total = games.zero();
      for (const query::Region& region : *answer.regions) {
        total = total + region.value;
        EXPECT_EQ(region.mean, region.value.mean());
        EXPECT_EQ(region.temperature, region.value.temperature());
        if (!region.position) continue;
        const std::string text = region.position->to_string();
        EXPECT_EQ(
            text,
            std::get<Position>(sum[region.summand]).components().at(region.index).to_string());
        EXPECT_TRUE(is_value_of(region.value, read(region.position->ruleset().name(), text)))
            << text;
        split += region.index > 0 ? 1 : 0;
      }
      EXPECT_EQ(total, *answer.value);
    }
  }
  EXPECT_GT(split, 10);
}

TEST_F(Breakdown, RegionsCostNoSearch) {
  const auto nodes = [&](bool regions) {
    return query::Workspace(games, {.solver = {.threads = 1}})
        .ask({.sum = read("domineering", ".....#..|.....#..|.....#..|.....#.."),
              .goal = Goal::kBestMoves,
              .regions = regions})
        .nodes;
  };
  EXPECT_EQ(nodes(true), nodes(false));
  EXPECT_THROW(workspace.ask({.sum = read("nim", "3"), .goal = Goal::kOutcome, .regions = true}),
               InputError);
}

TEST_F(Breakdown, RegionsComeFromTheStoreOrAreFoundAgain) {
  const ScratchFolder folder;
  query::Question question{
      .sum = read("domineering", kSplitBoard), .goal = Goal::kBestMoves, .regions = true};
  const std::vector<std::string> expected = summary(workspace.ask(question));
  ASSERT_EQ(expected.size(), 2);
  for (const bool kept : {true, false}) {
    const query::Settings settings{.store = folder.path() / (kept ? "with" : "without"),
                                   .rulesets = query::RulesetLookup::in(catalogue)};
    question.regions = kept;
    query::Workspace(games, settings).ask(question);
    question.regions = true;
    const query::Answer again = query::Workspace(games, settings).ask(question);
    EXPECT_EQ(summary(again), expected);
    EXPECT_EQ(again.nodes == 0, kept);
  }
}

TEST_F(Breakdown, EveryMoveIsJudgedAsTheNaiveEngineJudgesIt) {
  for (std::vector<Summand> sum : samples()) {
    if (sum.size() > 1) sum.emplace_back(parse_game(games, "1/2*"));
    for (const Goal goal : {Goal::kStarts, Goal::kValue}) {
      const query::Answer answer = workspace.ask({.sum = sum, .goal = goal, .all_moves = true});
      for (const Player player : kPlayers) {
        for (const query::Continuation& next : answer.all_moves[player].value()) {
          const Id left = naive_value(after(sum, next));
          EXPECT_EQ(next.move.wins, !naive.games().wins_moving_first(opponent(player), left));
          ASSERT_EQ(next.move.leaves.has_value(), goal == Goal::kValue);
          EXPECT_TRUE(goal != Goal::kValue || is_value_of(*next.move.leaves, after(sum, next)));
        }
        if (sum.size() > 1) continue;
        const auto listed = std::get<Position>(sum[0]).options(player);
        std::set<std::string> names;
        for (const Position::Option& option : listed) names.insert(option.move);
        for (const query::Continuation& next : *answer.all_moves[player]) {
          EXPECT_EQ(listed.at(next.option).move, next.move.name);
          names.erase(next.move.name);
        }
        EXPECT_THAT(names, testing::IsEmpty());
      }
    }
  }
}

TEST_F(Breakdown, EveryMoveInMiserePlay) {
  for (const std::vector<Summand>& sum : samples()) {
    if (sum.size() > 1) continue;
    const query::Answer answer = workspace.ask({.sum = sum,
                                                .goal = Goal::kStarts,
                                                .convention = Convention::kMisere,
                                                .first = Player::kRight,
                                                .all_moves = true});
    EXPECT_FALSE(answer.all_moves.left);
    for (const query::Continuation& next : answer.all_moves.right.value()) {
      std::vector<Position> left;
      for (const Summand& part : next.becomes) left.push_back(std::get<Position>(part));
      EXPECT_EQ(next.move.wins, !naive.wins_misere(left, Player::kLeft)) << next.move.name;
    }
  }
}

TEST_F(Breakdown, EveryMoveInALoopyGame) {
  int draws = 0;
  for (const char* graph : {"a>a,a>b,b>c", "a>b:x,b>a:o,a>c,c>c:o,a>d:o", "a>b,b>a,a>c,c>d,a>e"}) {
    for (const Goal goal : {Goal::kStarts, Goal::kValue}) {
      const query::Answer answer =
          workspace.ask({.sum = read("digraph", graph), .goal = goal, .all_moves = true});
      for (const Player player : kPlayers) {
        for (const query::Continuation& next : answer.all_moves[player].value()) {
          const auto winner = internal::naive_loopy_winner(
              games.budget(), std::get<Position>(next.becomes.at(0)), opponent(player));
          EXPECT_EQ(next.move.wins, winner == player) << graph << " " << next.move.name;
          EXPECT_EQ(next.draws, !winner) << graph << " " << next.move.name;
          draws += next.draws ? 1 : 0;
        }
      }
    }
  }
  EXPECT_GT(draws, 0);
  const std::vector<Summand> sum{read("nim", "2")[0], read("digraph", "a>a,a>b")[0],
                                 games.nimber(1)};
  Solver solver(games);
  const query::Answer answer = workspace.ask({.sum = sum, .all_moves = true});
  ASSERT_EQ(answer.all_moves.left.value().size(), 5);
  for (const query::Continuation& next : *answer.all_moves.left) {
    EXPECT_TRUE(next.loopy_leaves.value() == loopy_value(solver, after(sum, next)));
  }
}

TEST_F(Breakdown, TooManyMovesLeaveTheValue) {
  for (const Summand& heap : {read("nim", "1000000000")[0], Summand(games.nimber(1'000'000'000))}) {
    const query::Answer answer = workspace.ask({.sum = {heap}, .all_moves = true});
    EXPECT_FALSE(answer.complete || answer.all_moves.left);
    EXPECT_EQ(answer.value, games.nimber(1'000'000'000));
    EXPECT_THROW(answer.rethrow_failure(), LimitError);
  }
}

TEST_F(Breakdown, ABatchGivesTheSame) {
  for (const auto& [name, text] :
       {std::pair("domineering", kSplitBoard), {"kayles", "3+4"}, {"digraph", "a>a,a>b,b>c"}}) {
    query::Question question{.sum = read(name, text), .regions = true, .all_moves = true};
    std::vector<std::string> found;
    workspace.ask_each(question, catalogue.find(name), std::vector<std::string>{text},
                       [&](std::size_t, const query::Answer& row) { found = summary(row); });
    EXPECT_FALSE(found.empty());
    EXPECT_EQ(found, summary(workspace.ask(question)));
  }
}

TEST_F(Breakdown, ARowAtALimitHasWhatIsKnown) {
  std::vector<query::Answer> rows;
  workspace.ask_each({.all_moves = true}, catalogue.find("nim"),
                     std::vector<std::string>{"1000000000", "2"},
                     [&](std::size_t, query::Answer row) { rows.push_back(std::move(row)); });
  ASSERT_EQ(rows.size(), 2);
  EXPECT_TRUE(!rows[0].complete && rows[0].failure && rows[1].complete);
  EXPECT_EQ(rows[0].value, games.nimber(1'000'000'000));
  EXPECT_EQ(rows[0].outcome, 'N');
}

}  // namespace
}  // namespace sente::test
