// Who wins the sums that have been searched. Safe from any thread.
//
// An entry's key is the hardest part, whole, and a name for the list of all the other terms. Names
// come from a counter, and each is given once, to one list or part that is compared whole. So a
// name identifies what it was given to. The tables of names may forget, which only strands some
// entries.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "partizan/terms.h"
#include "sente/internal/partizan/proof_table.h"

namespace sente::internal {

// Where the answer for one sum and mover is kept.
struct Slot {
  AnyParts* type;  // Null if the sum has only values.
  SumKey key;
  std::uint64_t hash;
};

class SumTable {
 public:
  explicit SumTable(Arithmetic& arithmetic);

  // Also starts to fetch the entry. Without `may_name` it gives nothing for a list that has no name
  // yet, as nothing is known of it. After 2^30 names it gives nothing for any new list.
  std::optional<Slot> slot_of(const Terms& terms, Player mover, bool may_name);
  std::optional<bool> find(const Slot& slot) const;
  void insert(const Slot& slot, bool wins, std::uint64_t effort);

 private:
  using Ids = SmallVector<std::uint32_t, 32>;

  // Each gives 0 for no name.
  std::uint32_t new_name();
  std::uint32_t name_of(Part& part, bool may_name);
  std::uint32_t name_of(const Ids& ids, bool may_name);

  Arithmetic& arithmetic_;
  SharedTable<3, 0xffffffff> lists_;
  ProofTable<std::uint8_t> only_values_;
  std::atomic<std::uint64_t> names_ = 0;
};

}  // namespace sente::internal
