// Ski Jumps, from Winning Ways. Jumpers are L and R. One who is jumped over becomes l or r.
#include <sente/pieces.h>
#include <sente/plugin.h>

using namespace sente;

struct SkiJumps {
  static constexpr std::string_view kPieces = "Ll/Rr";

  static void options(const auto& board, Player player, auto&& emit) {
    const bool left = player == Player::kLeft;
    const Direction way = left ? Direction::kEast : Direction::kWest;
    for_each_cell(board.pieces(player), [&](const auto& from) {
      const char skier = board.letter_at(from);
      const auto rest = board.with_empty(from);
      auto to = from.step(way);
      for (; !(to & board.empty_cells()).empty(); to = to.step(way)) emit(rest.with(skier, to));
      if ((to & board.cells()).empty()) emit(rest);  // Off the slope.
      const auto over = from.step(Direction::kSouth) & board.pieces(opponent(player));
      const auto landing = over.step(Direction::kSouth) & board.empty_cells();
      if (landing.empty() || skier != (left ? 'L' : 'R')) return;
      emit(rest.with(skier, landing).with(left ? 'r' : 'l', over));
    });
  }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({"ski-jumps", "Ski Jumps", "Slide, or jump down.", "Rows of .LlRr", "L..|..R|..."},
                make_ruleset("ski-jumps", PieceRules<SkiJumps>()));
}
