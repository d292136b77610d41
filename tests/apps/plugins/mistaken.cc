// Plugins as their authors first write them. Each has one mistake, or one hook that is easy to lose.
#include <sente/graph.h>
#include <sente/grid.h>
#include <sente/heap.h>
#include <sente/plugin.h>
#include <sente/stones.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

using namespace sente;

// A skier slides east or west, and so a mirror changes the game.
struct Slide {
  static auto touching(const auto& board, const auto&) { return board.cells(); }
  static void options(const auto& board, Player player, auto&& emit) {
    const Direction way = player == Player::kLeft ? Direction::kEast : Direction::kWest;
    for_each_cell(board.stones(player), [&](const auto& from) {
      const auto rest = board.with_empty(from);
      auto to = from.step(way);
      for (; !(to & board.empty_cells()).empty(); to = to.step(way)) emit(rest.with_stones(player, to));
      if ((to & board.cells()).empty()) emit(rest);
    });
  }
};
struct MirroredSlide : Slide {
  static constexpr Symmetry kSymmetry = Symmetry::kReflections;
};

// Left takes a cell in an even column, and Right takes two cells anywhere. Only its own split and
// normalise keep the kit from getting it wrong.
struct Anywhere {
  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(board, [&](const auto& cell) {
      if (cell.first_column() == 40) throw std::out_of_range("too far east");
      if (player == Player::kLeft) {
        if (cell.first_column() % 2 == 0) emit(board - cell);
      } else {
        for_each_cell(board - cell, [&](const auto& other) { emit(board - cell - other); });
      }
    });
  }
  static void split(const auto& board, auto&& emit) { emit(board); }
  template <class Board>
  static Normal<Board> normalise(const Board& board) { return {board}; }
  static std::string name_move(const auto&, const auto&) { return "some-cells"; }
};

// It gives `play` too, which must not take the place of `options`.
struct Leaves {
  static auto play(const auto& graph, Player, int v) { return graph.without(graph.vertex(v)); }
  static void options(const auto& graph, Player player, auto&& emit) {
    for (const int v : graph.open_to(player)) {
      if (graph.neighbours(v).count() == 3 && graph.vertices().count() == 13) throw 13;
      if (graph.neighbours(v).count() == 1) emit(play(graph, player, v));
    }
  }
};

struct Heaps : HeapRules {
  std::string mistake;

  void options(Position heap, Player, auto&& emit) const {
    if (heap == 63 && std::getenv("TELL") != nullptr) std::fputs("at 63\n", stderr);
    if (mistake == "throws" && heap == 7) throw std::runtime_error("my rule failed");
    if (mistake == "refuses" && heap == 7) throw InputError("not seven");
    if (heap >= 1) emit(heap - 1);
  }
  void split(Position heap, auto&& emit) const {
    emit(heap);
    if (mistake == "twice") emit(heap);
  }
  static Normal<Position> normalize(Position heap) { return {heap}; }
  static int complexty(Position) { return 1; }
  static int bounds(Position) { return 1; }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({.name = "slide"}, make_ruleset("slide", StoneRules<Slide>()));
  catalogue.add({.name = "mirrored"}, make_ruleset("mirrored", StoneRules<MirroredSlide>()));
  catalogue.add({.name = "anywhere"}, make_ruleset("anywhere", GridRules<Anywhere>()));
  catalogue.add({.name = "leaves"}, make_ruleset("leaves", GraphRules<Leaves>()));
  catalogue.add({.name = "heaps"}, [](std::string_view mistake) {
    Heaps rules;
    rules.mistake = mistake;
    return make_ruleset(mistake.empty() ? "heaps" : "heaps:" + rules.mistake, rules);
  });
}
