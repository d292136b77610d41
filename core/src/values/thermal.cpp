#include "sente/internal/thermal.h"

#include "values/thermograph_cache.h"

namespace sente::internal {

Thermal compute_thermal(Arithmetic& arithmetic, Value g) {
  const NodeThermograph& exact = arithmetic.thermographs().of_node(g);
  Thermal thermal{arithmetic.to_offset(exact.mean), arithmetic.to_offset(exact.temperature)};
  if (is_wide(thermal.mean | thermal.temperature)) thermal = {0, -1};
  arithmetic.node(g).thermal.store(std::bit_cast<std::uint64_t>(thermal) ^ kThermalFlip,
                                   std::memory_order_relaxed);
  return thermal;
}

}  // namespace sente::internal
