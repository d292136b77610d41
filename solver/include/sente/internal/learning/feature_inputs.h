// Which rows of the network a position's features pick.
#pragma once

#include <cstdint>

#include "sente/internal/learning/network.h"
#include "sente/internal/rules/features.h"

namespace sente::internal {

// The first rows are for what a byte means wherever it stands. Then come the searches' own inputs,
// and then a row for each value of the byte in each place.
inline constexpr std::uint32_t kFirstSearchRow = 256;
inline constexpr std::uint32_t kFirstPlaceRow = 4096;

// Adds the inputs that turn the features `before` into `after`. Either may be null, for none.
void add_changes(FeatureLayout layout, const std::uint8_t* before, const std::uint8_t* after,
                 Inputs& inputs);

}  // namespace sente::internal
