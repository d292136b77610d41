#include "query/progress_bar.h"

#include <algorithm>
#include <cmath>

namespace sente::app {
namespace {

constexpr int kBarWidth = 20;

std::string whole(double number) { return std::to_string(std::llround(std::min(number, 1e18))); }

std::string duration(double seconds) {
  if (seconds < 100) return whole(seconds) + " s";
  if (seconds < 6000) return whole(seconds / 60) + " min";
  return seconds < 180000 ? whole(seconds / 3600) + " h" : whole(seconds / 86400) + " days";
}

}  // namespace

ProgressBar::ProgressBar(Session& session, std::string unit)
    : outlet_(session), unit_(std::move(unit)) {}

void ProgressBar::update(std::uint64_t done, std::uint64_t resumed, std::optional<double> total) {
  if (!outlet_.is_open() || clock_.seconds() < next_) return;
  const double seconds = clock_.seconds();
  next_ = seconds + outlet_.pause();
  const auto count = static_cast<double>(done);
  std::string line;
  if (total) {
    total = std::max({*total, count, 1.0});
    const auto filled = static_cast<std::size_t>(kBarWidth * count / *total);
    line = "[" + std::string(filled, '#') + std::string(kBarWidth - filled, '.') + "] " +
           whole(std::floor(100 * count / *total)) + "%, ";
  }
  if (!unit_.empty())
    line += whole(count) + (total ? " of " + whole(*total) : "") + " " + unit_ + ", ";
  line += duration(seconds);
  if (total && done > resumed) {
    line += ", " + duration(seconds * (*total - count) / static_cast<double>(done - resumed)) +
            " left at this pace";
  }
  outlet_.show(line);
}

}  // namespace sente::app
