// What an entry of a ProofTable holds beside its position.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "sente/internal/value.h"

namespace sente::internal {

// The last word of an entry. Before it comes the position, and in a point its offset.
struct ProofTail {
  std::uint32_t data;
  std::uint32_t mover : 1;  // Below the node, so that the half is a small number and packs well.
  std::uint32_t node : 31;

  static ProofTail of(std::uint64_t word) { return std::bit_cast<ProofTail>(word); }
  std::uint64_t word() const { return std::bit_cast<std::uint64_t>(*this); }
};

// The offsets, in the mover's favour, at which the mover is known to lose and to win.
struct ProofRange {
  // They are multiples of kStep, and less than kFar of those. Any other has an entry to itself.
  static constexpr int kStep = kOne / 256;
  static constexpr int kFar = INT16_MAX;

  std::int16_t loses_to = -kFar;
  std::int16_t wins_from = kFar;

  static bool can_hold(Offset offset) {
    return offset % kStep == 0 && offset / kStep < kFar && offset / kStep > -kFar;
  }
  static ProofRange of(std::uint64_t data) {
    return std::bit_cast<ProofRange>(static_cast<std::uint32_t>(data));
  }
  std::uint32_t data() const { return std::bit_cast<std::uint32_t>(*this); }

  void add(int lead, bool wins) {
    const auto steps = static_cast<std::int16_t>(lead);
    if (wins) {
      wins_from = std::min(wins_from, steps);
    } else {
      loses_to = std::max(loses_to, steps);
    }
  }
};

}  // namespace sente::internal
