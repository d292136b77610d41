#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sente/internal/value.h"

namespace sente::internal {

class Lore;
class TableMemory;

// A table whose costly entries go into checkpoints. Its entries must be true whatever the question,
// and mean the same in any process, but for one value of the store.
struct SavedTable {
  using Entry = std::span<std::uint64_t>;

  TableMemory* memory;
  // These read and replace that value, if the entries have one.
  Value (*value_in)(Entry entry) = [](Entry /*entry*/) { return kZero; };
  void (*set_value)(Entry entry, Value value) = [](Entry /*entry*/, Value /*value*/) {};
};

// What a checkpoint keeps of one ruleset's engines.
struct SavedEngine {
  std::vector<SavedTable> tables{};
  Lore* lore = nullptr;
};

}  // namespace sente::internal
