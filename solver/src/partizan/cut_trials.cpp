#include "sente/internal/partizan/cut_trials.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "learning/rough_math.h"

namespace sente::internal {
namespace {

// These were chosen by counting nodes on Domineering boards with holes. All are in kMoveWorth.
// A larger side leaves less to search, but past this complexity its own value grows costly.
constexpr int kLargestCheapSide = 45;
constexpr int kPromisePerSize = 10;
constexpr int kPenaltyPerSize = 60;
// A trial's time doubles with this much more promise. The time of one with the second promise is
// left unused, so that a position with only poor cuts wastes little on them.
constexpr float kPromiseToDouble = 110;
constexpr int kPromiseOfNoCut = 400;

// A trial is not taken up again for less than this part of its time so far.
constexpr std::uint64_t kLeastGrowth = 4;
constexpr std::uint64_t kShortestTurn = 1000;

}  // namespace

void CutTrials::add(int lead, int size) {
  const int promise = lead + kPromisePerSize * std::min(size, kLargestCheapSide) -
                      kPenaltyPerSize * std::max(0, size - kLargestCheapSide);
  open_.insert(std::ranges::upper_bound(open_, promise, std::greater(), &Trial::promise),
               {added_++, promise});
}

std::optional<std::size_t> CutTrials::run(Worker& worker, std::uint64_t allowance,
                                          absl::FunctionRef<bool(std::size_t)> hero_wins) {
  for (std::size_t next = 0; next < open_.size() && wasted_ < allowance;) {
    const int best = std::max(open_.front().promise, kPromiseOfNoCut);
    const auto weight = [&](int promise) {
      return double{rough_exp2(static_cast<float>(promise - best) / kPromiseToDouble)};
    };
    double total = weight(kPromiseOfNoCut);
    for (const Trial& each : open_) total += weight(each.promise);
    Trial& trial = open_[next++];
    const auto due = static_cast<std::uint64_t>(static_cast<double>(allowance - wasted_) *
                                                weight(trial.promise) / total);
    const std::uint64_t shortest = std::min(kShortestTurn, allowance / 16);
    if (due <= trial.nodes + std::max(shortest, trial.nodes / kLeastGrowth)) continue;

    const std::uint64_t start = worker.nodes();
    const auto is_won = worker.within(due - trial.nodes, [&] { return hero_wins(trial.number); });
    trial.nodes += worker.nodes() - start;
    if (!is_won) continue;
    if (*is_won) return trial.number;
    // The others share what this one leaves.
    wasted_ += trial.nodes;
    open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(next) - 1);
    next = 0;
  }
  return std::nullopt;
}

void CutRecord::add(std::uint64_t hash) {
  constexpr std::size_t kMostKept = 1 << 18;
  const std::lock_guard lock(mutex_);
  if (hashes_.size() == kMostKept) hashes_.clear();
  hashes_.insert(hash);
}

bool CutRecord::has(std::uint64_t hash) const {
  const std::lock_guard lock(mutex_);
  return hashes_.contains(hash);
}

std::optional<std::size_t> first_to_hold(Worker& worker, std::size_t count,
                                         absl::FunctionRef<bool(std::size_t)> holds) {
  std::vector<std::size_t> open(count);
  std::iota(open.begin(), open.end(), 0);
  for (std::uint64_t turn = 1; !open.empty(); turn += turn + kShortestTurn) {
    std::vector<std::size_t> unfinished;
    for (const std::size_t test : open) {
      const std::optional<bool> result = worker.within(turn, [&] { return holds(test); });
      if (result == true) return test;
      if (!result) unfinished.push_back(test);
    }
    open = std::move(unfinished);
  }
  return std::nullopt;
}

}  // namespace sente::internal
