// Proofs of arithmetic periods, G(n + p) = G(n) + s with s > 0, for take-and-break codes. They
// follow the idea of Austin's theorem for hexadecimal games, and hold for any saltus and for a
// repeating tail. docs/patterns.md gives the argument.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "heaps/code_moves.h"
#include "sente/budget.h"
#include "sente/sequence.h"

namespace sente::internal {

// The nimber of any heap, from those of the heaps up to the end of the first period. Throws
// LimitError past 2^64.
std::uint64_t nimber_by_period(std::span<const std::uint32_t> nimbers, const Period& period,
                               std::uint64_t heap);

struct SaltusProof {
  Period period;
  // A multiple of the period, over which the nimbers rise by a multiple of 2^low_bits. The proof
  // finds its moves in the `stride` heaps up to period.proved_at.
  std::uint64_t stride;
  int low_bits;
};

// The arithmetic period, if any, that the nimbers of heaps 0, 1, ... prove.
std::optional<SaltusProof> prove_saltus(const CodeMoves& code,
                                        std::span<const std::uint32_t> nimbers, Budget& budget);

// The heaps that some move to a lesser nimber leaves, from a heap past the proof.
std::vector<std::uint64_t> move_by_saltus(const CodeMoves& code,
                                          std::span<const std::uint32_t> nimbers,
                                          const SaltusProof& proof, std::uint64_t heap,
                                          std::uint64_t nimber, const Budget& budget);

}  // namespace sente::internal
