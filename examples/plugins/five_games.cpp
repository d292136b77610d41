// Five games that give only their rules, one for each kit and one with none. docs/performance.md
// times them, to show what the search does for a game that it is told nothing about.
#include <sente/graph.h>
#include <sente/grid.h>
#include <sente/plugin.h>
#include <sente/stones.h>
#include <sente/strip.h>

#include <cstdio>
#include <cstdlib>

using namespace sente;
using enum Direction;

// Left covers two cells of a column, and Right a bent piece of three.
struct DominoAgainstBend {
  static constexpr Symmetry kSymmetry = Symmetry::kReflections;
  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(board, [&](const auto& cell) {
      const auto place = [&](const auto& piece, int cells) {
        if ((board & piece).count() == cells) emit(board - piece);
      };
      if (player == Player::kLeft) return place(cell | cell.step(kNorth), 2);
      for (const Direction up : {kNorth, kSouth}) {
        for (const Direction across : {kEast, kWest})
          place(cell | cell.step(up) | cell.step(across), 3);
      }
    });
  }
};

// A stone is placed only beside as many friends as enemies.
struct Outposts {
  static constexpr Symmetry kSymmetry = Symmetry::kAll;
  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(board.empty_cells(), [&](const auto& cell) {
      const int friends = (neighbours(cell) & board.stones(player)).count();
      const int enemies = (neighbours(cell) & board.stones(opponent(player))).count();
      if (friends == enemies) emit(board.with_stones(player, cell));
    });
  }
};

// A player puts a stone on an empty cell of a row, but never makes three of their own in a row.
struct NoThree {
  static constexpr std::string_view kLetters = "#xo.";
  static void options(Strip<std::uint64_t> strip, Player player, auto&& emit) {
    const std::uint64_t empty = strip.left & strip.right;
    const std::uint64_t mine = strip.of(player) & ~empty;
    const std::uint64_t barred =
        (mine << 1 & mine << 2) | (mine >> 1 & mine >> 2) | (mine << 1 & mine >> 1);
    for (std::uint64_t rest = empty & ~barred; rest != 0; rest &= rest - 1) {
      auto after = strip;
      (player == Player::kLeft ? after.right : after.left) ^= rest & -rest;
      emit(after);
    }
  }
};

// Left deletes a vertex of even degree, and Right one of odd degree.
struct EvenAgainstOdd {
  static void options(const auto& graph, Player player, auto&& emit) {
    for (const int v : graph.vertices()) {
      const int degree = graph.neighbours(v).count();
      if (degree > 0 && degree % 2 == static_cast<int>(player))
        emit(graph.without(graph.vertex(v)));
    }
  }
};

// Joust: each player has a knight, and no cell may be visited twice.
struct Joust {
  struct Position {
    std::uint64_t open;  // Bit 8 * row + column.
    std::uint32_t left;
    std::uint32_t right;
  };
  static void options(Position position, Player player, auto&& emit) {
    std::uint32_t& knight = player == Player::kLeft ? position.left : position.right;
    const int from = static_cast<int>(knight);
    const std::uint64_t open = position.open;
    for (const int jump : {-17, -15, -10, -6, 6, 10, 15, 17}) {
      const int to = from + jump;
      if (to < 0 || to > 63 || std::abs(to % 8 - from % 8) > 2 || (open >> to & 1) == 0) continue;
      knight = to;
      position.open = open ^ std::uint64_t{1} << to;
      emit(position);
    }
  }
  // RxC is the start, with the knights in opposite corners. Three numbers are any position.
  static Position read(std::string_view text) {
    unsigned long long open = 0;
    unsigned a = 0;
    unsigned b = 0;
    const std::string line(text);
    if (std::sscanf(line.c_str(), "%llu:%2u:%2u", &open, &a, &b) == 3 && a < 64 && b < 64)
      return {open, a, b};
    if (std::sscanf(line.c_str(), "%1ux%1u", &a, &b) != 2 || a < 2 || b < 2 || a > 8 || b > 8) {
      throw InputError("a board is RxC, from 2x2 to 8x8");
    }
    open = 0;
    for (unsigned row = 0; row < a; ++row) open |= ((1ULL << b) - 1) << 8 * row;
    const unsigned corner = 8 * (a - 1) + b - 1;
    return {open ^ 1 ^ 1ULL << corner, 0, corner};
  }
  static std::string print(Position position) {
    return std::to_string(position.open) + ":" + std::to_string(position.left) + ":" +
           std::to_string(position.right);
  }
};

SENTE_PLUGIN(catalogue) {
  const auto add = [&](const std::string& name, const std::string& example, auto rules) {
    catalogue.add({.name = name, .summary = "", .rules = "", .syntax = "", .example = example},
                  make_ruleset(name, rules));
  };
  add("domino-against-bend", "4x4", GridRules<DominoAgainstBend>());
  add("outposts", "3x3", StoneRules<Outposts>());
  add("no-three", "........", StripRules<NoThree>());
  add("even-against-odd", "grid:3x3", GraphRules<EvenAgainstOdd>());
  add("joust", "4x4", Joust());
}
