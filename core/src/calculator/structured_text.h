// The texts that embed and uptimal read. Each function throws InputError.
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "sente/uptimal.h"

namespace sente::internal {

struct PartialOrder {
  std::size_t count = 0;
  std::vector<std::pair<std::size_t, std::size_t>> pairs{};
};

// As "a<b<d, a<c, e". The elements are numbered in the order of their first mention.
PartialOrder parse_partial_order(std::string_view text);

UptimalExpansion parse_uptimal(GameStore& store, std::string_view text);

}  // namespace sente::internal
