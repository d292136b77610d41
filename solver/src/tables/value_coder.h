// Values as bytes, for another store. Each node is written once, where it is first needed, so a
// decoder must be given the values in the order in which they were encoded. Stores hold these
// bytes, so their form must not change.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <vector>

#include "sente/game.h"
#include "sente/internal/value.h"
#include "sente/internal/wire.h"

namespace sente::internal {

// It never checks the budget, so it works after the time is up.
class ValueEncoder {
 public:
  ValueEncoder(GameStore& games, WireWriter& writer);
  void write(Value value);
  // About how much it holds, which is not charged to the budget.
  std::size_t bytes() const { return 24 * numbers_.size(); }

 private:
  void write_node(Value value);
  void write_reference(Value value);

  Arithmetic& arithmetic_;
  WireWriter& writer_;
  std::vector<Value> pending_;
  absl::flat_hash_map<std::uint32_t, std::uint32_t> numbers_{{0, 0}};
};

class ValueDecoder {
 public:
  ValueDecoder(GameStore& games, WireReader& reader) : games_(games), reader_(reader) {}
  Value read();

 private:
  Value read_reference();

  GameStore& games_;
  WireReader& reader_;
  std::vector<Value> nodes_{kZero};
};

}  // namespace sente::internal
