// What the search of sums, which is compiled once, needs from one type of position.
#pragma once

#include <cstdint>
#include <optional>

#include "sente/internal/parallel/worker.h"
#include "sente/internal/partizan/scratch.h"
#include "sente/internal/rules/features.h"
#include "sente/internal/shared_table.h"
#include "sente/internal/small_vector.h"
#include "sente/internal/value.h"

namespace sente::internal {

class AnyParts;

// A lost name strands every entry that has it, so these tables grow early.
inline constexpr TablePolicy kNameTablePolicy{.evictions_to_grow = 1.0 / 64};

// A position's bytes, padded with zeros.
using Words = const std::uint64_t*;

// A component that is too large to evaluate.
struct Part {
  AnyParts* type;
  Words position;  // Where it stands on the board, which is how the network knows it.
  Words normal;
  Bounds bounds;
  int complexity;
  bool negated;
  // The features and the name are filled in on first use.
  std::uint8_t* features;
  bool has_features = false;
  std::uint32_t name = 0;
};

// The components of a position.
struct Pieces {
  SmallVector<Part*, 8> parts;
  SmallVector<Value, 8> values;
  // The complexity of one that should have been evaluated, but took too long.
  std::optional<int> too_hard;
};

// Which components are evaluated.
struct Smallness {
  int complexity;
  std::uint64_t nodes;  // The most that one may take.
};

struct ListedOption {
  Words summands;
  std::uint32_t count;
  int promise;
};
using ListedOptions = SmallVector<ListedOption, 128>;

// The question whether `mover`, moving first, wins normal + rest.
struct SumKey {
  Words normal;
  // If `rest_is_named`, its node is no node of the store, but the name of a list of summands.
  Value rest;
  Player mover;
  bool rest_is_named;
};

class AnyParts {
 public:
  struct Traits {
    int narrower_types;
    std::uint32_t words;
    FeatureLayout features;
    bool has_bounds;
    bool has_rank;
  };

  explicit AnyParts(Traits traits) : traits_(traits) {}
  virtual ~AnyParts() = default;

  const Traits& traits() const { return traits_; }

  // The rank hook gives the promise if `ranked`, and otherwise it is 0.
  virtual void options(Worker& worker, Words position, Player player, bool ranked, Scratch& scratch,
                       ListedOptions& options) = 0;
  virtual void split(Worker& worker, Words summands, std::uint32_t count, Smallness small,
                     Scratch& scratch, Pieces& pieces) = 0;
  virtual void features(Words position, std::uint8_t* out) const = 0;
  virtual std::optional<Value> known_value(Words normal, int complexity) const = 0;

  // Returns the key's hash.
  virtual std::uint64_t prefetch(const SumKey& key) const = 0;
  virtual std::optional<bool> find(const SumKey& key) const = 0;
  virtual void insert(const SumKey& key, bool wins, std::uint64_t effort) = 0;

  // 0 if it has none.
  virtual std::uint32_t name_of(Words normal) const = 0;
  virtual void set_name(Words normal, std::uint32_t name) = 0;

 private:
  Traits traits_;
};

}  // namespace sente::internal
