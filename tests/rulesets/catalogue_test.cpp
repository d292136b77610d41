// The grid, strip and graph games: against other programs, a brute force, and known identities.
#include "sente/catalogue.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <map>
#include <sstream>

#include "rulesets/brute_force.h"
#include "sente/error.h"
#include "sente/notation.h"
#include "sente/solver.h"
#include "support/reference.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const Catalogue& catalogue() {
  static const Catalogue built_in = Catalogue::built_in();
  return built_in;
}

std::vector<Summand> sum_of(const std::string& ruleset, const std::string& text) {
  const std::vector<Position> positions = catalogue().find(ruleset).read(text);
  return {positions.begin(), positions.end()};
}

std::string printed(const std::string& ruleset, const std::string& text) {
  return catalogue().find(ruleset).read(text).at(0).to_string();
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

class Games : public testing::Test {
 protected:
  Game value(const std::string& ruleset, const std::string& text) {
    return solver_.value(sum_of(ruleset, text));
  }

  GameStore store_;
  Solver solver_{store_, {.threads = 1}};
};

TEST_F(Games, MatchTheValuesOfCgsuiteAndCgtTools) {
  const std::vector<Row> rows = data_rows("reference/positions.tsv");
  for (const Row& row : rows) {
    SCOPED_TRACE(row.at("ruleset") + " " + row.at("position"));
    const Game game = value(row.at("ruleset"), row.at("position"));
    EXPECT_EQ(to_string(game), row.at("value"));
    EXPECT_EQ(static_cast<char>(game.outcome()), row.at("outcome").at(0));
    EXPECT_EQ(to_string(store_.number(game.mean())), row.at("mean"));
    EXPECT_EQ(to_string(store_.number(game.temperature())), row.at("temperature"));
  }
}

TEST_F(Games, MatchTheWinnersOfMcgs) {
  SENTE_REFERENCE_OR_SKIP(rows, "mcgs-cases.tsv");
  for (const Row& row : rows) {
    SCOPED_TRACE(row.at("ruleset") + " " + row.at("positions"));
    std::vector<Summand> sum;
    std::istringstream positions(row.at("positions"));
    for (std::string text; positions >> text;) sum.push_back(sum_of(row.at("ruleset"), text).at(0));
    const Player first = row.at("first") == "left" ? Player::kLeft : Player::kRight;
    EXPECT_EQ(solver_.winning_move(sum, first).has_value(), row.at("first") == row.at("winner"));
  }
}

class BruteForce : public Games, public testing::WithParamInterface<PlainRules> {
 protected:
  Game plain_value(const std::string& state) {
    if (const auto known = values_.find(state); known != values_.end()) return known->second;
    PerPlayer<std::vector<Game>> options;
    for (const Player player : kPlayers) {
      for (const PlainMove& move : GetParam().moves(state, player)) {
        options[player].push_back(plain_value(move.after));
      }
    }
    return values_.emplace(state, store_.game(options.left, options.right)).first->second;
  }

  std::vector<Game> values_after(const std::string& state, Player player, const std::string& name) {
    std::vector<Game> values;
    for (const PlainMove& move : GetParam().moves(state, player)) {
      if (move.name == name) values.push_back(plain_value(move.after));
    }
    return values;
  }

 private:
  std::map<std::string, Game> values_;
};

TEST_P(BruteForce, AgreesOnValuesAndNamedMoves) {
  Random random(1);
  int with_moves = 0;
  for (int i = 0; i < 60; ++i) {
    const std::string state = GetParam().random_state(random);
    SCOPED_TRACE(state);
    const Solution solution = solver_.solve(sum_of(GetParam().name, state));
    ASSERT_EQ(to_string(solution.value), to_string(plain_value(state)));
    EXPECT_TRUE(value(GetParam().name, printed(GetParam().name, state)) == solution.value);
    for (const Player player : kPlayers) {
      EXPECT_EQ(solution.moves[player].empty(), GetParam().moves(state, player).empty());
      for (const Move& move : solution.moves[player]) {
        const std::vector<Game> named = values_after(state, player, move.name);
        EXPECT_GT(std::ranges::count(named, move.leaves.value()), 0) << move.name;
      }
    }
    with_moves += solution.moves.left.empty() ? 0 : 1;
  }
  EXPECT_GE(with_moves, 15);
}

INSTANTIATE_TEST_SUITE_P(Catalogue, BruteForce, testing::ValuesIn(plain_rules()),
                         [](const auto& rules) {
                           std::string name = rules.param.name;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

// Each is past 8x8, 16 vertices or 31 edges, and has components that the search must keep whole.
TEST_F(Games, HaveTheSameValuesByEitherMethod) {
  Solver exhaustive(store_, {.threads = 1, .method = Method::kExhaustive});
  for (const auto& [ruleset, text] : std::vector<std::pair<std::string, std::string>>{
           {"amazons", "x.#.....o|#.#######"},
           {"amazons", "x..#|....|.#.o"},
           {"amazons", "x...|.#..|..#."},
           {"clobber", "checkered:2x7"},
           {"clobber", "xoxxoxooxoxoxooxo"},
           {"nogo", "3x3"},
           {"nogo", "..x........o.."},
           {"konane", "xoxo.|oxoxo|xo..x|oxoxo"},
           {"konane", "xoxo.oxox.|ox.xoxo.ox"},
           {"fission", ".........|.x..x..x.|........."},
           {"toads-and-frogs", "xxxx...oooo"},
           {"col", "grid:3x4"},
           {"col", "cycle:18,3:x,9:o"},
           {"snort", "grid:3x4"},
           {"snort", "path:18"},
           {"hackenbush", "0-1-2-3-0:x,1-4-5-6:o,2-5:o,3-7-8-9:x,8-10-11:o,6-11:e"}}) {
    EXPECT_TRUE(value(ruleset, text) == exhaustive.value(sum_of(ruleset, text))) << text;
  }
}

TEST_F(Games, NodeKaylesOnAPathIsDawsonsChess) {
  // A row of n pawns is a heap of n + 1 in Dawson's Kayles.
  for (int n = 0; n <= 64; ++n) {
    EXPECT_TRUE(value("node-kayles", "path:" + std::to_string(n)) ==
                value("dawsons-kayles", std::to_string(n + 1)))
        << n;
  }
}

TEST_F(Games, ArcKaylesIsDawsonsKaylesOnAPathAndCramOnAGrid) {
  for (int n = 0; n <= 64; ++n) {
    EXPECT_TRUE(value("arc-kayles", "path:" + std::to_string(n)) ==
                value("dawsons-kayles", std::to_string(n)))
        << n;
  }
  for (const char* board : {"2x9", "3x5", "4x4", "3x6", "4x5", "..#..|.....|#....|...#."}) {
    EXPECT_TRUE(value("arc-kayles", board) == value("cram", board)) << board;
  }
}

// Winning Ways, chapter 2.
TEST_F(Games, ColHasOnlyNumbersAndNumbersPlusStar) {
  for (const char* graph : {"petersen,0:x", "grid:3x5,b2:o", "path:40,7:x", "complete:20,3:L"}) {
    const auto parts = value("col", graph).as_number_up_star();
    EXPECT_TRUE(parts && parts->ups == 0 && parts->nimber <= 1) << graph;
  }
}

TEST_F(Games, SnortOnAStarIsASwitch) {
  for (const int leaves : {1, 5, 20, 63}) {
    EXPECT_EQ(to_string(value("snort", "star:" + std::to_string(leaves))),
              "+-" + std::to_string(leaves));
  }
}

// Winning Ways, chapter 2.
TEST_F(Games, CutcakeFollowsItsFormula) {
  for (unsigned rows = 1; rows <= 20; ++rows) {
    for (unsigned columns = rows; columns <= 70; ++columns) {
      const auto moves = static_cast<int>(columns / std::bit_floor(rows)) - 1;
      const std::string r = std::to_string(rows);
      const std::string c = std::to_string(columns);
      ASSERT_EQ(to_string(value("cutcake", r + "x" + c)), std::to_string(moves));
      ASSERT_EQ(to_string(value("cutcake", c + "x" + r)), std::to_string(-moves));
    }
  }
}

TEST_F(Games, ChompIsLostFromAThinSquareOrAStepOfOne) {
  EXPECT_EQ(
      to_string(value("chomp", repeated("." + repeated("#", 63) + "|", 63) + repeated(".", 64))),
      "0");
  EXPECT_EQ(to_string(value("chomp", repeated(".", 125) + "#|" + repeated(".", 126))), "0");
  EXPECT_EQ(to_string(value("chomp", "127x1")), "*126");
}

TEST_F(Games, HackenbushStalksAreSignExpansionsAndNimHeaps) {
  EXPECT_EQ(to_string(value("hackenbush", "x" + repeated("o", 70))), "1/1180591620717411303424");
  EXPECT_EQ(to_string(value("hackenbush", repeated("e", 127))), "*127");
  EXPECT_EQ(to_string(value("hackenbush", "BRBR")), "5/8");
  // By the fusion principle, a green cycle is one loop for each edge.
  EXPECT_EQ(to_string(value("hackenbush", "cycle:41")), "*");
  EXPECT_EQ(to_string(value("hackenbush", "petersen")), "*");
  EXPECT_EQ(to_string(value("hackenbush", "ground-stem:blue,stem-bud:red")), "1/2");
}

TEST_F(Games, LongStripsUseTheirLastCell) {
  EXPECT_EQ(to_string(value("toads-and-frogs", "T" + repeated(".", 63))), "63");
  EXPECT_EQ(to_string(value("toads-and-frogs", repeated(".", 63) + "F")), "-63");
  EXPECT_EQ(to_string(value("toads-and-frogs", "x..|#.o")), "1");
  EXPECT_EQ(to_string(value("toppling-dominoes", repeated("e", 128))), "*128");
  EXPECT_EQ(to_string(value("clobber", repeated(".", 119) + "xo")), "*");
  EXPECT_EQ(to_string(value("amazons", "x|.|." + repeated("|#", 118))), "2");
}

TEST_F(Games, MixInOneSum) {
  std::vector<Summand> sum{parse_game(store_, "-5/8")};
  for (const auto& [ruleset, text] :
       std::vector<std::pair<std::string, std::string>>{{"hackenbush", "xoxo"},
                                                        {"clobber", "xo"},
                                                        {"node-kayles", "path:1"},
                                                        {"snort", "4-5,0:#,1:#,2:#,3:#"}}) {
    sum.push_back(sum_of(ruleset, text).at(0));
  }
  EXPECT_EQ(to_string(solver_.value(sum)), "+-1");
  const Move move = solver_.winning_move(sum, Player::kRight).value();
  EXPECT_EQ(move.component, 4U);
  EXPECT_THAT(move.name, testing::AnyOf("4", "5"));
}

TEST_F(Games, NameAMoveSoThatItCanBePlayed) {
  const auto winning = [&](const char* ruleset, const char* text) {
    return solver_.winning_move(sum_of(ruleset, text), Player::kLeft).value().name;
  };
  EXPECT_EQ(winning("hackenbush", "0-0:x,0-0:e,0-1:o"), "0-0:e");
  EXPECT_EQ(winning("octal:0.4", "3"), "3->1+1");
}

TEST(GraphText, ReadsEachFormat) {
  const auto graphml = [](const std::string& body) {
    return "<?xml version='1.0'?><graphml><key id='c' for='node' attr.name='color' "
           "attr.type='string'/><graph edgedefault='undirected'>" +
           body + "</graph></graphml>";
  };
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"0-1,1-2,5", "0-1,1-2,3,4,5"},
           {" 0 - 1 ; 1--2 , 1-0\r\n", "0-1,1-2"},
           {"\uFEFF# a comment\n0 1 {}\n1\t2\n", "0-1,1-2"},
           {"b-a-c", "a-b,a-c"},
           {"0-1-2-3,0:x", "1-2,2-3,0:#,1:L"},
           {"Path:4", "path:4"},
           {"path:3,0-2", "0-1,0-2,1-2"},
           {"star:2,1:R", "0-1,0-2,1:R"},
           {"grid:2x2,a1:o", "a2-b2,b1-b2,a2:R,b1:R"},
           {"..\n#.", "..|#."},
           {"Bw", "g6:Bw"},
           {"graph { b -- a; a -- c; c [color=red] }", "a-b,a:R"},
           {"graph { a -- {b c} }", "a-b,a-c"},
           {"/* x */ strict graph G {\r\n 1 -- 2 -- 3 }", "1-2,2-3,0:#"},
           {graphml("<node id='2'/><node id='0'><data key='c'>blue</data></node><node id='1'/>"
                    "<edge source='2' target='0'/><edge source='2' target='1'/>"),
            "1-2,0:#,2:L"}}) {
    EXPECT_EQ(printed("snort", text), expected) << text;
  }
}

TEST_F(Games, HaveOneValueHoweverTheGraphIsWritten) {
  EXPECT_TRUE(value("snort", "petersen") == value("snort", "IheA@GUAo"));
  EXPECT_TRUE(value("snort", "cycle:4") == value("snort", "2x2"));
  EXPECT_TRUE(value("snort", "complete:4") == value("snort", ">>graph6<<C~\n"));
  EXPECT_TRUE(value("snort", "x..|...") == value("snort", "grid:2x3,a2:x"));
  EXPECT_TRUE(value("snort", "x..|...") != value("snort", "2x3"));
}

TEST(Positions, AreRefusedWithTheCause) {
  const auto refuses = [](const std::string& ruleset, const std::string& text, const char* cause) {
    EXPECT_THAT([&] { sum_of(ruleset, text); }, ThrowsMessage<InputError>(HasSubstr(cause)))
        << text;
  };
  refuses("snort", "paht:3", "path");
  refuses("snort", "0-1,2-", "expected a vertex");
  refuses("snort", "0-0", "joined to itself");
  refuses("snort", "K4", "complete:4");
  refuses("snort", "Bww", "as graph6 it has the wrong length");
  refuses("snort", ":Bc~~", "sparse6");
  refuses("snort", "0>1", "no direction");
  refuses("snort", "digraph { a -> b }", "directed");
  refuses("snort", "g6:Dw", "wrong length");
  refuses("snort", "<graphml><graph>", "GraphML");
  refuses("snort", "cycle:2", "at least 3");
  refuses("node-kayles", "0-1,0:L", "cannot be marked");
  refuses("hackenbush", "0-1:x,2-3:o", "not connected to the ground");
  refuses("hackenbush", "a-b", "no ground");
  refuses("hackenbush", "BR", "graph6");
  refuses("nogo", "xo.|o..", "a2 has no liberty");
  refuses("fission", ".o.", "unknown cell");
  refuses("chomp", "...|..#", "top right");
  refuses("cutcake", "..|..", "size");
  refuses("toppling-dominoes", "1x5", "give the row");

  for (const auto& [ruleset, text] :
       std::vector<std::pair<std::string, std::string>>{{"snort", "path:257"},
                                                        {"snort", "0-256"},
                                                        {"col", "complete:99999999999999999999"},
                                                        {"col", "16x17"},
                                                        {"hackenbush", repeated("x", 128)},
                                                        {"amazons", "11x12"},
                                                        {"chomp", "2x127"},
                                                        {"cutcake", "1x4097"},
                                                        {"toads-and-frogs", repeated("x", 65)}}) {
    EXPECT_THROW(sum_of(ruleset, text), LimitError) << text;
  }
}

}  // namespace
}  // namespace sente::test
