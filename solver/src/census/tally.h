#pragma once

#include <absl/container/flat_hash_map.h>

#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/internal/census/census.h"
#include "sente/internal/charge.h"
#include "tables/value_coder.h"

namespace sente::internal {

// The counts of some parts of a census. Safe from any thread.
class Tally {
 public:
  Tally(GameStore& games, std::uint64_t parts)
      : games_(games), charge_(games.budget()), has_(parts, '0') {}

  bool has(std::uint64_t part) const;
  void add(std::uint64_t part, std::span<const ValueCount> counts);

  // Leaves the other empty.
  void absorb(Tally& other);

  // For another rank or a later run. A tally that has a part in common with this one is not added,
  // here or in `absorb`, as that part would count twice.
  void write(WireWriter& writer, ValueEncoder& values) const;
  void read(WireReader& reader, ValueDecoder& values);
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
