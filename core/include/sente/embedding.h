// Games that are ordered as a given finite partial order is.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "sente/game.h"

namespace sente {

inline constexpr std::size_t kMaxEmbedded = 200;

// One game for each of `count` elements. Each pair (i, j) says that i < j, and games[i] < games[j]
// just if that follows from the pairs. Throws InputError if they have a cycle or name no element,
// and LimitError for more than kMaxEmbedded elements.
std::vector<Game> embed(GameStore& store, std::size_t count,
                        std::span<const std::pair<std::size_t, std::size_t>> pairs);

}  // namespace sente
