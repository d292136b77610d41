// Reduced canonical forms: of all the games that differ from a game by an infinitesimal, the
// simplest (Calistrate; Grossman and Siegel).
#pragma once

#include <cstdint>

#include "sente/internal/arithmetic.h"

namespace sente::internal {

class ReducedForms {
 public:
  explicit ReducedForms(Arithmetic& arithmetic);

  Value of(Value g);
  // How many followers of g are not numbers, with repeats. It stops at UINT32_MAX.
  std::uint32_t tree_size(Value g);

 private:
  enum Fact : std::uint8_t { kHeated, kFlattened, kTreeSize };

  template <class Compute>
  std::uint64_t cached(Value g, Fact fact, Compute compute);
  Value without_infinitesimals(Value g, Fact pass);

  Arithmetic& arithmetic_;
  SharedTable<2> known_;
};

}  // namespace sente::internal
