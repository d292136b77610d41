#include "sente/internal/learning/learned_order.h"

#include "learning/rough_math.h"
#include "sente/internal/learning/feature_inputs.h"

namespace sente::internal {
namespace {

// These searches start well ordered and their nodes are cheap, so they wait this many times longer.
constexpr std::uint64_t kLongerWait = 100;
// A forecast takes as long as a few nodes, so it pays only where each move costs many.
constexpr float kLeastNodesPerMove = 16;
// The order is followed after one lesson for this many nodes of waiting.
constexpr std::uint64_t kNodesPerLesson = 500;

// Most moves fail here, so their order is by the expected work for each success.
float work_for_success(const Forecast& forecast) {
  const float fails = chance_of(forecast.odds);
  const float work =
      fails * rough_exp2(forecast.win_size) + (1 - fails) * rough_exp2(forecast.loss_size);
  return rough_log2(work) + rough_log2(1 + rough_exp2(forecast.odds));
}

}  // namespace

// With no wait at all, as in the tests, every position is worth a forecast.
LearnedOrder::LearnedOrder(Budget& budget, Lore& lore, int worker, const EngineSettings& settings)
    : learner_(budget, lore, worker, settings.workers),
      learns_after_(settings.learns_after * kLongerWait),
      nodes_per_move_(settings.learns_after == 0 ? 0 : kLeastNodesPerMove) {}

bool LearnedOrder::is_trained() const {
  return learner_.has_inherited() || lessons_ >= learns_after_ / kNodesPerLesson;
}

Inputs& LearnedOrder::describe(std::uint64_t size, std::uint32_t kind) {
  inputs_.clear();
  // A proof grows steadily with the size, so one row is scaled by that.
  inputs_.add(kFirstSearchRow, static_cast<float>(size_class(size)) / 32);
  inputs_.add(kFirstSearchRow + 1 + size_class(size));
  inputs_.add(kFirstSearchRow + 1 + kSizes + kind % 2048);
  return inputs_;
}

float LearnedOrder::cost(Player mover) const {
  Network::Row sum;
  learner_.network().add_up(inputs_.all(), sum);
  return work_for_success(learner_.network().forecast(sum, {}, mover));
}

void LearnedOrder::set_parent(FeatureLayout layout, const std::uint8_t* features) {
  inputs_.clear();
  add_changes(layout, nullptr, features, inputs_);
  learner_.network().add_up(inputs_.all(), parent_);
}

float LearnedOrder::cost_beside_parent(Player mover) const {
  return work_for_success(learner_.network().forecast(parent_, inputs_.all(), mover));
}

void LearnedOrder::learn(Player mover, bool wins, std::uint64_t nodes) {
  learner_.learn_from_proof(inputs_.all(), mover, wins, nodes);
  if (++lessons_ % 256 == 0) learner_.confer();
}

}  // namespace sente::internal
