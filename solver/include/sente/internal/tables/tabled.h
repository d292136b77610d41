// Looking a value or a nimber up, and computing it if it is not there.
#pragma once

#include <cstdint>

#include "sente/internal/parallel/worker.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/hook_defaults.h"
#include "sente/internal/shared_table.h"

namespace sente::internal {

// A lost value costs a whole subtree, so its table grows early.
inline constexpr TablePolicy kValueTablePolicy{.evictions_to_grow = 1.0 / 32};

// What `tabled` gives if it left the position to another worker. No value or nimber is this word.
inline constexpr std::uint64_t kPutOff = UINT64_MAX;

template <class Table, class Compute>
[[gnu::noinline]] std::uint64_t compute_into(Table& table, Budget& budget, Worker& worker,
                                             const typename Table::Key& key, When when,
                                             Compute compute) {
  if (when == When::kUnlessBusy && worker.is_busy(key.hash())) return kPutOff;
  const Worker::Claim claim(worker, key.hash());
  const std::uint64_t start = worker.nodes();
  const std::uint64_t word = recurse(budget, compute);
  table.insert(key, word, worker.nodes() - start);
  return word;
}

// What the table holds for the key, or else what `compute` gives, which it then holds.
template <class Table, class Compute>
[[gnu::always_inline]] inline std::uint64_t tabled(Table& table, Budget& budget, Worker& worker,
                                                   const typename Table::Key& key, When when,
                                                   Compute compute) {
  worker.visit();
  if (const auto known = table.find(key)) return *known;
  return compute_into(table, budget, worker, key, when, compute);
}

}  // namespace sente::internal
