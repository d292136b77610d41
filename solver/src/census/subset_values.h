// The value of every subset of a board's cells, for a game whose moves only remove cells.
//
// A subset is its own index, so an option needs no splitting, no move to the corner and no hashing.
// Only a connected subset is worked out from its options. Any other is its first region plus the
// rest, which is sound because such a game's cells interact only through their sides. One slot
// serves a subset and its mirror images. A slot holds the bits of the subset that its place does
// not tell, so a value can be lost, and then computed again, but never taken for another's.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "census/cell_maps.h"
#include "sente/internal/arithmetic.h"
#include "sente/internal/census/census.h"
#include "sente/internal/region.h"
#include "sente/internal/rules/any_rules.h"

namespace sente::internal {

class SubsetValues {
 public:
  using Cells = std::uint64_t;
  // For a position with a move that does more than remove cells.
  using Fallback = std::function<Value(Cells)>;
  // Takes the least of some mirror images, how many symmetries leave it as it is, and its value.
  using Visit = std::function<void(Cells, int, Value)>;

  // Whether the budget has room for enough slots.
  static bool fits(int cells, const Budget& budget);

  SubsetValues(Arithmetic& arithmetic, const AnyRules& rules, int rows, int columns,
               const std::vector<CellMap>& maps);

  // Visits the classes whose least member is in [begin, end). Safe on many threads at once.
  void for_each_class(Cells begin, Cells end, const Fallback& fallback, const Visit& visit);

  // The journal has the connected subsets that have been worked out.
  void keep_journal() { keeps_journal_ = true; }
  std::vector<NumberedValue> read_journal();
  // For the least of its class. A connected one does not give way to one that is not.
  void remember(Cells cells, Value value, bool connected) const;

 private:
  template <std::size_t kImages>
  class Walk;

  std::atomic<std::uint64_t>& slot_of(Cells cells) const;
  std::uint64_t tag_of(Cells cells) const;

  Arithmetic& arithmetic_;
  const AnyRules& rules_;
  int rows_;
  int columns_;
  Cells first_column_ = 0;
  std::size_t image_count_;
  std::size_t stride_;
  std::vector<Cells> images_;  // By byte of a subset, then by that byte's bits, then by symmetry.
  int slot_bits_;
  Region slots_;
  bool keeps_journal_ = false;
  std::mutex journaling_;
  std::vector<NumberedValue> journal_;
};

}  // namespace sente::internal
