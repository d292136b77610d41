#include "rulesets/brute_force.h"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

namespace sente::test {
namespace {

using Moves = std::vector<PlainMove>;

char stone(Player player) { return player == Player::kLeft ? 'x' : 'o'; }
char pick(Random& random, const std::string& letters) {
  return letters[random.next() % letters.size()];
}

struct Cell {
  int row;
  int column;
  Cell operator+(Cell other) const { return {row + other.row, column + other.column}; }
  Cell operator-(Cell other) const { return {row - other.row, column - other.column}; }
};
constexpr std::array<Cell, 4> kSides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Cell, 8> kAround{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

struct Board {
  explicit Board(const std::string& state)
      : text(state),
        width(static_cast<int>(std::min(state.find('|'), state.size()))),
        height((static_cast<int>(state.size()) + 1) / (width + 1)) {}

  char operator[](Cell at) const {
    const bool inside = at.row >= 0 && at.row < height && at.column >= 0 && at.column < width;
    return inside ? text[at.row * (width + 1) + at.column] : '#';
  }
  Board with(Cell at, char letter) const {
    Board changed = *this;
    changed.text[at.row * (width + 1) + at.column] = letter;
    return changed;
  }
  std::vector<Cell> find(char letter) const {
    std::vector<Cell> cells;
    for (int i = 0; i < std::ssize(text); ++i) {
      if (text[i] == letter) cells.push_back({i / (width + 1), i % (width + 1)});
    }
    return cells;
  }
  std::string name(Cell at) const {
    return static_cast<char>('a' + at.column) + std::to_string(height - at.row);
  }

  std::string text;
  int width;
  int height;
};

// About `area` cells. Some boards are too long for the 8x8 bitboards, either way round.
std::string random_board(Random& random, int area, const std::string& letters) {
  int rows = random.between(1, area > 15 ? 4 : 3);
  int columns = area / rows;
  if (random.one_in(2)) std::swap(rows, columns);
  std::string text;
  for (int row = 0; row < rows; ++row) {
    if (row > 0) text += '|';
    for (int column = 0; column < columns; ++column) text += pick(random, letters);
  }
  return text;
}

Moves amazons(const std::string& state, Player player) {
  const auto reach = [](const Board& board, Cell from) {
    std::vector<Cell> cells;
    for (const Cell step : kAround) {
      for (Cell at = from + step; board[at] == '.'; at = at + step) cells.push_back(at);
    }
    return cells;
  };
  const Board board(state);
  Moves moves;
  for (const Cell from : board.find(stone(player))) {
    for (const Cell to : reach(board, from)) {
      const Board moved = board.with(from, '.').with(to, stone(player));
      for (const Cell arrow : reach(moved, to)) {
        moves.push_back({board.name(from) + "-" + board.name(to) + "/" + board.name(arrow),
                         moved.with(arrow, '#').text});
      }
    }
  }
  return moves;
}

Moves clobber(const std::string& state, Player player) {
  const Board board(state);
  Moves moves;
  for (const Cell from : board.find(stone(player))) {
    for (const Cell step : kSides) {
      if (board[from + step] != stone(opponent(player))) continue;
      moves.push_back({board.name(from) + "-" + board.name(from + step),
                       board.with(from, '.').with(from + step, stone(player)).text});
    }
  }
  return moves;
}

bool breathes(Board& board, Cell at, char colour) {
  if (board[at] != colour) return board[at] == '.';
  board = board.with(at, '#');
  return std::ranges::any_of(kSides, [&](Cell step) { return breathes(board, at + step, colour); });
}

bool all_breathe(const Board& board) {
  for (const char colour : {'x', 'o'}) {
    for (const Cell at : board.find(colour)) {
      if (Board scratch = board; !breathes(scratch, at, colour)) return false;
    }
  }
  return true;
}

Moves nogo(const std::string& state, Player player) {
  const Board board(state);
  Moves moves;
  for (const Cell at : board.find('.')) {
    const Board after = board.with(at, stone(player));
    if (all_breathe(after)) moves.push_back({board.name(at), after.text});
  }
  return moves;
}

std::string random_nogo(Random& random) {
  for (;;) {
    const Board board(random_board(random, 12, "....xo#xo"));
    if (all_breathe(board) && board.find('.').size() <= 6) return board.text;
  }
}

Moves konane(const std::string& state, Player player) {
  const Board board(state);
  Moves moves;
  for (const Cell from : board.find(stone(player))) {
    for (const Cell step : kSides) {
      Board after = board;
      for (Cell at = from;
           after[at + step] == stone(opponent(player)) && after[at + step + step] == '.';) {
        after = after.with(at, '.').with(at + step, '.');
        at = at + step + step;
        after = after.with(at, stone(player));
        moves.push_back({board.name(from) + "-" + board.name(at), after.text});
      }
    }
  }
  return moves;
}

Moves fission(const std::string& state, Player player) {
  const Board board(state);
  const Cell step = player == Player::kLeft ? Cell{1, 0} : Cell{0, 1};
  Moves moves;
  for (const Cell at : board.find('x')) {
    if (board[at + step] != '.' || board[at - step] != '.') continue;
    moves.push_back(
        {board.name(at), board.with(at, '.').with(at + step, 'x').with(at - step, 'x').text});
  }
  return moves;
}

Moves chomp(const std::string& state, Player /*player*/) {
  const Board board(state);
  Moves moves;
  for (const Cell bite : board.find('.')) {
    if (board.name(bite) == "a1") continue;
    Board after = board;
    for (const Cell at : board.find('.')) {
      if (at.row <= bite.row && at.column >= bite.column) after = after.with(at, '#');
    }
    moves.push_back({board.name(bite), after.text});
  }
  return moves;
}

std::string random_chomp(Random& random) {
  std::string state = random_board(random, 20, ".");
  for (int bites = random.between(0, 2); bites > 0; --bites) {
    const Moves moves = chomp(state, Player::kLeft);
    if (!moves.empty()) state = moves[random.next() % moves.size()].after;
  }
  return state;
}

std::string random_row(Random& random, int length, const std::string& letters) {
  std::string text;
  for (int i = random.between(1, length); i > 0; --i) text += pick(random, letters);
  return text;
}

Moves toads_and_frogs(const std::string& state, Player player) {
  const Board board(state);
  const Cell step{0, player == Player::kLeft ? 1 : -1};
  Moves moves;
  for (const Cell from : board.find(stone(player))) {
    const Cell to =
        board[from + step] == stone(opponent(player)) ? from + step + step : from + step;
    if (board[to] != '.') continue;
    moves.push_back({board.name(from) + "-" + board.name(to),
                     board.with(from, '.').with(to, stone(player)).text});
  }
  return moves;
}

Moves toppling_dominoes(const std::string& state, Player player) {
  const Board board(state);
  Moves moves;
  for (const char colour : {stone(player), 'e'}) {
    for (const Cell from : board.find(colour)) {
      for (const int way : {-1, 1}) {
        Board after = board;
        for (Cell at = from; after[at] != '.' && after[at] != '#'; at.column += way) {
          after = after.with(at, '.');
        }
        moves.push_back({board.name(from) + (way < 0 ? "-left" : "-right"), after.text});
      }
    }
  }
  return moves;
}

// Items such as "3-5:x" and "4:o", with one digit for each vertex.
std::vector<std::string> items(const std::string& state) {
  std::vector<std::string> list;
  std::istringstream stream(state);
  for (std::string item; std::getline(stream, item, ',');) list.push_back(item);
  return list;
}

struct Graph {
  explicit Graph(const std::string& state) {
    for (const std::string& item : items(state)) {
      if (item.size() == 3 && item[1] == '-') {
        edges.insert({{item[0], item[2]}, {item[2], item[0]}});
        plain += item + ",";
      } else {
        marks += item.size() == 3 ? item[2] : '.';
      }
    }
  }
  char mark(char vertex) const { return marks[vertex - '0']; }
  std::string text(const std::string& new_marks) const {
    std::string state = plain;
    for (std::size_t v = 0; v < new_marks.size(); ++v) {
      state +=
          std::to_string(v) + (new_marks[v] == '.' ? "," : std::string{':', new_marks[v], ','});
    }
    return state;
  }

  std::set<std::pair<char, char>> edges;
  std::string plain;
  std::string marks;
};

std::string random_graph(Random& random, int most, const std::string& marks) {
  const int vertices = random.between(1, most);
  const int sparseness = random.between(2, 4);
  std::string edges;
  std::string chosen;
  for (int v = 0; v < vertices; ++v) {
    chosen += pick(random, marks);
    for (int u = 0; u < v; ++u) {
      if (random.one_in(sparseness)) edges += std::to_string(u) + "-" + std::to_string(v) + ",";
    }
  }
  return Graph(edges).text(chosen);
}

// A vertex may not be coloured next to one that has a colour in `barring`.
Moves colouring(const std::string& state, Player player, const std::string& barring, char colour) {
  const Graph graph(state);
  Moves moves;
  for (char v = '0'; v < static_cast<char>('0' + graph.marks.size()); ++v) {
    const bool barred = std::ranges::any_of(graph.edges, [&](auto edge) {
      return edge.first == v && barring.find(graph.mark(edge.second)) != std::string::npos;
    });
    const char own = player == Player::kLeft ? 'L' : 'R';
    if (barred || (graph.mark(v) != '.' && graph.mark(v) != own)) continue;
    std::string marks = graph.marks;
    marks[v - '0'] = colour;
    moves.push_back({{v}, graph.text(marks)});
  }
  return moves;
}

Moves arc_kayles(const std::string& state, Player /*player*/) {
  const Graph graph(state);
  Moves moves;
  for (const auto& [u, v] : graph.edges) {
    if (u > v || graph.mark(u) != '.' || graph.mark(v) != '.') continue;
    std::string marks = graph.marks;
    marks[u - '0'] = marks[v - '0'] = '#';
    moves.push_back({{u, '-', v}, graph.text(marks)});
  }
  return moves;
}

std::string grounded(const std::vector<std::string>& edges) {
  std::set<char> held{'0'};
  for (std::size_t pass = 0; pass < edges.size(); ++pass) {
    for (const std::string& edge : edges) {
      if (held.contains(edge[0]) || held.contains(edge[2])) held.insert({edge[0], edge[2]});
    }
  }
  std::string state;
  for (const std::string& edge : edges) state += held.contains(edge[0]) ? edge + "," : "";
  return state + "0";
}

Moves hackenbush(const std::string& state, Player player) {
  std::vector<std::string> edges = items(state);
  edges.pop_back();
  Moves moves;
  for (int i = 0; i < std::ssize(edges); ++i) {
    if (edges[i][4] == stone(opponent(player))) continue;
    std::vector<std::string> rest = edges;
    rest.erase(rest.begin() + i);
    moves.push_back({edges[i], grounded(rest)});
    moves.push_back({edges[i].substr(0, 3), grounded(rest)});
  }
  return moves;
}

std::string random_hackenbush(Random& random) {
  const std::string colours = random.one_in(2) ? "xo" : "xoe";
  std::vector<std::string> edges;
  while (edges.size() < 9) {
    const auto [low, high] = std::minmax({pick(random, "0123456"), pick(random, "1234567")});
    edges.push_back({random.one_in(12) ? '0' : low, '-', high, ':', pick(random, colours)});
  }
  if (random.one_in(4)) edges.back() = "0-0:x";
  return grounded(edges);
}

}  // namespace

std::vector<PlainRules> plain_rules() {
  const auto board = [](int area, const std::string& letters) {
    return [=](Random& random) { return random_board(random, area, letters); };
  };
  const auto row = [](int length, const std::string& letters) {
    return [=](Random& random) { return random_row(random, length, letters); };
  };
  const auto graph = [](int vertices, const std::string& marks) {
    return [=](Random& random) { return random_graph(random, vertices, marks); };
  };
  const auto colours = [](const std::string& bars_left, const std::string& bars_right, bool plain) {
    return [=](const std::string& state, Player player) {
      return colouring(state, player, player == Player::kLeft ? bars_left : bars_right,
                       plain ? 'x' : stone(player));
    };
  };
  return {{"amazons", board(9, "....##xo"), amazons},
          {"clobber", board(12, "xoxoxo."), clobber},
          {"nogo", random_nogo, nogo},
          {"konane", board(20, "xoxoxo....#"), konane},
          {"fission", board(24, "..........xxx#"), fission},
          {"chomp", random_chomp, chomp},
          {"toads-and-frogs", row(12, "xoxoxo.....#"), toads_and_frogs},
          {"toppling-dominoes", row(14, "xoxoxoe."), toppling_dominoes},
          {"col", graph(7, "........xoLR#"), colours("x", "o", false)},
          {"snort", graph(7, "........xoLR#"), colours("o", "x", false)},
          {"node-kayles", graph(10, "............x#"), colours("x", "x", true)},
          {"arc-kayles", graph(10, "............#"), arc_kayles},
          {"hackenbush", random_hackenbush, hackenbush}};
}

}  // namespace sente::test
