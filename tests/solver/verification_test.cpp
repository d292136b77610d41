#include "check/verification.h"

#include <gmock/gmock.h>

#include "facade/solver_core.h"
#include "games/domineering.h"
#include "sente/make_ruleset.h"
#include "sente/query.h"
#include "solver/harness.h"
#include "sums/portable_facts.h"
#include "support/process.h"

namespace sente::test {
namespace {

using internal::SmallCells;
using testing::HasSubstr;

// Domineering, with a claim that Left is never worse off than 0 on a large board.
struct Unsound {
  using Position = SmallCells;

  static Position read(std::string_view text) {
    return internal::read_grid(text).as_small().value();
  }
  std::string print(const Position& cells) const {
    if (print_throws) throw std::length_error("too long");
    return std::to_string(std::bit_cast<std::uint64_t>(cells));
  }
  static void options(const Position& cells, Player player, auto&& emit) {
    games::Domineering::options(cells, player, emit);
  }
  static void split(const Position& cells, auto&& emit) { for_each_region(cells, emit); }
  static Normal<Position> normalise(const Position& cells) {
    return cells.normal<Symmetry::kTransposeNegates>();
  }
  static Bounds bounds(const Position& cells) { return {cells.count() > 8 ? 0 : -8, 32}; }

  bool print_throws = false;
};

// Its print gives a number, which does not read back as the position.
TEST(FaultyPrint, GivesNoPortableFacts) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  solver.value(read(make_ruleset<Unsound>("unsound"), "4x4"));
  EXPECT_EQ(write_portable_facts(solver.core().engines()), "");
  solver.value(board("4x4"));
  EXPECT_NE(write_portable_facts(solver.core().engines()), "");
}

TEST(FaultyPrint, LetsNoTwoRowsShareAStoredAnswer) {
  const ScratchFolder folder;
  Ruleset rules = make_ruleset("unsound", Unsound{.print_throws = true});
  GameStore games;
  query::Workspace workspace(games, {.solver = {1},
                                     .store = folder.path() / "s.db",
                                     .rulesets = {[&](std::string_view /*name*/) { return rules; },
                                                  [](std::string_view /*name*/) { return "1"; }}});
  std::string outcomes;
  for (const std::string text : {"2x1", "1x2"}) {
    workspace.ask_each({}, rules, {&text, 1},
                       [&](std::size_t /*index*/, const query::Answer& answer) {
                         outcomes += answer.outcome.value_or('?');
                       });
  }
  EXPECT_EQ(outcomes, "LR");
}

TEST(Verification, CatchesAnUnsoundBound) {
  const Ruleset unsound = make_ruleset<Unsound>("unsound");
  for (const auto& [text, route] :
       {std::pair("3x6", "naive engine"), std::pair("3x8", "without the ruleset's bounds")}) {
    GameStore games;
    Solver solver(games, {.threads = 1});
    const Sum sum = read(unsound, text);
    const std::optional<Move> move = solver.winning_move(sum, Player::kLeft);
    const Game value = solver.value(sum);
    ASSERT_FALSE(wins_moving_first(Player::kLeft, solver.value(board(text))));
    ASSERT_TRUE(move.has_value()) << "the bound did no harm on " << text;
    ASSERT_FALSE(value == solver.value(board(text)));

    EXPECT_FALSE(solver.verify(sum, Player::kLeft, move).agrees);
    const Verification check = solver.verify(sum, value);
    EXPECT_FALSE(check.agrees);
    EXPECT_THAT(check.method, HasSubstr(route));
  }
}

TEST(Verification, EachRouteTellsTheValueFromItsNeighbours) {
  struct Route {
    const char* board;
    std::uint64_t unbounded_nodes;
    const char* method;
  };
  for (const Route& route :
       {Route{"3x4", UINT32_MAX, "naive engine"},
        Route{"5x5", UINT32_MAX, "without the ruleset's bounds"}, Route{"5x5", 1, "other cuts"}}) {
    GameStore games;
    internal::Crew crew(games.budget(), 1);
    const Sum sum = board(route.board);
    const Game value = Solver(games, {.threads = 1}).value(sum);
    // The third route may take a multiple of the crew's work so far.
    ASSERT_TRUE(verify_value(games, crew, sum, value).agrees);
    for (const std::string error : {"0", "*", "Tiny(3)"}) {
      const Verification check =
          verify_value(games, crew, sum, value + parse_game(games, error), route.unbounded_nodes);
      EXPECT_EQ(check.agrees, error == "0") << route.board << " + " << error;
      EXPECT_THAT(check.method, HasSubstr(route.method));
    }
  }
}

// The count of nodes tells which engine evaluated the smaller board.
TEST(Verification, ThePlainSearchEvaluatesTheOtherPartsOfASumExhaustively) {
  const auto nodes_for_value = [](Method method) {
    GameStore games;
    Solver solver(games, {.threads = 1, .method = method});
    solver.value(board("4x6"));
    return solver.nodes();
  };
  GameStore games;
  internal::Crew crew(games.budget(), 1);
  // Left has so many spare moves that the search of the larger board ends quickly.
  const Sum sum{board("5x5")[0], board("4x6")[0], games.number(30)};
  const Verification check = verify_outcome(games, crew, sum, Player::kRight, std::nullopt);
  EXPECT_TRUE(check.agrees);
  EXPECT_EQ(check.route, "plain-search");
  EXPECT_GT(nodes_for_value(Method::kExhaustive) / 2, nodes_for_value(Method::kLazy));
  EXPECT_GT(crew.nodes(), nodes_for_value(Method::kExhaustive) / 10 * 9);
}

TEST(Verification, SaysWhenItHadToTrustEveryHook) {
  GameStore games;
  internal::Crew crew(games.budget(), 1);
  const Sum sum = read(ruleset("cram"), "8x8");
  const Verification check = verify_outcome(games, crew, sum, Player::kLeft, std::nullopt, 10'000);
  EXPECT_TRUE(check.agrees);
  EXPECT_THAT(check.method, HasSubstr("trusting all of the ruleset's hooks"));
}

TEST(Verification, RefusesAWrongWinnerOrMove) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  const Sum sum = board("2x3");
  const auto agrees = [&](const char* name) {
    return solver.verify(sum, Player::kLeft, Move{name, 0, std::nullopt, true}).agrees;
  };
  EXPECT_TRUE(agrees("b1-b2"));
  EXPECT_FALSE(agrees("a1-a2"));
  EXPECT_FALSE(agrees("a1-b1"));
  EXPECT_FALSE(solver.verify(sum, Player::kLeft, std::nullopt).agrees);
}

}  // namespace
}  // namespace sente::test
