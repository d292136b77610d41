#include <absl/strings/str_format.h>

#include <algorithm>
#include <array>
#include <set>

#include "io/escape.h"
#include "picture/picture.h"

namespace sente::app {
namespace {

class TikzWriter {
 public:
  // A pixel is 0.7pt, so that most text is 10pt. TeX has no length above 16383pt.
  explicit TikzWriter(Box box)
      : corner_(box.low),
        scale_(std::min(0.7, 8000 / std::max((box.high - box.low).length(), 1.0))) {}

  std::string command(const Path& path) {
    std::string points;
    for (const Point point : path.points) points += (points.empty() ? "" : " -- ") + place(point);
    return "\\path[" + paint(path.pen, path.fill) + "] " + points +
           (path.fill ? " -- cycle;" : ";");
  }

  std::string command(const Disc& disc) {
    return absl::StrFormat("\\path[%s] %s circle (%.2fpt);", paint(disc.pen, disc.fill),
                           place(disc.centre), disc.radius * scale_);
  }

  std::string command(const Text& text) {
    constexpr std::array kAnchors{"west", "center", "east"};
    return absl::StrFormat("\\node[anchor=%s,text=%s,scale=%.3f] at %s {%s};",
                           kAnchors[static_cast<int>(text.anchor)], name(text.colour),
                           text.size * scale_ / 10, place(text.at), text.caption.latex);
  }

  std::string colours() const {
    std::string text;
    for (const Colour colour : colours_) {
      text += absl::StrFormat("\\definecolor{sente%06X}{HTML}{%06X}\n", colour, colour);
    }
    return text;
  }

 private:
  std::string place(Point point) const {
    const Point scaled = (point - corner_) * scale_;
    return absl::StrFormat("(%.2f,%.2f)", scaled.x, scaled.y);
  }

  std::string name(Colour colour) {
    colours_.insert(colour);
    return absl::StrFormat("sente%06X", colour);
  }

  std::string paint(const std::optional<Pen>& pen, const std::optional<Colour>& fill) {
    std::string text = fill ? "fill=" + name(*fill) : "fill=none";
    if (!pen) return text;
    text += absl::StrFormat(",draw=%s,line width=%.2fpt", name(pen->colour), pen->width * scale_);
    if (pen->dash == Pen::Dash::kSolid) return text;
    const double gap = (1.5 + 1.6 * pen->width) * scale_;
    return text + absl::StrFormat(",dash pattern=on %.2fpt off %.2fpt",
                                  pen->dash == Pen::Dash::kDashed ? gap : 0.05, gap);
  }

  Point corner_;
  double scale_;
  std::set<Colour> colours_;
};

}  // namespace

std::string to_tikz(const Picture& picture) {
  TikzWriter writer(picture.box());
  std::string body;
  for (const Shape& shape : picture.shapes()) {
    body += std::visit([&](const auto& each) { return writer.command(each); }, shape) + "\n";
  }
  return "% " + on_one_line(picture.title()) + "\n% Needs \\usepackage{tikz}.\n" +
         "\\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round,inner sep=0pt]\n" +
         writer.colours() + body + "\\end{tikzpicture}\n";
}

}  // namespace sente::app
