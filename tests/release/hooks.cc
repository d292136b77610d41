// Games that use the optional hooks and the kits' extras, as the first release documents them.
#include <sente/graph.h>
#include <sente/grid.h>
#include <sente/grid_cuts.h>
#include <sente/heap.h>
#include <sente/plugin.h>
#include <sente/stones.h>
#include <sente/strip.h>

using namespace sente;

// Domineering.
struct Dominoes {
  static constexpr Symmetry kSymmetry = Symmetry::kTransposeNegates;

  static Direction way(Player player) {
    return player == Player::kLeft ? Direction::kNorth : Direction::kEast;
  }
  static int moves(const auto& board, Player player) {
    return (board & board.step(way(player))).count();
  }
  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(board & board.step(opposite(way(player))),
                  [&](const auto& cell) { emit(board - cell - cell.step(way(player))); });
  }
  static auto live(const auto& board) { return board & neighbours(board); }
  static int complexity(const auto& board) { return 2 * board.count(); }
  static Bounds bounds(const auto& board) {
    return {-moves(board, Player::kRight), moves(board, Player::kLeft)};
  }
  static void relax(const auto& board, Player player, const auto& appraise, auto&& emit) {
    Cuts(board, player == Player::kLeft ? Axis::kRows : Axis::kColumns, 2, appraise).emit_strips(emit);
  }
  static void rank(const auto& board, Player player, const auto&, auto&& emit) {
    options(board, player, [&](const auto& after) {
      emit(after, 0, moves(after, player) - moves(after, opponent(player)));
    });
  }
};

// A stone takes an enemy a king's move away.
struct Kings {
  static constexpr Symmetry kSymmetry = Symmetry::kAll;
  static constexpr bool kSwapNegates = true;
  static constexpr std::string_view kCellLetters = ".xo";

  static auto touching(const auto&, const auto& cells) {
    const auto wide = cells | cells.step(Direction::kEast) | cells.step(Direction::kWest);
    return wide | wide.step(Direction::kNorth) | wide.step(Direction::kSouth);
  }
  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(board.stones(player), [&](const auto& from) {
      for_each_cell(touching(board, from) & board.stones(opponent(player)),
                    [&](const auto& to) { emit(board.with_empty(from).with_stones(player, to)); });
    });
  }
  static auto live(const auto& board) { return board.cells() - board.empty_cells(); }
  static bool has_play(const auto& board) {
    return !board.stones(Player::kLeft).empty() && !board.stones(Player::kRight).empty();
  }
  static int lead(const auto& board, Player player) {
    return kMoveWorth * (board.stones(player).count() - board.stones(opponent(player)).count());
  }
  static void validate(const auto& board) {
    if (board.cells().count() > 100) throw InputError("too many cells");
  }
  static bool has_intricate_values() { return true; }
  static std::string name_move(const auto& from, const auto& to, Player player) {
    return "takes " + name_cells(to.front().stones(player) - from.stones(player));
  }
};

// Snort, by `play`.
struct Pastures {
  static constexpr bool kSwapNegates = true;

  static auto play(const auto& graph, Player player, int v) {
    return graph.closed_to(opponent(player), graph.neighbours(v)).without(graph.vertex(v));
  }
};

// A player removes one of their counters, and all to the right of it as far as a gap.
struct Counters {
  static constexpr std::string_view kLetters = ".xoe";
  static constexpr std::string_view kAliases = "lxro";
  static constexpr bool kSwapNegates = true;

  static void options(Strip<std::uint64_t> row, Player player, auto&& emit) {
    for (std::uint64_t rest = row.of(player); rest != 0; rest &= rest - 1) {
      const std::uint64_t cell = row.first(rest);
      emit(row.only(~(row.cells() & ~(row.cells() + cell))));
    }
  }
};

// Take 1 up to `most` tokens.
struct Take : HeapRules {
  static constexpr bool kImpartial = true;
  int most = 0;

  void options(Position heap, Player, auto&& emit) const {
    for (Position taken = 1; taken <= heap && taken <= Position(most); ++taken) emit(heap - taken);
  }
  std::vector<int> octal_code() const {
    std::vector<int> digits(most + 1, 3);
    digits[0] = 0;
    return digits;
  }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({.name = "dominoes", .example = "3x3"}, make_ruleset("dominoes", GridRules<Dominoes>()));
  catalogue.add({.name = "kings", .example = "xo|ox"}, make_ruleset("kings", StoneRules(Kings())));
  catalogue.add({.name = "pastures"}, make_ruleset("pastures", GraphRules<Pastures>()));
  catalogue.add({.name = "counters"}, make_ruleset<StripRules<Counters>>("counters", StripRules<Counters>()));
  catalogue.add({.name = "take", .example = "9", .example_parameters = "3"}, [](std::string_view text) {
    Take rules;
    rules.most = std::stoi(std::string(text));
    return make_ruleset("take:" + std::string(text), rules);
  });
}
