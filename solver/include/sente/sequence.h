// The nimbers of a heap game, heap by heap. docs/impartial.md describes the methods.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "sente/budget.h"
#include "sente/ruleset.h"
#include "sente/solver.h"

namespace sente {

// G(n + length) = G(n) + saltus for every n >= preperiod. The length and the preperiod are the
// least for which that holds.
struct Period {
  std::uint64_t length = 0;
  std::uint64_t preperiod = 0;
  std::uint64_t proved_at = 0;  // The last heap that the proof needs.
  std::uint64_t saltus = 0;     // Only a hexadecimal code or a repeating one can have one.
};

class Sequence {
 public:
  // Throws InputError unless the ruleset is an impartial heap game. `threads` is as in
  // SolverOptions. The budget must outlive the sequence.
  Sequence(const Ruleset& ruleset, Budget& budget, int threads = 0);
  Sequence(const Sequence&) = delete;
  Sequence& operator=(const Sequence&) = delete;
  ~Sequence();

  // Takes over the nimbers of heaps 0, 1, ... from an earlier run. It checks the last of them, and
  // throws Error if that does not follow from the others.
  void resume(std::span<const std::uint32_t> nimbers);
  // Throws LimitError if neither memory nor a period could ever reach this heap.
  void check_reach(std::uint64_t last) const;
  // Makes the nimbers of the heaps up to `last` known, by computing them or by proving a period.
  // If it throws LimitError or Interrupted, what was computed stays.
  void extend_to(std::uint64_t last);

  // The number of heaps computed, from heap 0. May be read from another thread at any time.
  std::uint64_t size() const;
  // Only a period that the nimbers in hand prove.
  std::optional<Period> period() const;
  // These throw Error for a heap whose nimber is not known yet, and LimitError if a saltus takes
  // the nimber past their type.
  std::uint32_t nimber(std::uint64_t heap) const;
  std::uint32_t max_nimber(std::uint64_t last) const;
  std::uint64_t nimber64(std::uint64_t heap) const;
  std::uint64_t max_nimber64(std::uint64_t last) const;

  // Checks the heaps up to `last` against the mex of the ruleset's own options.
  Verification verify(std::uint64_t last) const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace sente
