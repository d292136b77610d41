// One position's diagram on paper.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "picture/picture.h"
#include "sente/diagram.h"
#include "sente/geometry.h"

namespace sente::app {

class Board {
 public:
  explicit Board(Diagram diagram);

  // Tints the sites, and letters one of them.
  void tint(const Footprint& footprint, Colour colour, const std::string& letter);
  // Shows what the player chooses in the move of that name. It is played in `position`, which is
  // the one drawn or follows from it.
  void mark(const Position& position, const std::string& move, Player player);
  Picture draw() const;

 private:
  struct Mark {
    MoveGeometry chosen;
    Player player;
  };

  std::optional<std::size_t> find_site(const Diagram::Site& site) const;
  Point on_page(double x, double y) const;
  Point place(std::size_t site) const;
  std::vector<Point> route(std::size_t edge) const;
  void draw_cells(Picture& picture) const;
  void draw_edges(Picture& picture) const;
  void draw_vertices(Picture& picture) const;
  void draw_mark(Picture& picture, const Mark& mark) const;
  void mark_cells(Picture& picture, const Mark& mark) const;
  void mark_tokens(Picture& picture, const Mark& mark) const;
  void mark_graph(Picture& picture, const Mark& mark) const;

  Diagram diagram_;
  double unit_;
  std::vector<Colour> tints_;
  std::map<std::size_t, std::string> letters_;
  std::vector<Mark> marks_;
};

}  // namespace sente::app
