// Of several equal terms, only the first has its moves listed, as the others' leave the same sums.
// Beside a value that is not a number, nobody need move in the number, by number translation.
#include "partizan/branches.h"

#include <algorithm>

#include "sente/internal/learning/move_history.h"
#include "sente/internal/partizan/value_moves.h"
#include "sente/internal/recursion.h"

namespace sente::internal {

Branch* Branching::add(Place place, ListedOption option, Value value, std::uint64_t change) {
  Branch* branch = new (scratch_.take<Branch>()) Branch;
  branch->place = place;
  branch->option = option;
  branch->value = value;
  branch->move = static_cast<std::uint32_t>(mix(change));
  branch->cost = static_cast<float>(-option.promise) / kMoveWorth;
  return branch;
}

void Branching::add_pieces(Worker& worker, AnyParts& type, Words summands, std::uint32_t count,
                           Pieces& pieces) {
  const std::uint64_t nodes = worker.nodes() + pieces.values.size();
  // One evaluation may take a fair share of all the work so far, but no more.
  constexpr std::uint64_t kLeastAllowance = 20'000;
  type.split(worker, summands, count, {small_.get(), kLeastAllowance + worker.nodes() / 8},
             scratch_, pieces);
  // Finding a value in the table counts as a node, and is no cost of evaluating.
  const std::uint64_t found = std::min<std::uint64_t>(pieces.values.size(), worker.nodes() - nodes);
  steps_ += kStepsPerNode * (worker.nodes() - nodes - found);
  if (pieces.too_hard) small_.fall_below(*std::exchange(pieces.too_hard, std::nullopt));
}

Branch* Branching::to(Worker& worker, const PartSearch::Sum& sum, Player next) {
  Branch* branch = add({}, {nullptr, 0, sum.promise}, kZero, 0);
  Pieces pieces;
  add_pieces(worker, *sum.type, sum.summands, sum.count, pieces);
  pieces.values.push_back(sum.rest);
  branch->terms = algebra_.replace({}, {}, pieces);
  branch->wins = algebra_.decide(branch->terms, next);
  branch->is_split = true;
  return branch;
}

Branches Branching::list(Worker& worker, const Terms& terms, Player mover, bool ranked) {
  SmallVector<Branch*, 64> all;
  const auto side = static_cast<std::uint64_t>(mover);
  for (int i = 0; i < std::ssize(terms.parts); ++i) {
    const Part& part = *terms.parts[i];
    if (i > 0 && part.negated == terms.parts[i - 1]->negated &&
        compare_parts(part, *terms.parts[i - 1]) == 0)
      continue;
    ListedOptions options;
    part.type->options(worker, part.position, mover, ranked, scratch_, options);
    const std::uint32_t words = part.type->traits().words;
    for (const ListedOption& option : options) {
      const std::uint64_t change =
          hash_change(part.position, option.summands, option.count > 0 ? words : 0, side);
      all.push_back(add({.part = i}, option, kZero, change));
    }
  }
  const auto add_moves_in = [&](Place place, Value from) {
    SmallVector<ValueMove, 16> moves;
    list_value_moves(arithmetic_, from, mover, moves);
    for (const ValueMove& move : moves) {
      const Value change{move.option.node, arithmetic_.minus(move.option.offset, from.offset)};
      all.push_back(
          add(place, {nullptr, 0, move.gain}, change, mix(change.word() + side) + from.node));
    }
  };
  for (int i = 0; i < std::ssize(terms.nodes); ++i) {
    if (i == 0 || terms.nodes[i] != terms.nodes[i - 1])
      add_moves_in({.node = i}, {terms.nodes[i], 0});
  }
  if (terms.nodes.empty() && terms.offset != 0) add_moves_in({}, {0, terms.offset});
  const Branches branches(scratch_.take<Branch*>(all.size()), all.size());
  std::copy(all.begin(), all.end(), branches.begin());
  return branches;
}

void Branching::split(Worker& worker, const Terms& terms, Player mover, Branch& branch) {
  if (branch.is_split) return;
  worker.visit_in_search();
  // The arithmetic counts its steps only in the ticks by which it watches the clock.
  const std::uint32_t ticks = thread_state.ticks;
  Pieces pieces;
  if (branch.place.part >= 0) {
    add_pieces(worker, *terms.parts[branch.place.part]->type, branch.option.summands,
               branch.option.count, pieces);
    ++splits_;
    breaks_ += pieces.parts.size() + pieces.values.size() > 1 ? 1 : 0;
  } else {
    pieces.values.push_back(branch.value);
  }
  branch.terms = algebra_.replace(terms, branch.place, pieces);
  // The limit may have risen since the other parts were split off.
  if (!branch.terms.parts.empty() && branch.terms.parts.back()->complexity <= small_.get()) {
    const Part& part = *branch.terms.parts.back();
    Pieces value;
    add_pieces(worker, *part.type, part.position, 1, value);
    branch.terms = algebra_.replace(
        branch.terms, {.part = static_cast<int>(branch.terms.parts.size()) - 1}, value);
  }
  branch.wins = algebra_.decide(branch.terms, opponent(mover));
  branch.is_split = true;
  steps_ += thread_state.ticks - ticks;
}

void Branching::review(std::uint64_t searched) {
  small_.review(static_cast<std::int64_t>(searched),
                static_cast<std::int64_t>(evaluated() - reviewed_), splits_often_);
  reviewed_ = evaluated();
  // Once set it stays, as it changes what the network is shown.
  splits_often_ = splits_often_ || 100 * breaks_ > kOftenPercent * splits_;
}

}  // namespace sente::internal
