// Patterns in the single heaps of a game with a code, from its sequence or its misère quotient.
#pragma once

#include <optional>
#include <vector>

#include "sente/pattern.h"

namespace sente::internal {

// The outcomes' finding and the nimbers'.
std::vector<Finding> nimber_findings(GameStore& store, const Family& heaps,
                                     const PatternOptions& options, int threads);

// Nothing unless a quotient with a period is soon found.
std::optional<Pattern> proved_misere_outcomes(const Family& heaps, Budget& budget);

}  // namespace sente::internal
