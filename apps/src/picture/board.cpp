#include "picture/board.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "picture/graph_layout.h"
#include "sente/error.h"

namespace sente::app {
namespace {

using Role = MoveGeometry::Role;
using Style = Diagram::Style;

constexpr double kVertexRadius = 14;

Pen edge_pen(char mark, double width) {
  if (mark == 'x' || mark == 'o')
    return pen_of(mark == 'x' ? Player::kLeft : Player::kRight, width);
  return mark == 'e' ? Pen{kGreen, width + 0.5, Pen::Dash::kDotted} : Pen{kGrey, 1.5};
}

// Left's is solid, Right's is a ring, and one that is either's is a ring with a dot.
void draw_stone(Picture& picture, Point at, char mark, double radius) {
  if (mark == 'x') picture.add(Disc{at, radius, Pen{kBlue, 2}, kBlue});
  if (mark == 'o') picture.add(Disc{at, radius - 0.5, Pen{kRed, 3}, kPaper});
  if (mark != 'e') return;
  picture.add(Disc{at, radius, Pen{kGreen, 2}, kPaper});
  picture.add(Disc{at, radius / 2, std::nullopt, kGreen});
}

}  // namespace

Board::Board(Diagram diagram)
    : diagram_(std::move(diagram)),
      unit_(diagram_.style == Style::kCells    ? 36
            : diagram_.style == Style::kTokens ? 30
                                               : 64),
      tints_(diagram_.sites.size(), kPaper) {
  for (const auto& [from, to, mark] : diagram_.edges) {
    if (std::max(from, to) < diagram_.sites.size()) continue;
    throw Error("the ruleset's diagram has an edge to a site that is not there");
  }
  if (!diagram_.is_placed) {
    (diagram_.style == Style::kGround ? lay_out_on_ground : lay_out_graph)(diagram_);
  }
}

void Board::tint(const Footprint& footprint, Colour colour, const std::string& letter) {
  std::optional<std::size_t> top_left;
  for (const std::size_t site : footprint.sites) {
    tints_[site] = colour;
    if (!top_left || place(site).y < place(*top_left).y) top_left = site;
  }
  if (top_left && !letter.empty()) letters_[*top_left] = letter;
}

void Board::mark(const Position& position, const std::string& move, Player player) {
  const Diagram own = position.diagram().value_or(Diagram());
  const MoveGeometry geometry = geometry_of(position, move, player);
  Mark mark{{.cuts = geometry.cuts}, player};
  for (const MoveGeometry::Touch& touch : geometry.sites) {
    const auto site = touch.is_chosen() ? find_site(own.sites[touch.index]) : std::nullopt;
    if (site) mark.chosen.sites.push_back({*site, touch.role});
  }
  for (const MoveGeometry::Touch& touch : geometry.edges) {
    if (!touch.is_chosen()) continue;
    const Diagram::Edge& edge = own.edges[touch.index];
    const auto from = find_site(own.sites[edge.from]);
    const auto to = find_site(own.sites[edge.to]);
    const auto same = std::ranges::find_if(diagram_.edges, [&](const Diagram::Edge& other) {
      return other.from == from && other.to == to && other.mark == edge.mark;
    });
    if (same == diagram_.edges.end()) continue;
    mark.chosen.edges.push_back(
        {static_cast<std::size_t>(same - diagram_.edges.begin()), touch.role});
  }
  marks_.push_back(std::move(mark));
}

// Tokens have places but no names.
std::optional<std::size_t> Board::find_site(const Diagram::Site& site) const {
  const auto same = std::ranges::find_if(diagram_.sites, [&](const Diagram::Site& other) {
    return other.name == site.name &&
           (!site.name.empty() || (other.x == site.x && other.y == site.y));
  });
  if (same == diagram_.sites.end()) return std::nullopt;
  return same - diagram_.sites.begin();
}

Point Board::on_page(double x, double y) const { return Point{x, -y} * unit_; }

Point Board::place(std::size_t site) const {
  return on_page(diagram_.sites[site].x, diagram_.sites[site].y);
}

// Edges between the same two sites bow apart, and a loop is a circle at its site.
std::vector<Point> Board::route(std::size_t edge) const {
  const auto [from, to, mark] = diagram_.edges[edge];
  double twins = 0;
  double index = 0;
  for (std::size_t other = 0; other < diagram_.edges.size(); ++other) {
    const Diagram::Edge& twin = diagram_.edges[other];
    if (std::minmax(twin.from, twin.to) != std::minmax(from, to)) continue;
    if (other == edge) index = twins;
    ++twins;
  }
  Point a = place(from);
  Point b = place(to);
  if (diagram_.style == Style::kGround && from != to && std::min(from, to) == 0)
    a.x = b.x = place(from + to).x;
  const Point along = (b - a) * (from < to ? 1 : -1);
  const bool skips_sites =
      diagram_.style == Style::kGround && along.y == 0 && along.length() > 1.5 * unit_;
  const double bow = (index - (twins - 1) / 2) * 22 + (skips_sites ? 18 : 0);
  if (from != to && bow == 0 && !diagram_.is_directed) return {a, b};
  constexpr int kSteps = 48;
  const double radius = 14 + 6 * index;
  const bool is_beside = diagram_.style == Style::kGround && from != 0;
  std::vector<Point> points;
  for (int step = 0; step <= kSteps; ++step) {
    const double t = static_cast<double>(step) / kSteps;
    const double turn = 2 * std::numbers::pi * t;
    const Point point = from == to ? a + (is_beside ? Point{1 - std::cos(turn), std::sin(turn)}
                                                    : Point{std::sin(turn), std::cos(turn) - 1}) *
                                             radius
                                   : a + (b - a) * t +
                                         Point{along.y, -along.x} * (4 * t * (1 - t) * bow /
                                                                     std::max(along.length(), 1.0));
    const bool is_hidden = (point - b).length() < kVertexRadius + 1;
    if (!diagram_.is_directed || !is_hidden || points.size() < 2) points.push_back(point);
  }
  return points;
}

void Board::draw_cells(Picture& picture) const {
  const Point half{unit_ / 2, unit_ / 2};
  for (std::size_t i = 0; i < diagram_.sites.size(); ++i) {
    const Diagram::Site& site = diagram_.sites[i];
    picture.rectangle({place(i) - half, place(i) + half}, Pen{kGrey, 1},
                      site.mark == '#' ? 0x4a4a4a : tints_[i]);
    draw_stone(picture, place(i), site.mark, 0.31 * unit_);
    const std::size_t digits = std::min(site.name.find_first_of("0123456789"), site.name.size());
    if (site.y == 0) {
      picture.add(Text{place(i) + Point{0, 0.8 * unit_}, words(site.name.substr(0, digits)),
                       Anchor::kMiddle, 12, kGrey});
    }
    if (site.x == 0) {
      picture.add(Text{place(i) - Point{0.7 * unit_, 0}, words(site.name.substr(digits)),
                       Anchor::kEnd, 12, kGrey});
    }
  }
}

void Board::draw_edges(Picture& picture) const {
  if (diagram_.style == Style::kGround) {
    const auto [least, most] = std::ranges::minmax(diagram_.sites, {}, &Diagram::Site::x);
    picture.line({(least.x - 0.6) * unit_, 0}, {(most.x + 0.6) * unit_, 0}, {kInk, 3});
  }
  for (std::size_t i = 0; i < diagram_.edges.size(); ++i) {
    const Pen pen = edge_pen(diagram_.edges[i].mark, diagram_.is_directed ? 2 : 3);
    diagram_.is_directed ? picture.arrow(route(i), pen) : picture.add(Path{route(i), pen});
  }
}

void Board::draw_vertices(Picture& picture) const {
  for (std::size_t i = diagram_.style == Style::kGround ? 1 : 0; i < diagram_.sites.size(); ++i) {
    const Diagram::Site& site = diagram_.sites[i];
    Text name{place(i), words(site.name), Anchor::kMiddle, 11};
    if (diagram_.style == Style::kTokens) {
      name = {place(i) - Point{8, 0}, words("a heap of " + site.name), Anchor::kStart};
      site.mark == '#' ? picture.add(name)
                       : picture.add(Disc{place(i), 8, Pen{kInk, 1.5}, tints_[i]});
      continue;
    }
    const double radius = diagram_.style == Style::kGround ? 10 : kVertexRadius;
    const Pen rim = site.mark == 'L'   ? pen_of(Player::kLeft, 3)
                    : site.mark == 'R' ? pen_of(Player::kRight, 2.5)
                                       : Pen{kInk, site.mark == 'e' ? 4 : 1.2};
    picture.add(Disc{place(i), radius, rim, tints_[i]});
    if (name.width() > 2 * radius) {
      name.at = name.at + Point{radius + 3, radius};
      name.anchor = Anchor::kStart;
    }
    picture.add(name);
  }
}

// The players' marks stand apart, since in an impartial game their moves are the same.
void Board::mark_cells(Picture& picture, const Mark& mark) const {
  const bool is_left = mark.player == Player::kLeft;
  const Pen pen = pen_of(mark.player, 2.5);
  const auto places = [&](Role role) {
    std::vector<Point> points;
    for (const MoveGeometry::Touch& touch : mark.chosen.sites) {
      if (touch.role == role) points.push_back(place(touch.index));
    }
    return points;
  };
  if (const std::vector<Point> from = places(Role::kFrom); !from.empty()) {
    const std::vector<Point> to = places(Role::kTo);
    for (std::size_t i = 0; i < to.size(); ++i) {
      const Point a = from[std::min(i, from.size() - 1)];
      picture.arrow({a + (to[i] - a) * (12 / std::max((to[i] - a).length(), 12.0)), to[i]}, pen);
    }
    for (const Point target : places(Role::kArrow)) {
      picture.line(target - Point{7, 7}, target + Point{7, 7}, {pen.colour, 2.5});
      picture.line(target - Point{7, -7}, target + Point{7, -7}, {pen.colour, 2.5});
    }
    if (!to.empty()) return;
  }
  // The outline of the piece, cell by cell if it is not a rectangle. A ring would pass for a stone.
  const std::vector<MoveGeometry::Touch>& sites = mark.chosen.sites;
  Picture outline;
  for (const auto& touch : sites) outline.add(Disc{place(touch.index), is_left ? 13.5 : 10});
  const auto [low, high] = outline.box();
  const double cells = std::ceil((high.x - low.x) / unit_) * std::ceil((high.y - low.y) / unit_);
  if (sites.size() > 1 && cells == static_cast<double>(sites.size())) {
    return picture.rectangle({low, high}, pen);
  }
  const Point half = Point{1, 1} * (is_left ? 16.5 : 13.5);
  for (const auto& touch : sites) {
    picture.rectangle({place(touch.index) - half, place(touch.index) + half}, pen);
  }
}

// A box round what is taken from each heap.
void Board::mark_tokens(Picture& picture, const Mark& mark) const {
  std::map<double, Picture> by_row;
  for (const MoveGeometry::Touch& touch : mark.chosen.sites) {
    if (diagram_.sites[touch.index].mark == '#') continue;
    const double radius = unit_ / 2 - (mark.player == Player::kLeft ? 0.5 : 4);
    by_row[place(touch.index).y].add(Disc{place(touch.index), radius});
  }
  for (const auto& [y, tokens] : by_row) picture.rectangle(tokens.box(), pen_of(mark.player, 2));
}

// A ring on each edge, or if there is none, on each vertex.
void Board::mark_graph(Picture& picture, const Mark& mark) const {
  const bool is_left = mark.player == Player::kLeft;
  for (const MoveGeometry::Touch& touch : mark.chosen.edges) {
    const std::vector<Point> points = route(touch.index);
    const Point middle = (points[points.size() / 2 - 1] + points[points.size() / 2]) * 0.5;
    picture.add(Disc{middle, is_left ? 7.0 : 11.0, pen_of(mark.player, 2)});
  }
  if (!mark.chosen.edges.empty()) return;
  for (const MoveGeometry::Touch& touch : mark.chosen.sites) {
    picture.add(
        Disc{place(touch.index), kVertexRadius + (is_left ? 4.5 : 8.5), pen_of(mark.player, 2.5)});
  }
}

void Board::draw_mark(Picture& picture, const Mark& mark) const {
  const bool on_cells = diagram_.style == Style::kCells;
  if (on_cells) {
    mark_cells(picture, mark);
  } else if (diagram_.style == Style::kTokens) {
    mark_tokens(picture, mark);
  } else {
    mark_graph(picture, mark);
  }
  const Point aside{on_cells ? 0 : mark.player == Player::kLeft ? -2.5 : 2.5, 0};
  for (const MoveGeometry::Cut& cut : mark.chosen.cuts) {
    picture.line(on_page(cut.from_x, cut.from_y) + aside, on_page(cut.to_x, cut.to_y) + aside,
                 pen_of(mark.player, on_cells ? 3.5 : 2));
  }
}

Picture Board::draw() const {
  Picture picture;
  if (diagram_.style == Style::kCells) {
    draw_cells(picture);
  } else {
    draw_edges(picture);
    draw_vertices(picture);
  }
  for (const Mark& mark : marks_) draw_mark(picture, mark);
  const bool on_cells = diagram_.style == Style::kCells;
  for (const auto& [site, letter] : letters_) {
    const Point at = place(site) - (on_cells                           ? Point{12, 12}
                                    : diagram_.style == Style::kTokens ? Point{0, 26}
                                                                       : Point{20, 20});
    if (on_cells)
      picture.rectangle({at - Point{5, 5}, at + Point{6, 6}}, std::nullopt, tints_[site]);
    picture.add(Text{at + Point{0.5, 0.5}, words(letter), Anchor::kMiddle, on_cells ? 11.0 : 13.0});
  }
  return picture;
}

}  // namespace sente::app
