// The example plugins, against brute force on plain strings that shares no code with the kits.
#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <numeric>

#include "apps/plugin_bundle.h"
#include "apps/scratch_test.h"
#include "sente/notation.h"
#include "sente/random.h"

namespace sente::test {
namespace {

const std::vector<std::string> kExamplePlugins{
    "examples/plugins/tetrominoes.cpp",         "examples/plugins/ski_jumps.cpp",
    "examples/plugins/maundy_cake.cpp",         "examples/plugins/cutthroat.cpp",
    "examples/plugins/partizan_arc_kayles.cpp", "apps/templates/strip.cpp"};

using States = std::vector<std::string>;
using PlainMoves = std::function<States(const std::string& state, bool left)>;

class BruteForce {
 public:
  BruteForce(GameStore& store, PlainMoves moves) : store_(store), moves_(std::move(moves)) {}

  Game value(const std::string& state) {
    if (const auto known = known_.find(state); known != known_.end()) return known->second;
    std::vector<Game> left;
    std::vector<Game> right;
    for (const std::string& after : moves_(state, true)) left.push_back(value(after));
    for (const std::string& after : moves_(state, false)) right.push_back(value(after));
    return known_.emplace(state, store_.game(left, right)).first->second;
  }

 private:
  GameStore& store_;
  PlainMoves moves_;
  std::map<std::string, Game> known_;
};

std::string random_letters(Random& random, int count, std::string_view letters) {
  std::string text;
  while (std::ssize(text) < count) text += letters[random.next() % letters.size()];
  return text;
}

std::string random_rows(Random& random, int rows, int columns, std::string_view letters) {
  std::string text = random_letters(random, columns, letters);
  for (int row = 1; row < rows; ++row) text += "|" + random_letters(random, columns, letters);
  return text;
}

// In rows joined by '|', the place of a cell, or -1 off the board. Rows count from the top.
int place_of(const std::string& board, int row, int column) {
  const int width = static_cast<int>(std::min(board.find('|'), board.size()));
  const int place = row * (width + 1) + column;
  return row < 0 || column < 0 || column >= width || place >= std::ssize(board) ? -1 : place;
}

States tetromino_moves(const std::string& board, bool left) {
  using Shape = std::vector<std::pair<int, int>>;
  Shape shape =
      left ? Shape{{1, 0}, {1, 1}, {0, 1}, {0, 2}} : Shape{{0, 0}, {1, 0}, {2, 0}, {2, 1}};
  States moves;
  for (int turn = 0; turn < 4; ++turn) {
    for (auto& [row, column] : shape) row = -std::exchange(column, row);
    for (int top = -3; top < 14; ++top) {
      for (int side = -3; side < 14; ++side) {
        std::string after = board;
        int covered = 0;
        for (const auto& [row, column] : shape) {
          const int place = place_of(board, top + row, side + column);
          if (place >= 0 && std::exchange(after[place], '#') == '.') ++covered;
        }
        if (covered == 4) moves.push_back(after);
      }
    }
  }
  return moves;
}

States ski_moves(const std::string& slope, bool left) {
  const std::string mine = left ? "Ll" : "Rr";
  const std::string theirs = left ? "Rr" : "Ll";
  States moves;
  for (int row = 0; place_of(slope, row, 0) >= 0; ++row) {
    for (int column = 0, from = 0; (from = place_of(slope, row, column)) >= 0; ++column) {
      if (mine.find(slope[from]) == std::string::npos) continue;
      const auto moved_to = [&](int to) {
        std::string after = slope;
        after[from] = '.';
        if (to >= 0) after[to] = slope[from];
        return after;
      };
      for (int steps = 1, to = 0; to >= 0; ++steps) {
        to = place_of(slope, row, left ? column + steps : column - steps);
        if (to >= 0 && slope[to] != '.') break;
        moves.push_back(moved_to(to));
      }
      const int over = place_of(slope, row + 1, column);
      const int landing = place_of(slope, row + 2, column);
      if (slope[from] == mine[0] && landing >= 0 && slope[landing] == '.' &&
          theirs.find(slope[over]) != std::string::npos) {
        moves.push_back(moved_to(landing));
        moves.back()[over] = theirs[1];
      }
    }
  }
  return moves;
}

States push_moves(const std::string& strip, bool left) {
  States moves;
  for (int cell = 0; cell < std::ssize(strip); ++cell) {
    if (strip[cell] != (left ? 'x' : 'o')) continue;
    std::string after = strip;
    char carried = '.';
    for (int at = cell; at >= 0 && strip[at] != '#'; --at) {
      std::swap(carried, after[at]);
      if (carried == '.') break;
    }
    moves.push_back(after);
  }
  return moves;
}

// A graph is a square table. The diagonal has the vertices' colours, and a '.' is what is not
// there.
constexpr int kOrder = 7;

char& entry(std::string& graph, int u, int v) {
  return graph[std::min(u, v) * kOrder + std::max(u, v)];
}

std::string without_vertex(std::string graph, int v) {
  for (int u = 0; u < kOrder; ++u) entry(graph, u, v) = '.';
  return graph;
}

std::string random_table(Random& random, std::string_view vertices, std::string_view edges) {
  std::string graph(std::size_t{kOrder} * kOrder, '.');
  for (int v = 0; v < kOrder; ++v) {
    for (int u = 0; u <= v; ++u)
      entry(graph, u, v) = random_letters(random, 1, u == v ? vertices : edges)[0];
  }
  return graph;
}

std::string edge_list(std::string graph) {
  const std::map<char, std::string> colours{{'x', ":blue"}, {'o', ":red"}, {'e', ""}};
  std::string text;
  for (int v = 0; v < kOrder; ++v) {
    for (int u = 0; u <= v; ++u) {
      if (entry(graph, u, v) == '.') continue;
      text += (text.empty() ? "" : ",") + (u == v ? "" : std::to_string(u) + "-") +
              std::to_string(v) + colours.at(entry(graph, u, v));
    }
  }
  return text;
}

States cutthroat_moves(std::string graph, bool left) {
  States moves;
  for (int v = 0; v < kOrder; ++v) {
    if (entry(graph, v, v) != (left ? 'x' : 'o')) continue;
    std::vector<int> component{v};
    bool has_enemy = false;
    for (std::size_t i = 0; i < component.size(); ++i) {
      has_enemy |= entry(graph, component[i], component[i]) != entry(graph, v, v);
      for (int u = 0; u < kOrder; ++u) {
        if (entry(graph, u, component[i]) != '.' && std::ranges::count(component, u) == 0) {
          component.push_back(u);
        }
      }
    }
    if (has_enemy) moves.push_back(without_vertex(graph, v));
  }
  return moves;
}

States arc_moves(std::string graph, bool left) {
  States moves;
  for (int v = 0; v < kOrder; ++v) {
    for (int u = 0; u < v; ++u) {
      if (entry(graph, u, v) == 'e' || entry(graph, u, v) == (left ? 'x' : 'o')) {
        moves.push_back(without_vertex(without_vertex(graph, u), v));
      }
    }
  }
  return moves;
}

Game maundy_cake(GameStore& store, int rows, int columns) {
  PerPlayer<std::vector<Game>> options;
  for (int parts = 2; parts <= std::max(rows, columns); ++parts) {
    const auto times = [&](Game piece) {
      const std::vector<Game> pieces(parts, piece);
      return std::accumulate(pieces.begin(), pieces.end(), store.zero());
    };
    if (columns % parts == 0)
      options.left.push_back(times(maundy_cake(store, rows, columns / parts)));
    if (rows % parts == 0)
      options.right.push_back(times(maundy_cake(store, rows / parts, columns)));
  }
  return store.game(options.left, options.right);
}

using ExamplePlugins = ScratchTest;

TEST_F(ExamplePlugins, HaveThirtyLinesOrFewer) {
  for (const std::string& file : kExamplePlugins) {
    EXPECT_LE(std::ranges::count(read_file(SENTE_SOURCE_DIR "/" + file), '\n'), 30) << file;
  }
}

TEST_F(ExamplePlugins, AgreeWithBruteForce) {
  GameStore store;
  std::string questions;
  std::string expected;
  const auto expect = [&](const std::string& ruleset, const std::string& text, Game value) {
    questions += "game(\"" + ruleset + "\", \"" + text + "\")\n";
    expected += to_string(value) + "\n";
  };
  BruteForce tetrominoes(store, tetromino_moves);
  BruteForce skiers(store, ski_moves);
  BruteForce push(store, push_moves);
  BruteForce cutthroat(store, cutthroat_moves);
  BruteForce arcs(store, arc_moves);
  Random random(5);
  for (int i = 0; i < 40; ++i) {
    // Every fifth board is too wide for 8x8.
    const bool wide = i % 5 == 0;
    std::string state =
        random_rows(random, wide ? 2 : 4, wide ? 10 : random.between(3, 5), "......#");
    expect("tetrominoes", state, tetrominoes.value(state));
    do {
      state = random_rows(random, 3, wide ? 9 : random.between(2, 4), "............LLRRlr");
    } while (std::ranges::count_if(state, ::isalpha) > (wide ? 3 : 4));
    expect("ski-jumps", state, skiers.value(state));
    state = random_letters(random, random.between(1, 8), "....xxoo#");
    expect("mygame", state, push.value(state));
    state = random_table(random, "xo", "..e");
    expect("cutthroat", edge_list(state), cutthroat.value(state));
    state = random_table(random, "e", ".....xxooe");
    expect("partizan-arc-kayles", edge_list(state), arcs.value(state));
    const int rows = random.between(1, 18);
    const int columns = random.between(1, 36);
    expect("maundy-cake", std::to_string(rows) + "x" + std::to_string(columns),
           maundy_cake(store, rows, columns));
  }
  for (const auto& [ruleset, text, value] : std::vector<std::array<std::string, 3>>{
           {"tetrominoes", "3x3", "-1/2"},
           {"tetrominoes", "2x4", "{0|-1}"},
           {"tetrominoes", "4x4", "-1"},
           {"ski-jumps", "L....", "5"},
           {"cutthroat", "star:3,0:blue,1:red,2:red,3:red", "^^*"},
           {"cutthroat", "star:3,0:L,1:R,2:R,3:R", "^^*"}}) {
    expect(ruleset, text, parse_game(store, value));
  }
  folder.write("all.cpp", bundle_of(kExamplePlugins));
  folder.write("questions", questions);
  answer("sente compile --no-check all.cpp");  // Apart, as each command has only so long.
  const Finished finished = run("sente eval --plugin all.cpp <questions");
  EXPECT_EQ(finished.out, expected) << questions;
  EXPECT_EQ(finished.err, "");

  const std::string sente = "sente --plugin all.cpp ";
  // A census goes by the four turns, and must count each board once.
  EXPECT_THAT(answer(sente + "census tetrominoes 3x3 --json"),
              testing::HasSubstr("\"symmetries\":4"));
  EXPECT_THAT(answer(sente + "solve ski-jumps 'L|R|.'"), testing::HasSubstr("a3-a1"));
  EXPECT_THAT(answer(sente + "solve maundy-cake 1x3"), testing::HasSubstr("1x3->1x1+1x1+1x1"));
  expect_failure(sente + "solve partizan-arc-kayles 0-1:x,1-0:o", "given twice", 2);
}

}  // namespace
}  // namespace sente::test
