#include "query/regions.h"

#include <algorithm>
#include <utility>

#include "facade/solver_core.h"
#include "sente/internal/inner_budget.h"
#include "sente/internal/recursion.h"
#include "sente/warning.h"
#include "sums/survey.h"

namespace sente::internal {
namespace {

// Stored best moves promise an answer at once, whatever they took to find.
constexpr double kSecondsToRecover = 1;

void warn_of_no_regions(const std::string& reason) { warn("the regions are left out: " + reason); }

int complexity_of(const BareRegion& part) {
  if (!part.position) return -1;
  return RulesetAccess::rules(part.position->ruleset())
      .complexity(RulesetAccess::bytes(*part.position));
}

// The hardest part is not searched, as it is the whole less the others.
std::vector<Game> values_by_difference(Solver& solver, std::span<const Summand> sum,
                                       std::span<const BareRegion> parts, Game whole) {
  std::vector<Game> values(parts.size(), whole);
  const auto hardest =
      static_cast<std::size_t>(std::ranges::max_element(parts, {}, complexity_of) - parts.begin());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i == hardest) continue;
    const Summand part = parts[i].position ? Summand(*parts[i].position) : sum[parts[i].summand];
    values[i] = solver.value({&part, 1});
    values[hardest] = values[hardest] - values[i];
  }
  return values;
}

}  // namespace

std::vector<BareRegion> bare_regions(std::span<const Summand> sum) {
  std::vector<BareRegion> parts;
  for (std::size_t summand = 0; summand < sum.size(); ++summand) {
    const auto* position = std::get_if<Position>(&sum[summand]);
    if (position == nullptr) {
      parts.push_back({summand, 0, std::nullopt});
      continue;
    }
    std::size_t index = 0;
    for (Position& part : position->components()) {
      parts.push_back({summand, index++, std::move(part)});
    }
  }
  return parts;
}

std::optional<std::vector<query::Region>> hottest_first(std::span<const BareRegion> parts,
                                                        std::span<const Game> values) {
  if (parts.size() != values.size()) throw Error("the ruleset splits one position in two ways");
  std::vector<query::Region> regions;
  try {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const auto& [summand, index, position] = parts[i];
      regions.push_back(
          {summand, index, position, values[i], values[i].mean(), values[i].temperature()});
    }
  } catch (const LimitError& limit) {
    warn_of_no_regions(limit.what());
    return std::nullopt;
  }
  std::ranges::stable_sort(regions, std::greater(), &query::Region::temperature);
  return regions;
}

std::vector<query::Region> in_order_of_sum(std::vector<query::Region> regions) {
  std::ranges::sort(regions, {}, [](const query::Region& region) {
    return std::pair(region.summand, region.index);
  });
  return regions;
}

// The engines split a sum as `bare_regions` does, so their components are its parts.
void solve_by_regions(Solver& solver, const query::Question& question, query::Answer& answer) {
  const bool wants_moves = question.goal == query::Goal::kBestMoves;
  auto [solution, values] = solver.core().ask_for_values(
      question.sum, [&](const Engines& engines, Worker& worker, std::span<const Component> sum) {
        if (wants_moves) {
          const Survey survey(engines, worker, sum);
          return std::pair(survey.solution(), survey.values());
        }
        Game total = engines.games().zero();
        std::vector<Game> each;
        for (const Component& component : sum) {
          total = total + each.emplace_back(engines.value(worker, component));
        }
        return std::pair(Solution{total, {}}, each);
      });
  answer.value = solution.value;
  if (wants_moves) answer.solution = std::move(solution);
  answer.regions = hottest_first(bare_regions(question.sum), values);
}

void recover_regions(Solver& solver, const query::Question& question, query::Answer& answer) {
  const std::vector<BareRegion> parts = bare_regions(question.sum);
  std::vector<Game> values;
  try {
    Budget grace(0);
    grace.start(kSecondsToRecover);
    const InnerBudget inner(answer.solution ? &grace : InnerBudget::current());
    values = values_by_difference(solver, question.sum, parts, answer.value.value());
  } catch (const LimitError&) {
    return warn_of_no_regions("the store has only their sum, and they need a long search");
  }
  answer.regions = hottest_first(parts, values);
}

}  // namespace sente::internal
