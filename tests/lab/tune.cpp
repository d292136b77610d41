// Random search: change a few weights, and keep the change if the work falls. The work is counted
// in nodes of one thread, so a trial gives the same figure on any machine.
#include <cmath>
#include <iostream>

#include "games/domineering.h"
#include "lab/experiments.h"
#include "sente/make_ruleset.h"
#include "sente/random.h"
#include "sente/solver.h"

namespace sente::lab {
namespace {

using games::DomineeringWeights;

// The hints read their weights from a fixed place, so that the fitted ones cost nothing.
DomineeringWeights trial_weights;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

struct Weight {
  const char* name;
  int DomineeringWeights::*member;
  int step;  // The greatest change in one trial.
};

constexpr Weight kTunable[] = {
    {"strip_percent", &DomineeringWeights::strip_percent, 10},
    {"mend_percent", &DomineeringWeights::mend_percent, 6},
    {"taken_worth", &DomineeringWeights::taken_worth, 60},
    {"own_move_worth", &DomineeringWeights::own_move_worth, 60},
    {"shelter_worth", &DomineeringWeights::shelter_worth, 40},
    {"likely_window", &DomineeringWeights::likely_window, 150},
    {"unlikely_penalty", &DomineeringWeights::unlikely_penalty, 500},
    {"most_gain", &DomineeringWeights::most_gain, 400},
    {"mobility_bonus", &DomineeringWeights::mobility_bonus, 25},
    {"odd_lane_bonus", &DomineeringWeights::odd_lane_bonus, 80},
    {"inner_lane_bonus", &DomineeringWeights::inner_lane_bonus, 50},
    {"even_start_bonus", &DomineeringWeights::even_start_bonus, 40},
    {"lane_penalty", &DomineeringWeights::lane_penalty, 12},
    {"start_penalty", &DomineeringWeights::start_penalty, 15},
};
static_assert(std::size(kTunable) * sizeof(int) == sizeof(DomineeringWeights));

constexpr int kChangesInTrial = 3;

// The geometric mean, so that the hardest problem does not decide alone.
double mean_nodes(const std::vector<Problem>& problems, const DomineeringWeights& weights) {
  trial_weights = weights;
  const Ruleset ruleset =
      make_ruleset("domineering", GridRules<games::DomineeringWith<trial_weights>>());
  double logs = 0;
  for (const Problem& problem : problems) {
    GameStore games;
    Solver solver(games, {.threads = 1});
    problem.ask(solver, problem.sum_in(ruleset));
    logs += std::log1p(static_cast<double>(solver.nodes()));
  }
  return std::expm1(logs / static_cast<double>(problems.size()));
}

}  // namespace

void tune(const std::vector<Problem>& problems, int trials) {
  Random random(1);
  DomineeringWeights best = games::kFittedWeights;
  double least = mean_nodes(problems, best);
  std::cout << "trial 0: " << std::llround(least) << " nodes" << std::endl;
  for (int trial = 1; trial <= trials; ++trial) {
    DomineeringWeights weights = best;
    for (int i = 0; i < kChangesInTrial; ++i) {
      const Weight& weight = kTunable[random.next() % std::size(kTunable)];
      weights.*weight.member += random.between(-weight.step, weight.step);
    }
    const double nodes = mean_nodes(problems, weights);
    if (nodes >= least) continue;
    best = weights;
    least = nodes;
    std::cout << "trial " << trial << ": " << std::llround(least) << " nodes" << std::endl;
  }
  for (const Weight& weight : kTunable) {
    std::cout << weight.name << " = " << best.*weight.member << '\n';
  }
}

}  // namespace sente::lab
