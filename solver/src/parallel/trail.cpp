#include "sente/internal/parallel/trail.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace sente::internal {
namespace {

// A player who has had this many moves refuted, or all but one, is taken to be losing.
constexpr std::size_t kFailuresOfLoser = 3;
// Deeper ones change too fast to tell anything, unless the search is so long that no player has
// been seen to lose in these.
constexpr std::size_t kLevelsInEstimate = 6;
constexpr std::size_t kLevelsInLongSearch = 12;

// The first moves are the hardest to refute, and the later ones find much of their work done.
double share_after(std::size_t refuted, std::size_t moves) {
  return std::sqrt(static_cast<double>(std::min(refuted, moves)) / static_cast<double>(moves));
}

}  // namespace

std::vector<SearchProgress> Trail::levels() const {
  std::vector<SearchProgress> levels;
  for (const auto& level : levels_) {
    const std::uint64_t word = level.load(std::memory_order_relaxed);
    if (word >> 32 == 0) break;
    levels.push_back({word >> 32, word & UINT32_MAX, std::nullopt});
  }
  return levels;
}

// The winner needs one move and the loser must try all, so only every other level adds to the
// share.
SearchProgress Trail::read() const {
  std::vector<SearchProgress> levels = this->levels();
  levels.resize(std::min(levels.size(), kLevelsInLongSearch));
  if (levels.empty()) return {};
  SearchProgress progress = levels.front();
  const auto loser = std::ranges::find_if(levels, [](const SearchProgress& level) {
    return level.refuted > 0 && level.refuted >= std::min(kFailuresOfLoser, level.first_moves - 1);
  });
  if (loser == levels.end()) return progress;
  const auto first_loss = static_cast<std::size_t>(loser - levels.begin());
  levels.resize(std::min(levels.size(), std::max(kLevelsInEstimate, first_loss + 1)));
  double share = 0;
  double span = 1;
  for (std::size_t depth = first_loss % 2; depth < levels.size(); depth += 2) {
    const double before = share_after(levels[depth].refuted, levels[depth].first_moves);
    share += span * before;
    span *= share_after(levels[depth].refuted + 1, levels[depth].first_moves) - before;
  }
  progress.share = share;
  return progress;
}

}  // namespace sente::internal
