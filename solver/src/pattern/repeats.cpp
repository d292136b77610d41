#include "pattern/repeats.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "heaps/preperiods.h"
#include "sente/internal/charge.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

using Starts = ChargedVector<std::size_t>;

// starts[p] is where period p starts. Finding a saltus spends one term, which predicts nothing.
std::optional<Repeat> shortest_account(const Starts& starts, std::size_t terms,
                                       std::size_t spent_on_saltus) {
  constexpr std::size_t kFewestPredicted = 4;
  std::optional<Repeat> best;
  for (std::size_t period = 1; period < starts.size(); ++period) {
    const std::size_t start = starts[period];
    const std::size_t repeated = terms - start - period;
    if (2 * start > terms || repeated < std::max(period, kFewestPredicted + spent_on_saltus)) {
      continue;
    }
    if (!best || start + period < best->start + best->period) best = Repeat{period, start};
  }
  return best;
}

// Terms have an arithmetic period exactly if the steps between them have that period.
Starts starts_of_steps(std::span<const Game> terms, Budget& budget) {
  ChargedVector<Game> steps(budget);
  for (std::size_t n = 1; n < terms.size(); ++n) {
    poll(budget);
    steps.push_back(terms[n] - terms[n - 1]);
  }
  return preperiods<std::uint32_t>(labels_of(steps, budget), budget);
}

// The saltus is a number exactly if the means have one, and each term less its mean repeats. That
// needs no sum of two hot games.
Starts starts_with_number_saltus(std::span<const Game> terms, Budget& budget) {
  ChargedVector<Game> means(budget);
  ChargedVector<Game> centred(budget);
  for (const Game term : terms) {
    poll(budget);
    means.push_back(term.store().number(term.mean()));
    centred.push_back(term - term.mean());
  }
  Starts starts = starts_of_steps(means, budget);
  const Starts of_centred = preperiods<std::uint32_t>(labels_of(centred, budget), budget);
  for (std::size_t p = 1; p < starts.size(); ++p) starts[p] = std::max(starts[p], of_centred[p]);
  return starts;
}

// Whether it is cheap to subtract.
bool has_few_subpositions(Game game) {
  constexpr std::size_t kFew = 40;
  std::unordered_set<Game> seen{game};
  for (std::vector<Game> open{game}; !open.empty() && seen.size() <= kFew;) {
    const Game next = open.back();
    open.pop_back();
    if (const auto parts = next.as_number_up_star()) {
      if (parts->nimber > kFew && next != game) return false;
      continue;
    }
    for (const Player player : kPlayers) {
      for (const Game option : next.options(player)) {
        if (seen.insert(option).second) open.push_back(option);
      }
    }
  }
  return seen.size() <= kFew;
}

}  // namespace

Labels labels_of(std::span<const Game> terms, Budget& budget) {
  Charge charge(budget);
  std::unordered_map<Game, std::uint32_t> known;
  Labels labels(budget);
  for (const Game term : terms) {
    poll(budget);
    const auto [place, added] = known.try_emplace(term, known.size());
    if (added) charge.add(64);
    labels.push_back(place->second);
  }
  return labels;
}

std::optional<Repeat> likely_repeat(std::span<const std::uint32_t> labels, Budget& budget) {
  return shortest_account(preperiods(labels, budget), labels.size(), 0);
}

std::optional<Repeat> likely_repeat(std::span<const Game> terms, Budget& budget) {
  if (const auto plain = likely_repeat(labels_of(terms, budget), budget)) return plain;
  if (const auto rising =
          shortest_account(starts_with_number_saltus(terms, budget), terms.size(), 1)) {
    return rising;
  }
  if (!std::ranges::all_of(terms, has_few_subpositions)) return std::nullopt;
  return shortest_account(starts_of_steps(terms, budget), terms.size(), 1);
}

std::optional<Repeat> likely_repeat_of_nimbers(std::span<const std::uint32_t> nimbers,
                                               Budget& budget) {
  if (const auto plain = likely_repeat(nimbers, budget)) return plain;
  ChargedVector<std::int64_t> steps(nimbers.size() - 1, 0, budget);
  for (std::size_t n = 0; n < steps.size(); ++n)
    steps[n] = std::int64_t{nimbers[n + 1]} - nimbers[n];
  const auto rising = shortest_account(preperiods<std::int64_t>(steps, budget), nimbers.size(), 1);
  // Nimbers cannot fall for ever.
  if (rising && nimbers[rising->start + rising->period] < nimbers[rising->start])
    return std::nullopt;
  return rising;
}

std::optional<Repeat> repeated_window(std::span<const std::uint32_t> labels, std::uint64_t length,
                                      Budget& budget) {
  const Starts starts = preperiods(labels, budget);
  for (std::size_t period = 1; period < starts.size(); ++period) {
    if (labels.size() - starts[period] - period >= length) return Repeat{period, starts[period]};
  }
  return std::nullopt;
}

Repeat tightened(std::span<const std::uint32_t> labels, Repeat repeat) {
  const std::span<const std::uint32_t> cycle = labels.subspan(repeat.start, repeat.period);
  std::size_t period = 1;
  while (cycle.size() % period != 0 ||
         !std::ranges::equal(cycle.subspan(period), cycle.first(cycle.size() - period))) {
    ++period;
  }
  std::size_t start = repeat.start;
  while (start > 0 && labels[start - 1] == labels[start - 1 + period]) --start;
  return {period, start};
}

}  // namespace sente::internal
