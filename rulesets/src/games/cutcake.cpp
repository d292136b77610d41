#include <algorithm>
#include <span>

#include "built_in.h"
#include "sente/error.h"
#include "sente/make_ruleset.h"
#include "sente/rows.h"

namespace sente::games {
namespace {

struct Cutcake {
  struct Position {
    std::uint32_t rows;
    std::uint32_t columns;
  };
  static constexpr std::size_t kMaxSide = 4096;

  // A cut past the middle leaves the same pieces as its mirror image.
  static void options(Position cake, Player player, auto&& emit) {
    const bool left = player == Player::kLeft;
    const std::uint32_t side = left ? cake.columns : cake.rows;
    const auto piece = [&](std::uint32_t size) {
      return left ? Position{cake.rows, size} : Position{size, cake.columns};
    };
    for (std::uint32_t cut = 1; cut <= side / 2; ++cut) emit(piece(cut), piece(side - cut));
  }

  static Normal<Position> normalise(Position cake) {
    if (cake.rows <= cake.columns) return {cake};
    return {{cake.columns, cake.rows}, true};
  }
  // There are so few positions that it is quickest to evaluate them all.
  static int complexity(Position /*cake*/) { return 0; }

  static Position read(std::string_view text) {
    const auto size = read_grid_size(text);
    if (!size) throw InputError("expected the size of a cake, as in 4x7", text, 0);
    if (std::max(size->rows, size->columns) > kMaxSide) {
      throw LimitError(LimitError::Kind::kSize,
                       "the cake is too large: a side may be at most " + std::to_string(kMaxSide));
    }
    return {static_cast<std::uint32_t>(size->rows), static_cast<std::uint32_t>(size->columns)};
  }
  static std::string print(Position cake) { return print_size({cake.rows, cake.columns}); }
  static Diagram diagram(Position cake) {
    constexpr std::uint32_t kMostShown = 64;
    if (std::max(cake.rows, cake.columns) > kMostShown) return {};
    return diagram_of_rows(Rows(cake.rows, std::string(cake.columns, '.')));
  }
  static std::string name_move(Position /*from*/, std::span<const Position> to) {
    return print(to.front()) + "+" + print(to.back());
  }
  static int size(Position cake) { return static_cast<int>(cake.rows * cake.columns); }
  static Position generate(Random& random, int size) {
    const int rows = random.between(1, size);
    return {static_cast<std::uint32_t>(rows), static_cast<std::uint32_t>((size + rows - 1) / rows)};
  }
};

}  // namespace

void add_cutcake(Catalogue& catalogue) {
  catalogue.add({.name = "cutcake",
                 .summary = "Cut a piece of cake: Left between columns, and Right between rows",
                 .rules = "Left cuts one piece in two along a line between its columns, and Right "
                          "along a line between its rows. Whoever cannot move loses. A move is "
                          "named by the two pieces.",
                 .syntax = "RxC for R rows by C columns, each at most 4096.",
                 .example = "3x8"},
                make_ruleset("cutcake", Cutcake()));
}

}  // namespace sente::games
