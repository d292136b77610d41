// Orderly generation, after Read and Faradžev.
//
// A numbered graph has a code: for each vertex in turn, whether it is joined to vertex 0, 1, ... up
// to the one before it. Of all numberings of a graph, the one with the greatest code is canonical.
// Without its last vertex a canonical graph is canonical still, as its code is then a prefix. So
// adding a vertex in every way, and keeping the canonical results, gives each graph exactly once.
// In a connected canonical graph each vertex but the first is joined to an earlier one, since a
// later vertex that is would otherwise give a greater code in its place.
#include <array>
#include <bit>

#include "census/enumerations.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

class OrderlyGraphs {
 public:
  OrderlyGraphs(int vertices, bool only_connected)
      : vertices_(vertices), least_code_(only_connected ? 1 : 0) {}

  std::optional<Family::Member> operator()(const Budget& budget) {
    while (last_ >= 0) {
      poll(budget);
      if (next_code_[last_] > greatest_code()) {
        --last_;
        continue;
      }
      join_last(next_code_[last_]++);
      if (has_greater_code(0, (Vertices{2} << last_) - 1)) continue;
      if (last_ + 1 == vertices_) return Family::Member{graph6()};
      next_code_[++last_] = least_code_;
    }
    return std::nullopt;
  }

 private:
  using Vertices = std::uint32_t;

  bool joins(int a, int b) const { return (neighbours_[a] >> b & 1) != 0; }

  // With any greater one, exchanging the last two vertices would give a greater code.
  std::uint32_t greatest_code() const { return last_ == 0 ? 0 : 2 * next_code_[last_ - 1] - 1; }

  // Vertex 0 has the highest bit of the code.
  void join_last(std::uint32_t code) {
    neighbours_[last_] = 0;
    for (int v = 0; v < last_; ++v) {
      const Vertices bit = code >> (last_ - 1 - v) & 1;
      neighbours_[v] = (neighbours_[v] & ((Vertices{1} << last_) - 1)) | bit << last_;
      neighbours_[last_] |= bit << v;
    }
  }

  // The first `placed` vertices of `order_` give the same code so far as the numbering in hand.
  bool has_greater_code(int placed, Vertices unplaced) {
    Vertices ties = unplaced;
    for (int earlier = 0; earlier < placed && ties != 0; ++earlier) {
      const Vertices joined = ties & neighbours_[order_[earlier]];
      if (joins(placed, earlier)) {
        ties = joined;
      } else if (joined != 0) {
        return true;
      }
    }
    while (ties != 0) {
      const int vertex = order_[placed] = std::countr_zero(ties);
      if (has_greater_code(placed + 1, unplaced & ~(Vertices{1} << vertex))) return true;
      ties &= ~twins_of(vertex, ties);
    }
    return false;
  }

  // Exchanging twins is an automorphism, so one of them stands for all. A vertex is its own twin.
  Vertices twins_of(int vertex, Vertices among) const {
    Vertices twins = 0;
    for (; among != 0; among &= among - 1) {
      const int other = std::countr_zero(among);
      const Vertices both = Vertices{1} << vertex | Vertices{1} << other;
      if (((neighbours_[vertex] ^ neighbours_[other]) & ~both) == 0) twins |= Vertices{1} << other;
    }
    return twins;
  }

  std::string graph6() const {
    constexpr int kBitsInLetter = 6;
    std::string text = "g6:" + std::string(1, static_cast<char>('?' + vertices_));
    for (int to = 1, bit = 0; to < vertices_; ++to) {
      for (int from = 0; from < to; ++from, bit = (bit + 1) % kBitsInLetter) {
        if (bit == 0) text += '?';
        if (joins(from, to)) text.back() = static_cast<char>(text.back() + (32 >> bit));
      }
    }
    return text;
  }

  int vertices_;
  std::uint32_t least_code_;
  int last_ = 0;  // The vertex that is being joined to the earlier ones.
  std::array<std::uint32_t, kMostGraphVertices> next_code_{};
  std::array<Vertices, kMostGraphVertices> neighbours_{};
  std::array<int, kMostGraphVertices + 1> order_{};
};

}  // namespace

Enumeration enumerate_graphs(int vertices, bool only_connected) {
  return OrderlyGraphs(vertices, only_connected);
}

}  // namespace sente::internal
