// Left places an S-tetromino and Right an L-tetromino. They may be turned, but not turned over.
#include <sente/grid.h>
#include <sente/plugin.h>

using namespace sente;

struct Tetrominoes {
  static constexpr Symmetry kSymmetry = Symmetry::kRotations;

  static void options(const auto& board, Player player, auto&& emit) {
    using enum Direction;
    const Direction ways[] = {kNorth, kEast, kSouth, kWest, kNorth};
    const bool left = player == Player::kLeft;
    for (int turn = 0; turn < (left ? 2 : 4); ++turn) {
      const Direction up = ways[turn], across = ways[turn + 1];
      for_each_cell(board, [&](const auto& first) {
        const auto second = first.step(left ? across : opposite(up));
        const auto third = second.step(left ? up : opposite(up));
        const auto piece = board & (first | second | third | third.step(across));
        if (piece.count() == 4) emit(board - piece);
      });
    }
  }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({"tetrominoes", "S against L", "Left places an S, and Right an L.", "RxC", "4x4"},
                make_ruleset("tetrominoes", GridRules<Tetrominoes>()));
}
