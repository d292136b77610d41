#include "notation/print_order.h"

#include <algorithm>
#include <tuple>

#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

int rank(Game game, const Uptimal* uptimal) {
  if (uptimal == nullptr) return 3;
  if (game.is_number()) return 0;
  return uptimal->digits.empty() && game.left_stop() == 0 ? 1 : 2;
}

}  // namespace

void PrintOrder::sort(std::vector<Game>& games) {
  std::ranges::sort(games, [&](Game g, Game h) {
    poll(g.store().budget());
    return std::is_lt(compare(g, h));
  });
}

std::vector<Game> PrintOrder::options(Game game, Player player) {
  std::vector<Game> games = game.options(player);
  if (games.size() < 2) return games;
  return options_.get({word_of(game), player}, [&] {
    options_.charge(games.capacity() * sizeof(Game));
    sort(games);
    return games;
  });
}

std::strong_ordering PrintOrder::compare(Game g, Game h) {
  if (g == h) return std::strong_ordering::equal;
  const Uptimal* a = uptimals_.of(g);
  const Uptimal* b = uptimals_.of(h);
  if (rank(g, a) != rank(h, b)) return rank(g, a) <=> rank(h, b);
  if (a != nullptr && b != nullptr) {
    if (const auto by_number = g.left_stop() <=> h.left_stop(); std::is_neq(by_number)) {
      return by_number;
    }
    return std::tie(a->digits, a->nimber) <=> std::tie(b->digits, b->nimber);
  }
  return compared_.get({word_of(g), word_of(h)}, [&] {
    const auto by_options = [&](Player player) {
      const std::vector<Game> of_g = options(g, player);
      const std::vector<Game> of_h = options(h, player);
      return std::lexicographical_compare_three_way(of_g.begin(), of_g.end(), of_h.begin(),
                                                    of_h.end(),
                                                    [&](Game x, Game y) { return compare(x, y); });
    };
    const std::strong_ordering by_left = by_options(Player::kLeft);
    return std::is_neq(by_left) ? by_left : by_options(Player::kRight);
  });
}

}  // namespace sente::internal
