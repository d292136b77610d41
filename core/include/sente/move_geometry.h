// Where a move falls on the diagram of the position that it is played in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace sente {

struct MoveGeometry {
  // The first five are what the player chooses, and the last two follow from the choice.
  enum class Role : std::uint8_t {
    kPlaced,  // A piece is put here.
    kPicked,  // It is taken, cut, coloured or followed.
    kFrom,    // A piece leaves.
    kTo,      // That piece arrives.
    kArrow,   // It is blocked after the piece has moved, as in Amazons.
    kRemoved,
    kChanged,
  };
  struct Touch {
    std::size_t index;  // In Diagram::sites, or in Diagram::edges.
    Role role;

    bool is_chosen() const { return role != Role::kRemoved && role != Role::kChanged; }
    friend bool operator==(Touch, Touch) = default;
  };
  // A straight line between sites, in their coordinates.
  struct Cut {
    double from_x;
    double from_y;
    double to_x;
    double to_y;
  };

  std::vector<Touch> sites{};  // A site may have two roles.
  std::vector<Touch> edges{};
  std::vector<Cut> cuts{};

  bool empty() const { return sites.empty() && edges.empty() && cuts.empty(); }
};

}  // namespace sente
