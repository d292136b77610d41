// `sente play`: the solver never loses a won game, and the dialogue works.
#include "play/match.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "apps/sente_command.h"
#include "sente/catalogue.h"
#include "sente/random.h"

namespace sente::test {
namespace {

using app::Match;
using testing::HasSubstr;

// The solver takes whichever side wins, or else one that draws.
void expect_no_loss(Solver& solver, Match match, Random& random) {
  const Start start = match.prospects(solver);
  const Player side = start.wins || start.draws ? match.mover() : opponent(match.mover());
  for (std::vector<Match::Turn> turns; !(turns = match.turns()).empty();) {
    if (start.draws && match.moves_played() > 50) return;
    ASSERT_LT(match.moves_played(), 200);
    match.play(match.mover() == side ? match.best_turn(solver)
                                     : turns[random.next() % turns.size()]);
  }
  EXPECT_EQ(match.winner(), side);
}

TEST(Play, NeverLosesAWonGameToARandomOpponent) {
  const Catalogue catalogue = Catalogue::built_in();
  Random random(3);
  for (const RulesetInfo& info : catalogue.list()) {
    SCOPED_TRACE(info.name);
    GameStore games;
    Solver solver(games, {.threads = 1});
    const Ruleset ruleset = catalogue.find(info.example_name());
    for (int game = 0; game < (ruleset.is_loopy() ? 4 : 24); ++game) {
      const std::vector<Position> positions = ruleset.read(info.example);
      std::vector<Summand> sum(positions.begin(), positions.end());
      if (game >= 16) sum.emplace_back(catalogue.find("domineering").read("2x3")[0]);
      if (game >= 16 && game % 4 < 2) sum.emplace_back(games.nimber(2));
      const bool misere = game % 4 >= 2 && !ruleset.is_loopy();
      expect_no_loss(solver,
                     {sum, kPlayers[game % 2], misere ? Convention::kMisere : Convention::kNormal},
                     random);
    }
  }
}

TEST(Play, TakesMovesHintsAndUndo) {
  const Finished run =
      shell("printf '%s\\n' value hint z9 A2-a1 undo undo moves '#2' | sente play domineering 2x3");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr("2 . . .\n1 . . .\n  a b c\n\nvalue    {2|-1/2}\n"));
  EXPECT_THAT(run.out, HasSubstr("b1-b2 wins.\nRight plays b1-c1.\n"));
  EXPECT_THAT(run.out, HasSubstr("Left has no move, so Right wins.\n"));
  EXPECT_THAT(run.err, HasSubstr("'z9' is not one of your moves"));
}

TEST(Play, WorksOnATerminal) {
  Process game(with_sente("exec script -qec 'sente play domineering 2x3' /dev/null"), ".");
  ASSERT_TRUE(game.wait_for("a b c"));
  game.send("a1 a2\n");
  ASSERT_TRUE(game.wait_for("Type undo"));
  game.send("undo\nb1-b2\n");
  ASSERT_TRUE(game.wait_for("so Left wins: well played"));
  game.send("quit\n");
  EXPECT_EQ(game.finish().status, 0);
}

}  // namespace
}  // namespace sente::test
