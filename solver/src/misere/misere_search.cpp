#include "misere/misere_search.h"

#include <algorithm>

#include "sente/internal/charge.h"
#include "sente/internal/hash.h"
#include "sente/internal/recursion.h"

namespace sente::internal {

std::optional<bool> MisereSearch::known(const Sum& sum, Player mover) const {
  const SharedLists::Id id = tables_.sums.find(sum);
  return id != SharedLists::kNone ? tables_.wins(id, mover) : std::nullopt;
}

std::optional<bool> MisereSearch::wins(const Sum& sum, Player mover, When when) {
  if (const auto genus = sums.nim_genus(sum)) return genus->misere_nimbers[0] != 0;
  const SharedLists::Id id = tables_.sums.add(sum);
  if (const auto result = tables_.wins(id, mover)) return result;
  const std::uint64_t mark = mix(~std::uint64_t{id});
  if (when == When::kUnlessBusy && worker_.is_busy(mark)) return std::nullopt;
  const Worker::Claim claim(worker_, mark);
  const std::uint64_t start = worker_.nodes();
  const bool won = recurse(budget_, [&] { return has_winning_move(sum, mover); });
  tables_.enter_result(id, mover, won, worker_.nodes() - start);
  return won;
}

bool MisereSearch::has_winning_move(const Sum& sum, Player mover) {
  std::vector<Open> open;
  bool moves = false;
  bool won = false;
  sums.for_each_option(sum, mover, [&](const Sum& option) {
    moves = true;
    const std::optional<bool> result = known(option, opponent(mover));
    if (!result) open.push_back({static_cast<double>(sums.weight(option)), option});
    won = result == false;
    return !won;
  });
  if (won || !moves) return true;
  // Threads would fight over the budget's count if every short list were charged.
  constexpr std::size_t kLeastCharged = 4096;
  const std::size_t bytes = open.capacity() * (sizeof(Open) + 32 + 4 * sum.size());
  std::optional<Charge> charge;
  if (bytes >= kLeastCharged) charge.emplace(budget_).add(bytes);
  const std::uint64_t start = worker_.nodes();
  const std::uint64_t size = sums.size(sum);
  won = any_is_lost(open, opponent(mover), order_.suits(size, open.size()));
  order_.note_search(size, worker_.nodes() - start);
  return won;
}

// The smallest sums are the quickest to decide, so they go first until a better order has been
// learned.
bool MisereSearch::any_is_lost(std::vector<Open>& open, Player mover, bool learns) {
  if (learns && order_.is_trained()) {
    for (auto& [cost, sum] : open) cost = order_.cost(sums.describe(sum, mover, order_));
  }
  std::sort(open.begin(), open.end());
  const std::size_t count = open.size();
  Trail::Level level(worker_.trail(), count);
  for (std::size_t i = 0; i < open.size(); ++i) {
    level.set_refuted(i - (open.size() - count));
    const std::uint64_t start = worker_.nodes();
    const std::optional<bool> won =
        wins(open[i].sum, mover, i < count ? When::kUnlessBusy : When::kNow);
    if (!won) {
      open.push_back(Open(open[i]));
      continue;
    }
    if (learns && i < count) {
      order_.learn(sums.describe(open[i].sum, mover, order_), *won, worker_.nodes() - start);
    }
    if (!*won) return true;
  }
  return false;
}

}  // namespace sente::internal
