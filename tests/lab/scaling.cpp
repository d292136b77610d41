// A model, not a measurement. On p cores a search takes (work / p + span) * loss ^ log2(p), where
// the work and the span come from a run on one thread. The loss is whatever else slowed a run on
// two, such as work done twice, and the model assumes that each doubling loses as much again.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <future>

#include "facade/solver_core.h"
#include "lab/experiments.h"
#include "lab/proof_shape.h"
#include "sente/internal/query/cadence.h"

namespace sente::lab {
namespace {

constexpr std::chrono::microseconds kBetweenLooks{100};

// Gives the seconds. With a shape, it also records where the search is, again and again.
double timed_search(const Problem& problem, int threads, ProofShape* shape) {
  GameStore games;
  Solver solver(games, {.threads = threads});
  const std::vector<Summand> sum = problem.sum();
  const internal::Stopwatch clock;
  auto search = std::async(std::launch::async, [&] { problem.ask(solver, sum); });
  for (bool is_done = shape == nullptr; !is_done;) {
    std::vector<std::size_t> line;
    for (const auto& level : solver.core().crew.trail().levels()) line.push_back(level.refuted);
    is_done = search.wait_for(kBetweenLooks) == std::future_status::ready;
    shape->add(line, clock.seconds() - shape->work());
  }
  search.get();
  return clock.seconds();
}

}  // namespace

void model_scaling(const Problem& problem) {
  ProofShape shape;
  timed_search(problem, 1, &shape);
  const double on_two = timed_search(problem, 2, nullptr);
  const auto without_loss = [&](double cores) { return shape.work() / cores + shape.span(); };
  const double loss = std::max(1.0, on_two / without_loss(2));
  std::printf("measured on 1 thread     %.3f s\n", shape.work());
  std::printf("measured on 2 threads    %.3f s\n", on_two);
  std::printf("span                     %.3f s\n", shape.span());
  std::printf("loss for each doubling   %.2f\n", loss);
  for (const int cores : {64, 1024}) {
    const double seconds = without_loss(cores) * std::pow(loss, std::log2(cores));
    std::printf("model for %4d cores     %.1f times one thread\n", cores, shape.work() / seconds);
  }
}

}  // namespace sente::lab
