// One position's diagram on paper.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "picture/picture.h"
#include "sente/diagram.h"

namespace sente::app {

class Board {
 public:
  explicit Board(Diagram diagram);

  // Tints the sites that `part` has, and letters one of them.
  void tint(const Diagram& part, Colour colour, const std::string& letter);
  // Does nothing unless the move's name is made of the names of sites, or of the pieces left.
  void mark(const std::string& move, Player player);
  Picture draw() const;

 private:
  struct Mark {
    std::vector<std::size_t> sites;
    Player player;
  };
  struct Cut {
    Box box;
    Player player;
  };

  Point on_page(double x, double y) const;
  Point place(std::size_t site) const;
  std::vector<Point> route(std::size_t edge) const;
  void draw_cells(Picture& picture) const;
  void draw_edges(Picture& picture) const;
  void draw_vertices(Picture& picture) const;
  void draw_mark(Picture& picture, const Mark& mark) const;
  void draw_cut(Picture& picture, const Cut& cut) const;

  Diagram diagram_;
  double unit_;
  std::map<std::string, std::size_t> by_name_;
  std::vector<Colour> tints_;
  std::map<std::size_t, std::string> letters_;
  std::vector<Mark> marks_;
  std::vector<Cut> cuts_;
};

}  // namespace sente::app
