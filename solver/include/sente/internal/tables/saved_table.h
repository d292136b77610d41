#pragma once

#include <cstdint>

namespace sente::internal {

class TableMemory;

// A table whose costly entries go into checkpoints. Its entries must be true whatever the question,
// and mean the same in any process, but for one value of the store.
struct SavedTable {
  // Where a part of that value lies: in which word from the entry's end, and from which bit.
  struct Field {
    std::uint8_t word = 0;  // 1 is the last, and 0 none.
    std::uint8_t shift = 0;
  };

  TableMemory* memory;
  Field node{};    // 31 bits.
  Field offset{};  // 32 bits.
};

}  // namespace sente::internal
