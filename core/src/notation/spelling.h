// The words and symbols of each notation.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "notation/uptimals.h"
#include "sente/dyadic.h"
#include "sente/notation.h"

namespace sente::internal {

struct Symbols {
  std::string_view open;
  std::string_view close;
  std::string_view plus_minus;
  std::string_view tiny;
  std::string_view miny;
  std::string_view end_tiny;
};
const Symbols& symbols_of(Notation notation);

std::string spell_bars(int count, Notation notation);
std::string spell_number(const Dyadic& x, Notation notation);

// Whether the notation writes x + `uptimal` without listing its options, and how.
bool has_spelling(const Dyadic& x, const Uptimal& uptimal, Notation notation);
std::string spell_uptimal(const Dyadic& x, const Uptimal& uptimal, Notation notation);

}  // namespace sente::internal
