// How the prover follows a search that kept to a cut (see internal/partizan/kept_cuts.h). The
// referee needs no new rule: the reason cuts the board, and cites a step for each side.
#include <tuple>

#include "proof/prover.h"

namespace sente::internal {

Prover::Plan Prover::plan_sides(const Plan& whole, const std::vector<std::string>& sides) {
  const std::size_t summand = whole.main[0].summand;
  const auto plan_of = [&](std::span<const std::string> some, Value rest) {
    std::vector<Piece> pieces;
    for (const std::string& side : some) sums_.add_pieces(summand, side, pieces);
    return evaluate_small(std::move(pieces), rest);
  };
  const Plan beside = plan_of(std::span(sides).subspan(1), whole.rest);
  Plan plan = plan_of(std::span(sides).first(1), beside.rest);
  plan.sides = whole.sides;
  for (const Plan* other : {&whole, &beside})
    plan.small.insert(plan.small.end(), other->small.begin(), other->small.end());
  for (const Piece& piece : beside.main) {
    const Value worth = advisers_[summand].value(to_solver(piece));
    plan.rest = arithmetic_.add(plan.rest, worth);
    plan.sides.emplace_back(piece, arithmetic_.negate(worth));
  }
  return plan;
}

std::optional<std::string> Prover::prove_by_kept_cut(ProofSum sum, const Goal& goal,
                                                     const Plan& whole, const std::string& group,
                                                     Option shapes) {
  const std::size_t summand = whole.main[0].summand;
  ProofRules& rules = sums_.rules(summand);
  std::string region = group;
  std::vector<std::string> sides;
  for (const Bytes& shape : shapes) sides.push_back(rules.from_solver({shape}, group));
  Plan plan = plan_sides(whole, sides);

  std::string reason;
  if (goal.mover == goal.hero && !plan.main.empty()) {
    const std::string large = sums_.joined(plan.main)[summand];
    Adviser::Killers none;
    const auto reply = advisers_[summand].reply(rules.to_solver(large)[0], plan.rest, goal.hero,
                                                none, [](const Option&, Value) { return false; });
    if (!reply) return std::nullopt;
    if (reply->option) {
      const std::string moved = rules.from_solver(*reply->option, large);
      copy_changes(large, moved, region);
      copy_changes(large, moved, sides[0]);
      shapes[0] = rules.to_solver(sides[0])[0];
      std::size_t index = 0;
      std::tie(index, sum) = find_move(sum, goal, whole, group, region);
      reason = "r" + std::to_string(index);
      plan = plan_sides(whole, sides);
    } else {
      plan.rest = reply->rest;
    }
  }
  const auto labels = rules.cut_labels(sum[summand], region, shapes, goal.hero);
  if (!labels) return std::nullopt;
  add_item(reason, std::to_string(summand) + "=" + *labels);
  add_item(reason, cite_others(plan, goal.hero));
  if (!plan.main.empty()) add_item(reason, std::to_string(step(plan.main, plan.rest, goal.hero)));
  return reason;
}

}  // namespace sente::internal
