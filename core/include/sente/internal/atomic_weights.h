// The atomic weight calculus of Winning Ways, chapter 7.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "sente/internal/arithmetic.h"
#include "sente/internal/charge.h"

namespace sente::internal {

// It remembers the weights that it has found. For one thread.
class AtomicWeights {
 public:
  explicit AtomicWeights(Arithmetic& arithmetic)
      : arithmetic_(arithmetic), charge_(arithmetic.budget()) {}

  // Gives nothing for a game that is not dicotic.
  std::optional<Value> of(Value game);

 private:
  std::optional<Value> from_options(Value game);
  Value remote_star(Value game);
  Dyadic greatest_integer_below(const Options& games);

  Arithmetic& arithmetic_;
  Charge charge_;
  std::unordered_map<std::uint32_t, std::optional<Value>> known_;
};

}  // namespace sente::internal
