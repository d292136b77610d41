// Means and temperatures in fixed point, for the search's inner loops.
#pragma once

#include <atomic>
#include <bit>
#include <cstdint>

#include "sente/internal/arithmetic.h"

namespace sente::internal {

// Of a node, in units of 1/kOne. A number has temperature 0 here.
struct Thermal {
  std::int32_t mean;
  std::int32_t temperature;

  // Otherwise fixed point cannot hold them, and neither field means anything.
  bool is_exact() const { return temperature >= 0; }
};

// Flipped in a node's copy, so that zero can stand for "not yet known".
inline constexpr std::uint64_t kThermalFlip = std::bit_cast<std::uint64_t>(Thermal{0, INT32_MIN});

Thermal compute_thermal(Arithmetic& arithmetic, Value g);

inline Thermal node_thermal(Arithmetic& arithmetic, Value g) {
  const std::uint64_t known = arithmetic.node(g).thermal.load(std::memory_order_relaxed);
  return known != 0 ? std::bit_cast<Thermal>(known ^ kThermalFlip) : compute_thermal(arithmetic, g);
}

}  // namespace sente::internal
