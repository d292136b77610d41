#pragma once

#include <optional>

#include "surreal/normal_form.h"

namespace sente::internal {

// The axis of a variable, in the sense of factors.h, that a or b depends on and that their greatest
// common divisor provably does not. It is found cheaply or not at all.
std::optional<NormalForm> variable_not_in_gcd(const NormalForm& a, const NormalForm& b,
                                              Effort& effort);

}  // namespace sente::internal
