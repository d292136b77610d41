// The loopy values of all the nodes of a large graph.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/charge.h"
#include "sente/loopy.h"

namespace sente::internal {

// Left's moves from node n are targets[ends[2n]..ends[2n+1]), and Right's follow them.
struct MoveLists {
  std::span<const std::uint32_t> ends;
  std::span<const std::uint32_t> targets;

  std::uint32_t size() const { return static_cast<std::uint32_t>(ends.size() / 2); }
  std::span<const std::uint32_t> moves(std::uint32_t node, Player player) const {
    const std::size_t at = 2 * std::size_t{node} + (player == Player::kLeft ? 0 : 1);
    return targets.subspan(ends[at], ends[at + 1] - ends[at]);
  }
};

// Numbers each node's strongly connected component, so that no move raises the number.
std::vector<std::uint32_t> strong_components(const MoveLists& graph, Budget& budget);

struct Workers {
  int count = 1;
  // Calls work(0), ..., work(count - 1), perhaps at once. The work does not throw.
  std::function<void(const std::function<void(std::uint32_t)>& work)> run{};
};

class GraphValues {
 public:
  // A node that has no moves is worth given(node), if there is such a function and it is not null.
  GraphValues(GameStore& store, const MoveLists& graph, const Workers& workers = {},
              const std::function<const LoopyGame*(std::uint32_t)>& given = nullptr);

  LoopyGame operator[](std::uint32_t node) const;
  std::uint32_t component(std::uint32_t node) const { return components_[node]; }

 private:
  std::shared_ptr<loopy::Pool> pool_;
  Charge charge_;
  std::vector<std::uint32_t> components_;
  std::vector<PerPlayer<const loopy::Node*>> sides_;
};

inline constexpr const char* kNoStopperFound =
    "no stopper was found for a side of this value, so its text is one form among many; it still "
    "compares rightly";

// One side of a value as a graph, for pictures. Node 0 is the side itself. A short game is a leaf.
struct SideGraph {
  struct Vertex {
    std::string name;  // Empty unless it is short, or has a name such as 2over.
    PerPlayer<std::vector<std::size_t>> options;
  };
  std::vector<Vertex> vertices;
};
SideGraph graph_of_side(const LoopyGame& game, Player favoured);

}  // namespace sente::internal
