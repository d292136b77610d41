// A state is a normal position and the player to move. One with no move is lost. One with a move to
// a lost state is won, and one whose moves all reach won states is lost. From any other, each
// player can always avoid a loss, so it is drawn. A position that stands for its negative swaps the
// players, which leaves the mover's result as it is.
#include "loopy/retrograde.h"

#include <algorithm>
#include <vector>

#include "sente/error.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/any_rules.h"
#include "tables/position_index.h"

namespace sente::internal {
namespace {

using Id = PositionIndex::Id;

class StateGraph final : GameTree::Sink {
 public:
  // The start is state 0.
  StateGraph(const Position& start, Player first, Budget& budget, std::atomic<std::uint64_t>& nodes)
      : name_(start.ruleset().name()),
        states_(budget),
        moves_(budget),
        ends_(budget),
        next_(first) {
    RulesetAccess::rules(start.ruleset())
        .tree()
        .components(RulesetAccess::bytes(start).data(), *this);
    parts_ = 0;
    ends_.push_back(moves_.size());
    for (Id id = 0; id < states_.size(); ++id) {
      poll(budget);
      const auto [tree, position, right_moves] = states_[id];
      next_ = right_moves ? Player::kLeft : Player::kRight;
      tree->options(position, opponent(next_), *this);
      ends_.push_back(moves_.size());
      nodes.fetch_add(moves(id).size(), std::memory_order_relaxed);
    }
  }

  std::size_t size() const { return states_.size(); }
  std::size_t move_count() const { return moves_.size(); }
  std::span<const Id> moves(Id id) const {
    return moves_.span().subspan(ends_[id], ends_[id + 1] - ends_[id]);
  }
  // Of a position that can be reached, with `mover` to move.
  Id find(const Position& position, Player mover) {
    next_ = mover;
    RulesetAccess::rules(position.ruleset())
        .tree()
        .components(RulesetAccess::bytes(position).data(), *this);
    return moves_[moves_.size() - 1];
  }

 private:
  void component(const GameTree& tree, const void* position, bool negated) override {
    moves_.push_back(states_.add(tree, position, (next_ == Player::kRight) != negated).first);
    ++parts_;
  }
  void end_option() override {
    if (std::exchange(parts_, 0) == 1) return;
    throw Error("ruleset " + name_ + " is loopy, so a move must leave just one position");
  }

  std::string name_;
  PositionIndex states_;
  GrowingArray<Id> moves_;
  GrowingArray<std::size_t> ends_;
  Player next_;
  int parts_ = 0;
};

// Sets each decided state's depth: 1 more than the moves that best play lasts. It is even if the
// mover wins, and stays 0 for a draw.
void work_backwards(const StateGraph& graph, Budget& budget, GrowingArray<std::uint32_t>& depths) {
  GrowingArray<std::size_t> starts(budget);
  GrowingArray<Id> sources(budget);
  GrowingArray<std::uint32_t> open_moves(budget);
  GrowingArray<Id> decided(budget);
  starts.grow_to(graph.size() + 1);
  sources.grow_to(graph.move_count());
  depths.grow_to(graph.size());
  for (Id id = 0; id < graph.size(); ++id) {
    for (const Id to : graph.moves(id)) ++starts[to];
  }
  for (Id id = 0; id < graph.size(); ++id) starts[id + 1] += starts[id];
  for (Id id = 0; id < graph.size(); ++id) {
    poll(budget);
    for (const Id to : graph.moves(id)) sources[--starts[to]] = id;
    open_moves.push_back(static_cast<std::uint32_t>(graph.moves(id).size()));
    if (!graph.moves(id).empty()) continue;
    depths[id] = 1;
    decided.push_back(id);
  }
  for (std::size_t i = 0; i < decided.size(); ++i) {
    poll(budget);
    const Id to = decided[i];
    for (std::size_t k = starts[to]; k < starts[to + 1]; ++k) {
      const Id from = sources[k];
      if (depths[from] != 0 || (depths[to] % 2 == 0 && --open_moves[from] > 0)) continue;
      depths[from] = depths[to] + 1;
      decided.push_back(from);
    }
  }
}

}  // namespace

void refuse_loopy(const Ruleset& ruleset, const std::string& lacks) {
  throw InputError(ruleset.name() + " is loopy, so it " + lacks +
                   "; 'sente solve' and 'sente outcome' cover it in normal play");
}

Start retrograde_start(const Position& position, Player first, Budget& budget,
                       std::atomic<std::uint64_t>& nodes) {
  StateGraph graph(position, first, budget, nodes);
  GrowingArray<std::uint32_t> depths(budget);
  work_backwards(graph, budget, depths);
  const std::uint32_t depth = depths[0];
  Start start{depth != 0 && depth % 2 == 0, std::nullopt, depth == 0};
  if (depth % 2 != 0) return start;
  for (const Position::Option& option : position.options(first)) {
    Id after = graph.find(option.leaves.front(), opponent(first));
    // A position that is its own negative may have been reached with the players exchanged.
    if (std::ranges::count(graph.moves(0), after) == 0)
      after = graph.find(option.leaves.front(), first);
    if (after >= depths.size() || depths[after] != (start.draws ? 0 : depth - 1)) continue;
    start.move = Move{option.move, 0, std::nullopt, start.wins};
    return start;
  }
  throw Error("ruleset " + position.ruleset().name() +
              " gives a position and its normal form different moves");
}

}  // namespace sente::internal
