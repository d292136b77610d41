#pragma once

#include <cstdint>

namespace sente::internal {

// None of these changes an answer.
struct EngineSettings {
  int workers = 1;
  bool lazy = true;
  // Components up to this complexity are never searched.
  int small = 13;
  // Otherwise every nimber is the mex of all the options.
  bool search_nimbers = true;
  bool use_bounds = true;
  bool use_relaxations = true;
  // Added to the complexity up to which the parts of a relaxation are evaluated.
  int extra_reach = 0;
  // If not 0, moves of nearly equal promise are shuffled by this seed.
  std::uint64_t shuffle = 0;
};

}  // namespace sente::internal
