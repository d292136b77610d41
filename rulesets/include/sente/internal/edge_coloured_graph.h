// A graph whose edges are Left's, Right's or either's. sente/graph.h describes the operations.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sente/internal/bit_graph.h"

namespace sente::internal {

template <class Word>
class EdgeColouredGraph : public BitGraph<Word> {
  using Plain = BitGraph<Word>;

 public:
  using Plain::kCapacity;
  using Plain::neighbours;
  using Vertices = typename Plain::Vertices;

  friend bool operator==(const EdgeColouredGraph&, const EdgeColouredGraph&) = default;

  Vertices neighbours(int vertex, Player player) const {
    return neighbours(vertex) - barred_[player][vertex];
  }
  EdgeColouredGraph recoloured(int from, int to, Player owner) const {
    EdgeColouredGraph graph = *this;
    for (const Player player : kPlayers) graph.set_barred(from, to, player, player != owner);
    return graph;
  }

  EdgeColouredGraph only(Vertices set) const { return with(Plain::only(set)); }
  EdgeColouredGraph without(Vertices set) const { return with(Plain::without(set)); }
  EdgeColouredGraph closed_to(Player player, Vertices set) const {
    return with(Plain::closed_to(player, set));
  }
  EdgeColouredGraph opened_to(Player player, Vertices set) const {
    return with(Plain::opened_to(player, set));
  }
  EdgeColouredGraph without_edges(Vertices some, Vertices others) const {
    return with(Plain::without_edges(some, others));
  }

  template <class To>
  EdgeColouredGraph<To> compacted() const;
  Normal<EdgeColouredGraph> normal(bool swap_negates) const;

 private:
  template <class Other>
  friend class EdgeColouredGraph;
  using Numbers = std::array<std::uint8_t, kCapacity>;

  EdgeColouredGraph with(const Plain& plain) const {
    EdgeColouredGraph graph = *this;
    static_cast<Plain&>(graph) = plain;
    return graph;
  }
  void set_barred(int from, int to, Player player, bool barred) {
    auto& rows = barred_[player];
    rows[from] = barred ? rows[from] | Plain::vertex(to) : rows[from] - Plain::vertex(to);
    rows[to] = barred ? rows[to] | Plain::vertex(from) : rows[to] - Plain::vertex(from);
  }
  template <class To>
  EdgeColouredGraph<To> renumbered(const Numbers& numbers, bool swapped) const;
  EdgeColouredGraph labelled(bool swapped) const;

  // For each vertex, the other ends of the edges that the player may not use.
  struct Barred {
    friend bool operator==(const Barred&, const Barred&) = default;
    auto& operator[](Player player) { return rows[static_cast<int>(player)]; }
    const auto& operator[](Player player) const { return rows[static_cast<int>(player)]; }

    std::array<std::array<Vertices, kCapacity>, 2> rows{};
  } barred_;
};

// As for BitGraph.
template <class Word>
PerPlayer<VertexSet<Word>> read_into(EdgeColouredGraph<Word>& graph, std::string_view text,
                                     std::string_view vertex_marks);
template <class Word>
GraphDescription describe(const EdgeColouredGraph<Word>& graph);
template <class Word>
std::string name_difference(const EdgeColouredGraph<Word>& from,
                            std::span<const EdgeColouredGraph<Word>> to);

}  // namespace sente::internal
