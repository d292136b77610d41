// Maundy Cake, from Winning Ways. A move leaves any number of equal pieces.
#include <sente/plugin.h>
#include <sente/rows.h>

using namespace sente;

struct MaundyCake {
  using Position = GridSize;

  static void options(Position cake, Player player, auto&& emit) {
    const bool left = player == Player::kLeft;
    const std::size_t side = left ? cake.columns : cake.rows;
    for (std::size_t parts = 2; parts <= side; ++parts) {
      const Position piece{left ? cake.rows : side / parts, left ? side / parts : cake.columns};
      if (side % parts == 0) emit(std::vector(parts, piece));
    }
  }

  static Position read(std::string_view text) {
    const auto size = read_grid_size(text);
    if (size && size->rows <= 10'000 && size->columns <= 10'000) return *size;
    throw InputError("expected the size of a cake, from 1x1 to 10000x10000");
  }
  static std::string print(Position cake) { return print_size(cake); }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({"maundy-cake", "Maundy Cake", "Left cuts columns, and Right rows.", "RxC", "4x6"},
                make_ruleset<MaundyCake>("maundy-cake"));
}
