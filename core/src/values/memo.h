#pragma once

#include <absl/container/node_hash_map.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include "sente/game.h"
#include "sente/internal/charge.h"
#include "sente/internal/game_access.h"
#include "sente/internal/recursion.h"

namespace sente::internal {

// The same for games that differ by a number, and for no others.
inline std::uint32_t node_of(Game game) { return GameAccess::value(game).node; }
inline std::uint64_t word_of(Game game) { return GameAccess::value(game).word(); }

// One level of a recursion over a graph: each key is computed once, at any depth, within the
// budget. Results stay where they are.
template <class Key, class Result>
class Memo {
 public:
  explicit Memo(Budget& budget) : budget_(budget), charge_(budget) {}

  template <class Compute>
  const Result& get(const Key& key, Compute compute) {
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    Result result = recurse(budget_, compute);
    charge_.add(sizeof(Key) + sizeof(Result) + kOverhead);
    return known_.try_emplace(key, std::move(result)).first->second;
  }

  // Accounts for what the results hold on the heap.
  void charge(std::size_t bytes) { charge_.add(bytes); }

 private:
  static constexpr std::size_t kOverhead = 40;

  Budget& budget_;
  Charge charge_;
  absl::node_hash_map<Key, Result> known_;
};

}  // namespace sente::internal
