// The heap kit, for games whose position is the size of one heap.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sente/random.h"

namespace sente {

// Derive from this, and give `options`.
struct HeapRules {
  using Position = std::uint64_t;

  // "10", or the sum "3+5+10".
  static std::vector<Position> read(std::string_view text);
  static std::string print(Position heap) { return std::to_string(heap); }
  static Position generate(Random& random, int size) { return random.between(size / 2, size); }
};

}  // namespace sente
