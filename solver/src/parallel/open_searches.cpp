#include "sente/internal/parallel/open_searches.h"

#include <absl/cleanup/cleanup.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace sente::internal {
namespace {

// A shortcut that works mostly does so soon, and saves nine tenths of the search or more. So it
// gets far more time than the search at first, and little more once that is this long. The share
// halves with each level, or the shortcuts that fail would multiply the time at every one.
constexpr double kFirstShare = 9;
constexpr double kLastShare = 1.5;
constexpr double kNodesToHalveShare = 300'000;
// No shortcut is tried before the worker has taken this many times the patience, which is about a
// tenth of a second. So a quick answer is never slowed by one that fails.
constexpr std::uint64_t kFirstWait = 25;

std::uint64_t allowance_after(std::uint64_t nodes, int depth) {
  const auto length = static_cast<double>(nodes);
  const double share = kLastShare + kFirstShare / (1 + length / kNodesToHalveShare);
  return static_cast<std::uint64_t>(std::ldexp(length * share, -depth));
}

}  // namespace

void OpenSearches::review(std::uint64_t patience) {
  next_review_ = nodes_ + patience / 4;
  std::vector<Open*> all;
  for (Open* open = innermost_; open != nullptr; open = open->outer) all.push_back(open);
  std::ranges::reverse(all);
  for (const Open* open : all) {
    if (nodes_ - open->start < patience / 4) continue;
    if (const auto result = open->ways.look_up()) throw Settled{open, *result};
  }

  if (nodes_ / kFirstWait < patience) return;
  const auto first = waiting_ != nullptr ? std::ranges::find(all, waiting_) + 1 : all.begin();
  const absl::Cleanup go_on = [&, before = std::exchange(waiting_, innermost_)] {
    waiting_ = before;
  };
  for (auto place = first; place != all.end(); ++place) {
    Open& open = **place;
    const std::uint64_t start = nodes_;
    const std::uint64_t length = start - open.start;
    if (length < open.due) continue;
    open.due = length + length / 2;
    const auto depth = static_cast<int>(place - first);
    if (const auto result = open.ways.shortcut(allowance_after(length, depth)))
      throw Settled{&open, *result};
    for (auto inner = place; inner != all.end(); ++inner) (*inner)->start += nodes_ - start;
  }
}

}  // namespace sente::internal
