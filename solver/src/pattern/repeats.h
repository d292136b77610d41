// Periods in a list of terms, which are numbered from 0.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "sente/budget.h"
#include "sente/game.h"
#include "tables/charged_vector.h"

namespace sente::internal {

// Terms as numbers, which are equal exactly if the terms are.
using Labels = ChargedVector<std::uint32_t>;

struct Repeat {
  std::size_t period;
  std::size_t start;
};

Labels labels_of(std::span<const Game> terms, Budget& budget);

// The repeat that explains the terms from the fewest of them, if it has enough evidence. It must
// cover at least half of the terms, and predict a whole period and at least four terms.
std::optional<Repeat> likely_repeat(std::span<const std::uint32_t> labels, Budget& budget);
// The same, with a saltus that may be 0. A saltus that is no number is sought only in small games.
std::optional<Repeat> likely_repeat(std::span<const Game> terms, Budget& budget);
std::optional<Repeat> likely_repeat_of_nimbers(std::span<const std::uint32_t> nimbers,
                                               Budget& budget);

// The least period with which the last `length` terms repeat, from the earliest start.
std::optional<Repeat> repeated_window(std::span<const std::uint32_t> labels, std::uint64_t length,
                                      Budget& budget);

// The least period and start of terms that are known to have this repeat for ever. They must reach
// the end of its first period.
Repeat tightened(std::span<const std::uint32_t> labels, Repeat repeat);

}  // namespace sente::internal
