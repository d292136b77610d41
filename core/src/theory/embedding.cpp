// Element j becomes {*i for each i <= j | -1}. Nimbers are confused with each other, so one such
// game is at most another just if its Left options are among the other's.
#include "sente/embedding.h"

#include <array>
#include <bitset>
#include <string>

#include "sente/error.h"

namespace sente {

std::vector<Game> embed(GameStore& store, std::size_t count,
                        std::span<const std::pair<std::size_t, std::size_t>> pairs) {
  if (count > kMaxEmbedded) {
    throw LimitError(LimitError::Kind::kSize, "a partial order may have at most " +
                                                  std::to_string(kMaxEmbedded) + " elements");
  }
  std::vector<std::bitset<kMaxEmbedded>> below(count);
  for (const auto& [low, high] : pairs) {
    if (low >= count || high >= count) throw InputError("a pair names no element of the order");
    below[high].set(low);
  }
  for (std::size_t middle = 0; middle < count; ++middle) {
    for (auto& set : below) {
      if (set[middle]) set |= below[middle];
    }
  }
  std::vector<Game> games;
  for (std::size_t j = 0; j < count; ++j) {
    if (below[j][j]) {
      throw InputError("this is no partial order: element " + std::to_string(j + 1) +
                       " is less than itself, by way of a cycle");
    }
    below[j].set(j);
    std::vector<Game> options;
    for (std::size_t i = 0; i < count; ++i) {
      if (below[j][i]) options.push_back(store.nimber(i));
    }
    games.push_back(store.game(options, std::array{store.number(-1)}));
  }
  for (std::size_t j = 0; j < count; ++j) {
    store.budget().check();
    for (std::size_t i = 0; i < count; ++i) {
      if ((games[i] <= games[j]) != below[j][i])
        throw Error("the games are not in the given order; the fault is in sente");
    }
  }
  return games;
}

}  // namespace sente
