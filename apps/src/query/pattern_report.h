// The names that `sente pattern` gives to what it finds, and its JSON.
#pragma once

#include <array>
#include <string_view>

#include "io/json.h"
#include "sente/notation.h"
#include "sente/pattern.h"

namespace sente::app {

struct QuantityName {
  std::string_view name;
  std::string_view heading;
  Quantity quantity;
};
inline constexpr std::array<QuantityName, 7> kQuantityNames{{
    {"outcome", "outcome", Quantity::kOutcome},
    {"nimber", "nimber", Quantity::kNimber},
    {"value", "value", Quantity::kValue},
    {"reduced", "reduced", Quantity::kReduced},
    {"cooled", "cooled", Quantity::kCooled},
    {"mean", "mean", Quantity::kMean},
    {"atomic_weight", "weight", Quantity::kAtomicWeight},
}};

const QuantityName& quantity_name(Quantity quantity);
// Throws InputError.
Quantity read_quantity(std::string_view name);
const char* status_of(const Pattern& pattern);

Json finding_for_program(const Finding& finding, const Dyadic& cooling, Notation notation);

}  // namespace sente::app
