#include "sente/order.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "notation/print_order.h"
#include "sente/error.h"
#include "sente/internal/charge.h"
#include "sente/internal/recursion.h"

namespace sente {
namespace {

// Every subset in which no two games are comparable.
std::vector<std::vector<Game>> antichains(const std::vector<Game>& games) {
  std::vector<std::vector<Game>> all(1);
  for (const Game game : games) {
    for (std::size_t i = 0, known = all.size(); i < known; ++i) {
      if (std::ranges::any_of(all[i], [&](Game other) { return game <= other || other <= game; })) {
        continue;
      }
      all.push_back(all[i]);
      all.back().push_back(game);
    }
  }
  return all;
}

}  // namespace

std::vector<Game> distinct(std::vector<Game> games) {
  if (games.empty()) return games;
  std::ranges::sort(games, {}, internal::word_of);
  games.erase(std::unique(games.begin(), games.end()), games.end());
  internal::PrintOrder(games[0].store().budget()).sort(games);
  return games;
}

std::vector<Game> best_for(Player player, std::span<const Game> games) {
  const auto no_better = [&](Game g, Game h) { return player == Player::kLeft ? g <= h : h <= g; };
  std::vector<Game> best;
  for (const Game game : games) {
    internal::poll(game.store().budget());
    if (std::ranges::any_of(best, [&](Game kept) { return no_better(game, kept); })) continue;
    std::erase_if(best, [&](Game kept) { return no_better(kept, game); });
    best.push_back(game);
  }
  return distinct(std::move(best));
}

std::vector<Game> incentives(Game game, Player player) {
  std::vector<Game> gains = game.options(player);
  for (Game& gain : gains) gain = player == Player::kLeft ? gain - game : game - gain;
  return distinct(std::move(gains));
}

// Dominated options change no value, so each side need only run over the antichains.
std::vector<Game> born_by(GameStore& store, int day) {
  if (day < 0) throw InputError("the first day is day 0");
  if (day > 3) {
    throw LimitError(LimitError::Kind::kSize,
                     "day 4 has trillions of values at the least, too many to list; day 3 is the "
                     "last that can be");
  }
  if (day == 0) return {store.zero()};
  const std::vector<std::vector<Game>> sides = antichains(born_by(store, day - 1));
  std::vector<Game> values;
  for (const std::vector<Game>& left : sides) {
    for (const std::vector<Game>& right : sides) values.push_back(store.game(left, right));
  }
  return distinct(std::move(values));
}

std::vector<std::pair<std::size_t, std::size_t>> covers(std::span<const Game> games) {
  if (games.empty()) return {};
  Budget& budget = games[0].store().budget();
  const std::size_t words = (games.size() + 63) / 64;
  internal::Charge charge(budget);
  charge.add(games.size() * words * sizeof(std::uint64_t));
  // Row i has a bit for each game that is greater than games[i].
  std::vector<std::vector<std::uint64_t>> above(games.size(), std::vector<std::uint64_t>(words));
  for (std::size_t i = 0; i < games.size(); ++i) {
    budget.check();
    for (std::size_t j = 0; j < games.size(); ++j) {
      if (games[i] != games[j] && games[i] <= games[j]) above[i][j / 64] |= 1ULL << j % 64;
    }
  }
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (std::size_t i = 0; i < games.size(); ++i) {
    budget.check();
    std::vector<std::uint64_t> nearest = above[i];
    const auto is_near = [&](std::size_t j) { return (nearest[j / 64] >> j % 64 & 1) != 0; };
    for (std::size_t j = 0; j < games.size(); ++j) {
      if (!is_near(j)) continue;
      for (std::size_t word = 0; word < words; ++word) nearest[word] &= ~above[j][word];
    }
    for (std::size_t j = 0; j < games.size(); ++j) {
      if (!is_near(j)) continue;
      charge.add(2 * sizeof(edges[0]));
      edges.emplace_back(i, j);
    }
  }
  return edges;
}

}  // namespace sente
