// Numbers a graph's vertices so that isomorphic graphs nearly always come out the same.
//
// It refines the vertices' colours by their neighbours' until they settle, then singles out one of
// the first vertices that still tie, and so on. That is one branch of nauty's search, and gives a
// canonical form whenever tied vertices are alike under an automorphism. It is sound regardless, as
// the result is always a renumbering: hashes choose the order, and identify nothing.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>

namespace sente {

template <std::size_t N>
using VertexColours = std::array<std::uint32_t, N>;

// The new number of each of the first `count` vertices. spread(colours, sums) adds to each vertex's
// sum something that depends only on its edges and on its neighbours' colours.
template <std::size_t N, class Spread>
std::array<std::uint8_t, N> label_vertices(int count, VertexColours<N> colours, Spread spread) {
  static_assert(N <= 256 && N % 4 == 0);
  const auto scramble = [](std::uint32_t x) {
    x = (x ^ x >> 15) * 0x2c1b3c6d + 0x9e3779b9;
    return ((x ^ x >> 13) * 0x297a2d39) >> 1;
  };
  for (int v = 0; v < count; ++v) colours[v] = scramble(colours[v]);
  std::fill(colours.begin() + count, colours.end(), INT32_MAX);
  // A fixed length compiles to a few vector instructions.
  const int compared = N <= 32 ? static_cast<int>(N) : (count + 3) / 4 * 4;
  std::array<std::uint8_t, N> ranks{};
  for (int round = 0, before = 0; round <= 2 * count; ++round) {
    // Ranking is quadratic, so a large graph that settles slowly is ranked less often.
    for (int pass = 0; pass <= std::min(round, count / 8); ++pass) {
      VertexColours<N> sums{};
      spread(colours, sums);
      for (int v = 0; v < count; ++v) colours[v] = scramble(colours[v] * 0x85ebca6b + sums[v]);
    }
    std::bitset<N> taken;
    int classes = 0;
    int tied = -1;
    for (int v = 0; v < count; ++v) {
      const auto colour = static_cast<std::int32_t>(colours[v]);
      int rank = 0;
      for (int u = 0; u < compared; ++u) rank += static_cast<std::int32_t>(colours[u]) < colour;
      ranks[v] = static_cast<std::uint8_t>(rank);
      if (!taken[rank]) {
        ++classes;
      } else if (tied < 0 || rank < ranks[tied]) {
        tied = v;
      }
      taken[rank] = true;
    }
    if (tied < 0) return ranks;
    if (classes <= before) {
      colours[tied] = scramble(colours[tied]);
      ++classes;
    }
    before = classes;
  }
  // Hashes kept colliding. Tied vertices take the numbers that their rank leaves free.
  std::array<std::uint8_t, N> seen{};
  for (int v = 0; v < count; ++v) ranks[v] = static_cast<std::uint8_t>(ranks[v] + seen[ranks[v]]++);
  return ranks;
}

}  // namespace sente
