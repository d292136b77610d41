#include "geometry/choices.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <vector>

namespace sente::internal {
namespace {

using Role = MoveGeometry::Role;
using Touches = std::vector<MoveGeometry::Touch>;

// The sites or edges of which holds(mark before, mark after).
template <class Item>
Touches changes_where(const std::vector<Item>& items, const std::string& after, Role role,
                      const std::function<bool(char, char)>& holds) {
  Touches touches;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].mark != after[i] && holds(items[i].mark, after[i])) touches.push_back({i, role});
  }
  return touches;
}

bool is_any_change(char /*was*/, char /*is*/) { return true; }
bool has_gone(char /*was*/, char is) { return is == '#'; }

Touches joined_touches(Touches some, const Touches& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

// A piece that moved or was placed. In some games the pieces are nobody's, or all one player's.
Touches piece_touches(const Diagram& before, const Remains& remains, Player player) {
  for (const char piece : std::string(player == Player::kLeft ? "xeo" : "oex")) {
    const Touches from = changes_where(before.sites, remains.sites, Role::kFrom,
                                       [&](char was, char /*is*/) { return was == piece; });
    const Touches to =
        changes_where(before.sites, remains.sites, from.empty() ? Role::kPlaced : Role::kTo,
                      [&](char /*was*/, char is) { return is == piece; });
    if (!to.empty()) return joined_touches(from, to);
  }
  return {};
}

MoveGeometry choice_among_cells(const Diagram& before, const Remains& remains, Player player) {
  Touches touches = piece_touches(before, remains, player);
  if (!touches.empty() && touches.front().role == Role::kFrom) {
    const char piece = before.sites[touches.front().index].mark;
    return {joined_touches(
        touches, changes_where(before.sites, remains.sites, Role::kArrow, [&](char was, char is) {
          return is == '#' && (was == '.' || was == piece);
        }))};
  }
  if (!touches.empty()) return {touches};
  touches = changes_where(before.sites, remains.sites, Role::kPlaced,
                          [](char was, char /*is*/) { return was == '.'; });
  if (!touches.empty()) return {touches};
  return {changes_where(before.sites, remains.sites, Role::kPicked, is_any_change)};
}

// An edge from one site to the other: the first that is not the opponent's, if there is such.
Touches edge_between(const Diagram& diagram, std::size_t a, std::size_t b, Player player) {
  Touches found;
  for (std::size_t i = 0; i < diagram.edges.size(); ++i) {
    const auto [from, to, mark] = diagram.edges[i];
    if (!(from == a && to == b) && (diagram.is_directed || from != b || to != a)) continue;
    found = {{i, Role::kPicked}};
    if (mark != (player == Player::kLeft ? 'o' : 'x')) break;
  }
  return found;
}

MoveGeometry choice_in_graph(const Diagram& before, const Remains& remains, Player player) {
  const Touches gone = changes_where(before.sites, remains.sites, Role::kPicked, has_gone);
  if (gone.size() == 2) {
    const Touches edge = edge_between(before, gone[0].index, gone[1].index, player);
    if (!edge.empty()) return {{}, edge};
  }
  if (!gone.empty()) return {gone};
  const Touches moved = piece_touches(before, remains, player);
  if (moved.size() == 2 && moved[0].role == Role::kFrom) {
    return {moved, edge_between(before, moved[0].index, moved[1].index, player)};
  }
  const Touches edges = changes_where(before.edges, remains.edges, Role::kPicked, is_any_change);
  if (!edges.empty()) return {{}, edges};
  return {changes_where(before.sites, remains.sites, Role::kPicked, is_any_change)};
}

// An edge that fell has lost both its ends, and one that was cut has not.
MoveGeometry choice_above_ground(const Diagram& before, const Remains& remains) {
  Touches cut = changes_where(before.edges, remains.edges, Role::kPicked, is_any_change);
  std::erase_if(cut, [&](MoveGeometry::Touch touch) {
    const Diagram::Edge& edge = before.edges[touch.index];
    const auto has_fallen = [&](std::size_t v) { return v != 0 && remains.sites[v] == '#'; };
    return has_fallen(edge.from) && has_fallen(edge.to);
  });
  return {{}, cut};
}

// A heap that is empty or long is one blocked site, which is named by its size.
struct DrawnHeap {
  std::vector<std::size_t> tokens;
  std::size_t first_site = 0;
  std::string name;
};

std::vector<DrawnHeap> heaps_in(const Diagram& diagram) {
  std::map<double, DrawnHeap, std::greater<>> by_row;
  for (std::size_t i = 0; i < diagram.sites.size(); ++i) {
    const Diagram::Site& site = diagram.sites[i];
    DrawnHeap& heap = by_row.try_emplace(site.y, DrawnHeap{{}, i, ""}).first->second;
    site.mark == '#' ? void(heap.name = site.name) : heap.tokens.push_back(i);
  }
  std::vector<DrawnHeap> heaps;
  for (auto& [y, heap] : by_row) heaps.push_back(std::move(heap));
  return heaps;
}

// The tokens taken are those just after the first piece.
void take_from_heap(const Diagram& diagram, const DrawnHeap& heap,
                    std::span<const DrawnHeap> pieces, MoveGeometry& geometry) {
  if (pieces.size() == 1 && pieces[0].name == heap.name &&
      pieces[0].tokens.size() == heap.tokens.size()) {
    return;
  }
  std::size_t left = 0;
  bool are_drawn = !heap.tokens.empty();
  for (const DrawnHeap& piece : pieces) {
    left += piece.tokens.size();
    are_drawn = are_drawn && (piece.name.empty() || piece.name == "0");
  }
  if (!are_drawn || left > heap.tokens.size()) {
    return geometry.sites.push_back({heap.first_site, Role::kPicked});
  }
  std::size_t next = 0;
  std::size_t taken = heap.tokens.size() - left;
  for (const DrawnHeap& piece : pieces) {
    next += piece.tokens.size();
    if (taken == 0 && next > 0 && next < heap.tokens.size()) {
      const Diagram::Site& after = diagram.sites[heap.tokens[next]];
      geometry.cuts.push_back({after.x - 0.5, after.y - 0.5, after.x - 0.5, after.y + 0.5});
    }
    for (; taken > 0; --taken) geometry.sites.push_back({heap.tokens[next++], Role::kPicked});
  }
}

struct Extent {
  double columns = 0;
  double rows = 0;
};

Extent extent_of(const Diagram& diagram) {
  Extent extent;
  for (const Diagram::Site& site : diagram.sites) {
    extent = {std::max(extent.columns, site.x + 1), std::max(extent.rows, site.y + 1)};
  }
  return extent;
}

}  // namespace

MoveGeometry choice_among_sites(const Diagram& before, const Remains& remains, Player player) {
  if (before.style == Diagram::Style::kCells) return choice_among_cells(before, remains, player);
  if (before.style == Diagram::Style::kGround) return choice_above_ground(before, remains);
  return choice_in_graph(before, remains, player);
}

MoveGeometry choice_among_tokens(const Diagram& before, std::span<const Diagram> after) {
  const std::vector<DrawnHeap> heaps = heaps_in(before);
  std::vector<DrawnHeap> pieces;
  for (const Diagram& part : after) std::ranges::move(heaps_in(part), std::back_inserter(pieces));
  MoveGeometry geometry;
  if (heaps.size() == 1) {
    take_from_heap(before, heaps[0], pieces, geometry);
  } else if (heaps.size() == pieces.size()) {
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      take_from_heap(before, heaps[i], {&pieces[i], 1}, geometry);
    }
  }
  return geometry;
}

// The pieces run from left to right, or from the top down.
MoveGeometry choice_of_cuts(const Diagram& before, std::span<const Diagram> pieces) {
  const Extent whole = extent_of(before);
  MoveGeometry upright;
  MoveGeometry level;
  Extent total;
  for (const Diagram& piece : pieces) {
    if (&piece != pieces.data()) {
      const double x = total.columns - 0.5;
      const double y = whole.rows - total.rows - 0.5;
      upright.cuts.push_back({x, -0.5, x, whole.rows - 0.5});
      level.cuts.push_back({-0.5, y, whole.columns - 0.5, y});
    }
    const Extent extent = extent_of(piece);
    total = {total.columns + extent.columns, total.rows + extent.rows};
  }
  const auto count = static_cast<double>(pieces.size());
  if (total.columns == whole.columns && total.rows == count * whole.rows) return upright;
  if (total.rows == whole.rows && total.columns == count * whole.columns) return level;
  return {};
}

}  // namespace sente::internal
