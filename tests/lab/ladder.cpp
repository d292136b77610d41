// What a value would cost, from the values of positions further down the game.
//
// A lazy value needs those of both players' best options. So a sample is a line of good moves, and
// its positions are evaluated from the end backwards, each from a cold start, until one is costly.
// The logarithm of the nodes rises about evenly with each move taken back, and a straight line
// through it is carried on to the start.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#include "facade/solver_core.h"
#include "lab/experiments.h"
#include "sente/error.h"
#include "sente/random.h"

namespace sente::lab {
namespace {

constexpr int kGoodMoves = 3;
// Cheaper values come mostly from small components, and say little of the search.
constexpr std::uint64_t kLeastRung = 20'000;

struct Rung {
  double moves;  // From the start.
  double log_nodes;
};

std::vector<std::vector<Summand>> good_line(Solver& solver, const Problem& problem, Player mover,
                                            Random& random) {
  std::vector<std::vector<Summand>> line{problem.sum()};
  for (;; mover = opponent(mover)) {
    const auto steps = solver.core().steps(line.back(), mover, SIZE_MAX).value();
    if (steps.empty()) return line;
    const int choices = std::min(kGoodMoves, static_cast<int>(steps.size()));
    line.push_back(steps[random.between(0, choices - 1)].leaves);
  }
}

std::uint64_t nodes_for_value(const std::vector<Summand>& sum) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  solver.value(sum);
  return solver.nodes();
}

}  // namespace

void climb_ladders(const Problem& problem, int samples, int enough_nodes) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  Random random(1);
  std::vector<Rung> rungs;
  for (int sample = 0; sample < samples; ++sample) {
    const auto line = good_line(solver, problem, kPlayers.at(sample % 2), random);
    std::uint64_t nodes = 0;
    for (std::size_t moves = line.size() - 1; moves > 0 && std::cmp_less(nodes, enough_nodes);
         --moves) {
      nodes = nodes_for_value(line[moves]);
      if (nodes >= kLeastRung) rungs.push_back({static_cast<double>(moves), std::log(nodes)});
    }
  }

  // The line of least squares.
  Rung mean{0, 0};
  const auto count = static_cast<double>(rungs.size());
  for (const Rung& rung : rungs)
    mean = {mean.moves + rung.moves / count, mean.log_nodes + rung.log_nodes / count};
  double spread = 0;
  double rise = 0;
  for (const Rung& rung : rungs) {
    spread += (rung.moves - mean.moves) * (rung.moves - mean.moves);
    rise += (mean.moves - rung.moves) * (rung.log_nodes - mean.log_nodes);
  }
  if (spread < 0.1)
    throw InputError("too few of the sampled positions are costly; solve it outright");
  std::printf("values found             %zu\n", rungs.size());
  std::printf("moves from the start     %.0f or more\n",
              std::ranges::min(rungs, {}, &Rung::moves).moves);
  std::printf("growth for each move     %.1f\n", std::exp(rise / spread));
  std::printf("nodes at the start       %.1e\n",
              std::exp(mean.log_nodes + mean.moves * rise / spread));
}

}  // namespace sente::lab
