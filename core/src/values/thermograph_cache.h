#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <memory>
#include <mutex>

#include "sente/dyadic.h"
#include "sente/internal/arithmetic.h"
#include "sente/internal/charge.h"
#include "sente/player.h"
#include "values/walls.h"

namespace sente::internal {

// The thermograph of a node from temperature 0 up, where it moves with the node's offset.
struct NodeThermograph {
  PerPlayer<Wall<Dyadic>> walls;
  Dyadic temperature;
  Dyadic mean;
};

class ThermographCache {
 public:
  explicit ThermographCache(Arithmetic& arithmetic);

  // Of g's node: add g.offset to the mean and the walls.
  const NodeThermograph& of_node(Value g);

 private:
  NodeThermograph compute(const Node& node);

  Arithmetic& arithmetic_;
  const NodeThermograph mast_;
  std::mutex mutex_;
  Charge charge_;
  absl::flat_hash_map<std::uint32_t, std::unique_ptr<NodeThermograph>> known_;
};

}  // namespace sente::internal
