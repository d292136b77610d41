#pragma once

#include <cstddef>
#include <string>

#include "sente/loopy.h"
#include "sente/notation.h"

namespace sente::internal {

// The whole text of a Game or a LoopyGame, for a program to read back. A short one stays as people
// know it, and any other names each of its parts once.
template <class AnyGame>
std::string compact_text(const AnyGame& value) {
  constexpr std::size_t kLongestPlain = 200;
  const ShortText plain = to_short_string(value, kLongestPlain);
  return plain.shortened ? to_string(value, Notation::kShared) : plain.text;
}

}  // namespace sente::internal
