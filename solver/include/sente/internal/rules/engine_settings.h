#pragma once

#include <cstdint>

namespace sente::internal {

// None of these changes an answer. The tests and --verify switch them to take other paths.
struct EngineSettings {
  int workers = 1;
  // Whether values come from as few options as possible, or from all of them.
  bool lazy = true;
  // Components up to this complexity are evaluated, not searched. A long search adjusts it.
  int small = 13;
  // Whether a nimber may be found by ruling others out, or only as the mex of all the options.
  bool search_nimbers = true;
  bool use_bounds = true;
  bool use_relaxations = true;
  // Added to the complexity up to which the parts of a relaxation are evaluated.
  int extra_reach = 0;
  // If not 0, moves of nearly equal promise are shuffled by this seed.
  std::uint64_t shuffle = 0;

  // The ways to simplify or decide a sum without adding it up.
  bool use_merging = true;
  bool use_means = true;
  bool use_atomic_weights = true;
  // A search learns its move order once it has looked at about this many positions.
  std::uint64_t learns_after = 10'000;
  // A search by relaxations tries keeping to a cut in a position that has taken this many nodes.
  // It tries none before the worker has taken 25 times as many.
  std::uint64_t cuts_after = 20'000;
  // It first tries the reduced form of a value whose game tree is this large.
  std::uint32_t reduces_from = 2'000;
  // An option is evaluated for this many nodes before a search for stops tries to spare it.
  std::uint64_t stops_after = 1'000'000;
};

}  // namespace sente::internal
