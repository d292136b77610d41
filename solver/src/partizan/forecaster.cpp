#include "partizan/forecaster.h"

#include <algorithm>
#include <utility>

#include "learning/rough_math.h"
#include "sente/internal/learning/feature_inputs.h"

namespace sente::internal {
namespace {

// The rows for the values of a sum. A total has one row that it scales, and one for each half unit.
constexpr float kMostTotal = 8;
constexpr std::uint32_t kRowsPerTotal = 64;
constexpr std::uint32_t kMeanRows = kFirstSearchRow;
constexpr std::uint32_t kWeightRows = kMeanRows + kRowsPerTotal;
constexpr std::uint32_t kHeatRows = kWeightRows + kRowsPerTotal;
constexpr std::uint32_t kFormRows = kHeatRows + kRowsPerTotal;

void add_total(std::uint32_t first_row, float total, Inputs& inputs) {
  if (total == 0) return;
  total = clamped(total, -kMostTotal, kMostTotal);
  // Rounds away from zero, since the sign matters most.
  const int halves = static_cast<int>(2 * total + (total > 0 ? 0.99F : -0.99F));
  inputs.add(first_row, 0.7F * total);
  inputs.add(first_row + kRowsPerTotal / 2 + halves);
}

const std::uint8_t* features_of(Part& part) {
  if (!std::exchange(part.has_features, true)) part.type->features(part.position, part.features);
  return part.features;
}

bool has_part(const Terms& terms, const Part* part) {
  return std::ranges::find(terms.parts, part) != terms.parts.end();
}

}  // namespace

void Forecaster::add_parts(const Terms& terms, const Part* left_out, Inputs& inputs) {
  for (Part* part : terms.parts) {
    if (part != left_out)
      add_changes(part->type->traits().features, nullptr, features_of(*part), inputs);
  }
}

void Forecaster::add_values(const Terms& terms, Inputs& inputs) {
  float mean = is_wide(terms.offset) ? 0 : static_cast<float>(terms.offset) / kOne;
  float weight = 0;
  float heat = 0;
  for (const std::uint32_t node : terms.nodes) {
    const ValueTraits traits = branching_.algebra().traits(node);
    mean += traits.mean;
    weight += traits.weight_mean;
    heat = std::max(heat, traits.temperature);
    inputs.add(kFormRows + traits.fingerprint % (kFirstPlaceRow - kFormRows));
  }
  add_total(kMeanRows, mean, inputs);
  add_total(kWeightRows, weight, inputs);
  add_total(kHeatRows, heat, inputs);
  // Where components keep breaking up, the same ones recur, and each can have a row of its own.
  if (!branching_.splits_often()) return;
  for (const Part* part : terms.parts) {
    inputs.add(
        hash_words(std::span(part->normal, part->type->traits().words), part->negated ? 1 : 0));
  }
}

// A new part is mostly what is left of an old one, so it is shown as the difference from that.
void Forecaster::add_split_changes(const Terms& from, const Terms& to, Inputs& inputs) {
  auto added = to.parts.begin();
  const auto next_added = [&]() -> Part* {
    while (added != to.parts.end() && has_part(from, *added)) ++added;
    return added != to.parts.end() ? *added : nullptr;
  };
  for (Part* old : from.parts) {
    if (has_part(to, old)) continue;
    Part* heir = next_added();
    const bool follows = heir != nullptr && heir->type == old->type;
    add_changes(old->type->traits().features, features_of(*old),
                follows ? features_of(**added++) : nullptr, inputs);
  }
  for (; next_added() != nullptr; ++added) {
    add_changes((*added)->type->traits().features, nullptr, features_of(**added), inputs);
  }
}

void Forecaster::add_option(const AnyParts& type, const ListedOption& option,
                            const std::uint8_t* before, Inputs& inputs) {
  const FeatureLayout layout = type.traits().features;
  if (features_.size() < layout.bytes) features_.resize(layout.bytes);
  for (std::size_t i = 0; i < option.count; ++i) {
    type.features(option.summands + i * type.traits().words, features_.data());
    add_changes(layout, std::exchange(before, nullptr), features_.data(), inputs);
  }
  if (before != nullptr) add_changes(layout, before, nullptr, inputs);
}

void Forecaster::forecast(const Terms& from, Player mover, Branches branches, bool as_split) {
  const Network& network = learner_.network();
  inputs_.clear();
  add_parts(from, nullptr, inputs_);
  Network::Row parts;
  network.add_up(inputs_.all(), parts);
  for (Branch* branch : branches) {
    inputs_.clear();
    if (as_split || branch->place.part < 0) {
      add_values(branch->terms, inputs_);
      add_split_changes(from, branch->terms, inputs_);
    } else {
      Part& moved = *from.parts[branch->place.part];
      add_values(from, inputs_);
      add_option(*moved.type, branch->option, features_of(moved), inputs_);
    }
    branch->forecast = network.forecast(parts, inputs_.all(), opponent(mover));
    branch->cost = cost_of(branch->forecast);
  }
}

void Forecaster::describe(const Terms& from, const Branch& branch, bool as_split, Inputs& inputs) {
  if (as_split || branch.place.part < 0) {
    add_parts(branch.terms, nullptr, inputs);
    return add_values(branch.terms, inputs);
  }
  const Part* moved = from.parts[branch.place.part];
  add_parts(from, moved, inputs);
  add_values(from, inputs);
  add_option(*moved->type, branch.option, nullptr, inputs);
}

}  // namespace sente::internal
