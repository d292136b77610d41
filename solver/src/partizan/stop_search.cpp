#include "sente/internal/partizan/stop_search.h"

#include <cstdlib>

namespace sente::internal {

std::optional<int> find_lead(absl::FunctionRef<bool(int handicap)> wins_with) {
  constexpr int kStepsInOne = kOne / kHandicapStep;
  const bool is_ahead = wins_with(0);
  const int step = is_ahead ? kStepsInOne : -kStepsInOne;
  int far = step;
  for (; wins_with(far) == is_ahead; far += step) {
    if (std::abs(far + 2 * step) >= ProofRange::kFar) return std::nullopt;
  }
  int won = is_ahead ? far - step : far;
  int lost = won + kStepsInOne;
  // Only the searches next to the stop are long. So each end is tried before the gap is halved.
  while (lost - won > 2) {
    if (wins_with(lost - 1)) return lost - 1;
    if (!wins_with(won + 1)) return won;
    const int middle = (won + lost) / 2;
    (wins_with(middle) ? won : lost) = middle;
  }
  return won;
}

// In a long strip, the stops cost more than the value, whose parts are met again and again. So the
// shortcut gets only a small share of the time.
std::optional<bool> in_turns(Worker& worker, std::uint64_t patience,
                             absl::FunctionRef<bool()> evaluate,
                             absl::FunctionRef<void()> shortcut) {
  constexpr std::uint64_t kGrowth = 4;
  constexpr std::uint64_t kTimesAsLong = 4;
  for (std::uint64_t turn = patience;; turn = kGrowth * turn + 1) {
    if (const std::optional<bool> result = worker.within(turn, evaluate)) return result;
    const auto to_the_end = [&] {
      shortcut();
      return true;
    };
    if (worker.within(turn / kTimesAsLong, to_the_end)) return std::nullopt;
  }
}

std::size_t best_by_stops(Player player, std::size_t needed, std::size_t end, OptionTests tests) {
  const Player other = opponent(player);
  const auto lead_of = [&](Player mover) {
    return find_lead([&](int handicap) { return tests.wins_with(needed, mover, handicap); });
  };
  std::optional<int> reply = lead_of(other);
  for (std::size_t rival = needed + 1; rival < end && reply; ++rival) {
    if (tests.wins_with(rival, other, *reply + 1)) continue;
    const std::optional<int> threat = lead_of(player);
    if (!threat) break;
    const bool has_same_reply = tests.wins_with(rival, other, *reply);
    if (tests.wins_with(rival, player, *threat + (has_same_reply ? 1 : 0)) &&
        tests.is_needed(rival)) {
      needed = rival;
      reply = lead_of(other);
    }
  }
  return needed;
}

}  // namespace sente::internal
