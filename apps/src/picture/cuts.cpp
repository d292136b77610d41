#include "picture/cuts.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>

namespace sente::app {
namespace {

// Empty unless each is a number.
std::vector<double> sizes_in(std::string_view text, const char* separators) {
  std::vector<double> sizes;
  const std::vector<std::string> parts =
      absl::StrSplit(std::string(text), absl::ByAnyChar(separators));
  for (const std::string& part : parts) {
    std::uint64_t size = 0;
    if (!absl::SimpleAtoi(part, &size)) return {};
    sizes.push_back(static_cast<double>(size));
  }
  return sizes;
}

// The tokens taken are those just after the first piece.
void cut_heap(const Diagram& diagram, double y, const std::vector<double>& pieces,
              std::vector<Box>& cuts) {
  const auto shown = std::ranges::count_if(
      diagram.sites, [&](const Diagram::Site& site) { return site.y == y && site.mark != '#'; });
  const double taken =
      static_cast<double>(shown) - std::accumulate(pieces.begin(), pieces.end(), 0.0);
  if (taken < 0) return;
  double x = pieces[0] - 0.5;
  if (taken > 0 || pieces.size() > 1) cuts.push_back({{x, y - 0.5}, {x + taken, y + 0.5}});
  x += taken;
  for (std::size_t i = 1; i + 1 < pieces.size(); ++i) {
    x += pieces[i];
    cuts.push_back({{x, y - 0.5}, {x, y + 0.5}});
  }
}

// "10->3+5" splits one heap, and "4,6->3,5" takes from each of two.
std::vector<Box> cuts_of_heaps(const Diagram& diagram, std::string_view move) {
  const std::size_t arrow = move.find("->");
  if (arrow == std::string_view::npos) return {};
  const std::vector<double> before = sizes_in(move.substr(0, arrow), ",");
  const std::vector<double> after = sizes_in(move.substr(arrow + 2), "+,");
  std::vector<Box> cuts;
  if (before.size() == 1 && !after.empty()) {
    cut_heap(diagram, 0, after, cuts);
  } else if (before.size() == after.size()) {
    for (std::size_t row = 0; row < after.size(); ++row) {
      cut_heap(diagram, -static_cast<double>(row), {after[row]}, cuts);
    }
  }
  return cuts;
}

// "3x2+3x6" cuts a rectangle in two.
std::vector<Box> cuts_of_rectangle(const Diagram& diagram, std::string_view move) {
  const std::vector<double> sizes = sizes_in(move, "x+");
  if (sizes.size() != 4 || diagram.sites.empty()) return {};
  const double rows = std::ranges::max(diagram.sites, {}, &Diagram::Site::y).y + 1;
  const double columns = std::ranges::max(diagram.sites, {}, &Diagram::Site::x).x + 1;
  if (sizes[0] == rows && sizes[2] == rows && sizes[1] + sizes[3] == columns) {
    return {{{sizes[1] - 0.5, -0.5}, {sizes[1] - 0.5, rows - 0.5}}};
  }
  if (sizes[1] == columns && sizes[3] == columns && sizes[0] + sizes[2] == rows) {
    return {{{-0.5, sizes[2] - 0.5}, {columns - 0.5, sizes[2] - 0.5}}};
  }
  return {};
}

}  // namespace

std::vector<Box> cuts_of(const Diagram& diagram, std::string_view move) {
  if (diagram.style == Diagram::Style::kTokens) return cuts_of_heaps(diagram, move);
  if (diagram.style == Diagram::Style::kCells) return cuts_of_rectangle(diagram, move);
  return {};
}

}  // namespace sente::app
