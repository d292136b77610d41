// Shares time out among the cuts of one position (see kept_cuts.h). It changes no answer.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "sente/internal/parallel/worker.h"

namespace sente::internal {

class CutTrials {
 public:
  // `lead` is a guess at what the hero has in hand after the cut, in kMoveWorth, and `size` is the
  // complexity of the side that is evaluated. Trials are numbered from 0 as they are added.
  void add(int lead, int size);

  // Goes on with the trials, the most promising for longest, until they have taken `allowance`
  // nodes in all. Gives the first for which `hero_wins`.
  std::optional<std::size_t> run(Worker& worker, std::uint64_t allowance,
                                 absl::FunctionRef<bool(std::size_t)> hero_wins);

 private:
  struct Trial {
    std::size_t number;
    int promise;
    std::uint64_t nodes = 0;
  };

  std::vector<Trial> open_;  // By falling promise.
  std::size_t added_ = 0;
  std::uint64_t wasted_ = 0;  // The nodes of those that the hero has lost.
};

// The positions that cuts have settled, which a certificate's writer asks about. It is a hint, so
// hashes are enough. Safe from any thread.
class CutRecord {
 public:
  void add(std::uint64_t hash);
  bool has(std::uint64_t hash) const;

 private:
  mutable std::mutex mutex_;
  std::set<std::uint64_t> hashes_;
};

// The first of `count` tests that is found to hold, if each gets twice as long in each round.
std::optional<std::size_t> first_to_hold(Worker& worker, std::size_t count,
                                         absl::FunctionRef<bool(std::size_t)> holds);

}  // namespace sente::internal
