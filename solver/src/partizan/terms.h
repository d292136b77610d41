// A sum that is not added up: large components, values, and a number.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sente/internal/atomic_weights.h"
#include "sente/internal/partizan/any_parts.h"
#include "sente/internal/rules/engine_settings.h"

namespace sente::internal {

// Both lists are sorted, so that equal terms stand together and equal sums look alike.
struct Terms {
  std::span<Part*> parts;          // The hardest first.
  std::span<std::uint32_t> nodes;  // Of the values, none of which is a number.
  Offset offset = 0;
};

// Negative if `a` comes first, and 0 if the two have one normal form.
int compare_parts(const Part& a, const Part& b);

// Which term a move is played in. Both are -1 for a move in the number.
struct Place {
  std::int32_t part = -1;
  std::int32_t node = -1;
};

// What the network is told of a value.
struct ValueTraits {
  std::uint32_t fingerprint = 0;  // A hash of its form, the same in every process.
  float mean = 0;
  float temperature = 0;
  float weight_mean = 0;
  std::optional<Value> weight;  // Its atomic weight, if it is dicotic.
};

// Builds sums, and decides those that need no search. For one worker.
class TermAlgebra {
 public:
  TermAlgebra(Arithmetic& arithmetic, const EngineSettings& settings, Scratch& scratch);

  // The sum with the term at `place` replaced by the pieces.
  Terms replace(const Terms& terms, Place place, const Pieces& pieces);
  // Whether the mover wins, if that is plain.
  std::optional<bool> decide(const Terms& terms, Player mover);
  ValueTraits traits(std::uint32_t node);

 private:
  struct Merger {
    std::uint64_t pair = 0;
    std::optional<Value> sum;
  };

  void add_part(Terms& terms, Part* part) const;
  void add_value(Terms& terms, Value value);
  std::optional<Value> merged(std::uint32_t g, std::uint32_t h);
  std::optional<Value> simpler_sum(Value g, Value h);
  std::optional<bool> by_atomic_weight(const Terms& terms, Player mover);
  std::optional<bool> by_bounds(const Terms& terms, Player mover);

  Arithmetic& arithmetic_;
  const EngineSettings& settings_;
  Scratch& scratch_;
  Charge charge_;
  AtomicWeights weights_;
  absl::flat_hash_map<std::uint32_t, ValueTraits> traits_;
  std::vector<Merger> mergers_;  // A direct-mapped cache.
};

}  // namespace sente::internal
