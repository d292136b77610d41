// Knuth's estimate of the size of a tree, with real searches for its leaves.
//
// A sample is one line of play. The winner plays the most promising move, and the loser a random
// one, until what is left is small enough to solve. That subproof's nodes, divided by the chance of
// the line, estimate those of the whole tree. But a table solves a position only once, however it
// is reached. At best, the loser's n moves reach it in all n! orders, which gives a second figure.
#include <cmath>
#include <cstdio>

#include "facade/solver_core.h"
#include "lab/experiments.h"
#include "sente/notation.h"
#include "sente/random.h"

namespace sente::lab {
namespace {

constexpr std::uint64_t kLargestSubproof = 300'000;

struct Sample {
  double apart = 1;
  double merged = 1;
};

// The loser's good moves take nearly all the work, so that of rank r is chosen as often as 1/r.
// Gives its index, and its chance.
std::pair<std::size_t, double> draw_move(std::size_t moves, Random& random) {
  const auto weight = [](std::size_t index) { return 1 / static_cast<double>(index + 1); };
  double total = 0;
  for (std::size_t index = 0; index < moves; ++index) total += weight(index);
  double point = total * std::ldexp(static_cast<double>(random.next()), -64);
  std::size_t index = 0;
  while (index + 1 < moves && (point -= weight(index)) > 0) ++index;
  return {index, weight(index) / total};
}

Sample sample_line(Solver& solver, std::vector<Summand> sum, Player mover, Player winner,
                   Random& random) {
  Sample weight;
  for (int losers_moves = 0;; mover = opponent(mover)) {
    const std::uint64_t before = solver.nodes();
    const auto steps = solver.core().steps(sum, mover, SIZE_MAX).value();
    if (steps.empty() ||
        (mover == winner && solver.core().wins_within(sum, mover, kLargestSubproof).has_value())) {
      const auto nodes = static_cast<double>(solver.nodes() - before);
      return {weight.apart * nodes, weight.merged * nodes};
    }
    std::size_t played = 0;
    if (mover != winner) {
      const auto [index, chance] = draw_move(steps.size(), random);
      played = index;
      weight.apart /= chance;
      weight.merged /= chance * ++losers_moves;
    }
    sum = steps[played].leaves;
  }
}

}  // namespace

void estimate(const Problem& problem, const std::string& value, Player winner, int samples) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  std::vector<Summand> sum = problem.sum();
  sum.emplace_back(parse_game(games, value));
  Random random(1);
  Sample total{0, 0};
  double largest = 0;
  for (int i = 0; i < samples; ++i) {
    const Sample sample = sample_line(solver, sum, problem.first.value(), winner, random);
    total = {total.apart + sample.apart, total.merged + sample.merged};
    largest = std::max(largest, sample.merged);
  }
  std::printf("nodes, if no two lines meet   %.1e\n", total.apart / samples);
  std::printf("nodes, if all orders meet     %.1e\n", total.merged / samples);
  std::printf("share of the largest sample   %.0f%%\n",
              100 * largest / std::max(total.merged, 1.0));
}

}  // namespace sente::lab
