#include <absl/strings/str_format.h>

#include <array>

#include "io/escape.h"
#include "picture/picture.h"

namespace sente::app {
namespace {

std::string paint(const std::optional<Pen>& pen, const std::optional<Colour>& fill) {
  std::string text = fill ? absl::StrFormat(R"( fill="#%06x")", *fill) : R"( fill="none")";
  if (!pen) return text;
  text += absl::StrFormat(R"( stroke="#%06x" stroke-width="%g")", pen->colour, pen->width);
  if (pen->dash == Pen::Dash::kSolid) return text;
  const double gap = 1.5 + 1.6 * pen->width;
  return text + absl::StrFormat(R"( stroke-dasharray="%g %g")",
                                pen->dash == Pen::Dash::kDashed ? gap : 0.1, gap);
}

std::string element(const Path& path) {
  std::string points;
  for (const Point point : path.points) {
    points += absl::StrFormat("%s%.1f,%.1f", points.empty() ? "" : " ", point.x, point.y);
  }
  return absl::StrFormat(R"(<%s points="%s"%s/>)", path.fill ? "polygon" : "polyline", points,
                         paint(path.pen, path.fill));
}

std::string element(const Disc& disc) {
  return absl::StrFormat(R"(<circle cx="%.1f" cy="%.1f" r="%.1f"%s/>)", disc.centre.x,
                         disc.centre.y, disc.radius, paint(disc.pen, disc.fill));
}

// The baseline is placed by hand, as converters to PDF ignore dominant-baseline.
std::string element(const Text& text) {
  constexpr std::array kAnchors{"start", "middle", "end"};
  return absl::StrFormat(
      R"(<text x="%.1f" y="%.1f" font-size="%g" text-anchor="%s" fill="#%06x">%s</text>)",
      text.at.x, text.at.y + 0.35 * text.size, text.size, kAnchors[static_cast<int>(text.anchor)],
      text.colour, xml_text(text.caption.plain));
}

}  // namespace

std::string to_svg(const Picture& picture) {
  constexpr Point kMargin{10, 10};
  const Point corner = picture.box().low - kMargin;
  const Point size = picture.box().high + kMargin - corner;
  std::string text = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%.0f" height="%.0f" )"
      R"(viewBox="%.1f %.1f %.1f %.1f" font-family="DejaVu Sans,Verdana,sans-serif" )"
      R"(stroke-linecap="round" stroke-linejoin="round">)"
      "\n<title>%s</title>\n"
      R"(<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="#ffffff"/>)"
      "\n",
      size.x, size.y, corner.x, corner.y, size.x, size.y, xml_text(picture.title()), corner.x,
      corner.y, size.x, size.y);
  for (const Shape& shape : picture.shapes()) {
    text += std::visit([](const auto& each) { return element(each); }, shape) + "\n";
  }
  return text + "</svg>\n";
}

}  // namespace sente::app
