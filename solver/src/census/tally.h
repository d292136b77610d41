#pragma once

#include <absl/container/flat_hash_map.h>

#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/internal/census/census.h"
#include "sente/internal/charge.h"

namespace sente::internal {

// The counts of some parts of a census. Safe from any thread.
class Tally {
 public:
  Tally(GameStore& games, std::uint64_t parts)
      : games_(games), charge_(games.budget()), has_(parts, '0') {}

  bool has(std::uint64_t part) const;
  void add(std::uint64_t part, std::span<const ValueCount> counts);

  // For another rank or a later run. The two tallies must have no part in common.
  std::string encode() const;
  void add_encoded(std::string_view bytes);

  // Leaves it empty.
  std::vector<ValueCount> take();

 private:
  void add(std::string_view parts, std::span<const ValueCount> counts);

  GameStore& games_;
  mutable std::mutex mutex_;
  Charge charge_;
  std::string has_;  // '0' or '1' for each part.
  absl::flat_hash_map<std::uint64_t, ValueCount> counts_;
};

}  // namespace sente::internal
