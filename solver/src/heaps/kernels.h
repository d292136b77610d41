// The two inner loops of the sparse-space method, for each vector width.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace sente::internal {

using SmallNimber = std::uint16_t;

// One bit for each heap of a block. The last word is only room for shifting.
inline constexpr std::size_t kBlockHeaps = 960;
struct alignas(64) BlockBits {
  std::array<std::uint64_t, kBlockHeaps / 64 + 1> words;
};

// A probe stands for one move in every heap n of a block: the move that leaves a fixed heap with
// this nimber, and the heap n - distance. Probes are grouped by the bit at which their run of
// heaps starts in a byte, so that a group needs just one shift.
struct Probe {
  SmallNimber nimber;
  std::uint16_t bytes_back;
};
struct Probes {
  void add(SmallNimber nimber, std::size_t distance) {
    by_shift[-distance % 8].push_back({nimber, static_cast<std::uint16_t>((distance + 7) / 8)});
    ++count;
  }

  std::array<std::vector<Probe>, 8> by_shift;
  std::size_t count = 0;
};

// A row of bits for each nimber, which tell the heaps that have it.
struct NimberRows {
  const unsigned char* at_block;  // In row 0, at the block's first heap.
  std::size_t stride;
};

struct Kernels {
  // Sets the bit of each heap in which one of the probes is a move to `target`.
  void (*cover)(NimberRows rows, const Probes& probes, unsigned target, BlockBits& covered);
  // The least a in [from, to) with nimbers[a] ^ nimbers[total - a] == target, or else `to`.
  std::size_t (*find_split)(const SmallNimber* nimbers, std::size_t total, std::size_t from,
                            std::size_t to, unsigned target);
};

// Those that this processor can run, slowest first. They give the same results.
std::vector<Kernels> available_kernels();

}  // namespace sente::internal
