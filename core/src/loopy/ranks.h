#pragma once

#include <absl/container/flat_hash_map.h>

#include <span>

#include "loopy/pool.h"

namespace sente::internal::loopy {

// An order on all that some nodes reach, which depends on their graphs and not on their addresses.
// Short games come first, in the order in which they print, and are not looked into.
class Ranks {
 public:
  // If `whole`, only nodes that unfold to the same tree tie. Otherwise it is enough that no two
  // options of one node do.
  Ranks(Pool& pool, std::span<const Node* const> roots, bool whole);

  std::uint32_t operator[](const Node* node) const { return ranks_.at(node); }
  Options sorted(Options nodes) const;

 private:
  Charge charge_;
  absl::flat_hash_map<const Node*, std::uint32_t> ranks_;
};

}  // namespace sente::internal::loopy
