// A drawing as a list of shapes, which is written as SVG or as TikZ. Units are pixels, and y grows
// down the page. It is cropped to what it holds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sente/game.h"

namespace sente::app {

using Colour = std::uint32_t;  // 0xRRGGBB

// From Okabe and Ito's palette, for colour blindness. Each use also differs in shape or in label.
inline constexpr Colour kBlue = 0x0072b2;
inline constexpr Colour kRed = 0xd55e00;
inline constexpr Colour kGreen = 0x009e73;
inline constexpr Colour kInk = 0x1a1a1a;
inline constexpr Colour kGrey = 0x707070;
inline constexpr Colour kFaint = 0xc4c4c4;
inline constexpr Colour kPaper = 0xffffff;

Colour nth_colour(std::size_t index);
// From `a` at 0 to `b` at 1.
Colour blend(Colour a, Colour b, double share);

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  double length() const;
};

struct Pen {
  enum class Dash : std::uint8_t { kSolid, kDashed, kDotted };
  Colour colour = kInk;
  double width = 1;
  Dash dash = Dash::kSolid;
};

// Solid blue for Left, and dashed red for Right.
Pen pen_of(Player player, double width);

// Text, and the same in LaTeX.
struct Caption {
  std::string plain;
  std::string latex;

  Caption operator+(const Caption& more) const { return {plain + more.plain, latex + more.latex}; }
};
// These shorten what is long, and mark that.
Caption words(const std::string& text);
Caption formula(Game value);

enum class Anchor : std::uint8_t { kStart, kMiddle, kEnd };

struct Path {
  std::vector<Point> points;
  std::optional<Pen> pen{};
  std::optional<Colour> fill{};  // Closes it.
};
struct Disc {
  Point centre;
  double radius;
  std::optional<Pen> pen{};
  std::optional<Colour> fill{};
};
struct Text {
  Point at;  // Halfway up.
  Caption caption;
  Anchor anchor = Anchor::kMiddle;
  double size = 14;
  Colour colour = kInk;

  double width() const;  // An estimate, on the wide side.
};
using Shape = std::variant<Path, Disc, Text>;

struct Box {
  Point low;
  Point high;
};

class Picture {
 public:
  // `title` says what it shows, to those who cannot see it.
  explicit Picture(std::string title = "") : title_(std::move(title)) {}

  void add(Shape shape);
  void line(Point from, Point to, Pen pen) { add(Path{{from, to}, pen}); }
  void rectangle(Box box, std::optional<Pen> pen, std::optional<Colour> fill = std::nullopt);
  // With a head at its last point.
  void arrow(std::vector<Point> points, Pen pen);
  void paste(const Picture& other, Point shift);

  const std::string& title() const { return title_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  Box box() const { return box_.value_or(Box()); }

 private:
  void cover(Point centre, Point reach);

  std::string title_;
  std::vector<Shape> shapes_;
  std::optional<Box> box_;
};

std::string to_svg(const Picture& picture);
// One tikzpicture, for \input.
std::string to_tikz(const Picture& picture);

}  // namespace sente::app
