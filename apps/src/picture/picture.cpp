#include "picture/picture.h"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "io/escape.h"
#include "io/layout.h"
#include "sente/internal/text.h"
#include "sente/notation.h"

namespace sente::app {
namespace {

constexpr std::size_t kLongestCaption = 64;

}  // namespace

Colour nth_colour(std::size_t index) {
  constexpr std::array<Colour, 7> kColours{kBlue, kRed, kGreen, 0xcc79a7, 0xe69f00, 0x56b4e9, kInk};
  return kColours[index % kColours.size()];
}

Colour blend(Colour a, Colour b, double share) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const double level = std::lerp(a >> shift & 0xff, b >> shift & 0xff, share);
    mixed |= static_cast<Colour>(std::lround(level)) << shift;
  }
  return mixed;
}

double Point::length() const { return std::hypot(x, y); }

Pen pen_of(Player player, double width) {
  return player == Player::kLeft ? Pen{kBlue, width} : Pen{kRed, width, Pen::Dash::kDashed};
}

Caption words(const std::string& text) {
  std::string shown;
  while (shown.size() < std::min(text.size(), kLongestCaption)) {
    shown += internal::character_at(text, shown.size());
  }
  if (shown.size() < text.size()) shown += " ...";
  return {shown, latex_text(shown)};
}

Caption formula(Game value) {
  const auto [text, shortened] = to_short_string(value, kLongestCaption);
  const std::string plain = absl::StrReplaceAll(
      text,
      {{"+-", "±"}, {"^^", "⇑"}, {"vv", "⇓"}, {"^", "↑"}, {"v", "↓"}, {"*", "∗"}, {"-", "−"}});
  if (shortened) return {plain + " ...", latex_text(text + " ...", true)};
  return {plain, "$" + to_string(value, Notation::kLatex) + "$"};
}

double Text::width() const {
  const auto narrow = std::ranges::count_if(caption.plain, [](char letter) {
    return std::string_view("|/,.:; ()il").find(letter) != std::string_view::npos;
  });
  return size * (0.66 * static_cast<double>(text_width(caption.plain)) -
                 0.28 * static_cast<double>(narrow));
}

void Picture::cover(Point centre, Point reach) {
  const Box added{centre - reach, centre + reach};
  const Box old = box_.value_or(added);
  box_ = {{std::min(old.low.x, added.low.x), std::min(old.low.y, added.low.y)},
          {std::max(old.high.x, added.high.x), std::max(old.high.y, added.high.y)}};
}

void Picture::add(Shape shape) {
  if (const auto* path = std::get_if<Path>(&shape)) {
    for (const Point point : path->points) cover(point, {});
  } else if (const auto* disc = std::get_if<Disc>(&shape)) {
    cover(disc->centre, {disc->radius, disc->radius});
  } else {
    const Text& text = std::get<Text>(shape);
    const double half = text.width() / 2;
    cover(text.at + Point{half * (1 - static_cast<int>(text.anchor)), 0}, {half, 0.65 * text.size});
  }
  shapes_.push_back(std::move(shape));
}

void Picture::rectangle(Box box, std::optional<Pen> pen, std::optional<Colour> fill) {
  Path path{{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}, pen, fill};
  if (!fill) path.points.push_back(box.low);  // Only a fill closes a path.
  add(std::move(path));
}

void Picture::arrow(std::vector<Point> points, Pen pen) {
  const Point tip = points.back();
  const Point along = tip - points[points.size() - 2];
  const Point head = along * ((5 + 2 * pen.width) / std::max(along.length(), 1e-9));
  const Point across{head.y * 0.45, -head.x * 0.45};
  if (along.length() > head.length()) points.back() = tip - head;
  add(Path{std::move(points), pen});
  add(Path{{tip, tip - head + across, tip - head - across}, std::nullopt, pen.colour});
}

void Picture::paste(const Picture& other, Point shift) {
  for (Shape shape : other.shapes_) {
    if (auto* path = std::get_if<Path>(&shape)) {
      for (Point& point : path->points) point = point + shift;
    } else {
      Point& place = shape.index() == 1 ? std::get<Disc>(shape).centre : std::get<Text>(shape).at;
      place = place + shift;
    }
    add(std::move(shape));
  }
}

}  // namespace sente::app
