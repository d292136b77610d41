// The canonical form of a stopper is found as that of a short game is: reversible options are
// bypassed, and dominated ones are deleted. Neither changes the value of any node, so comparisons
// stay true throughout. Then the pool fuses the nodes that are equal.
#include "loopy/stoppers.h"

#include <algorithm>
#include <optional>

#include "sente/internal/recursion.h"

namespace sente::internal::loopy {
namespace {

class StopperGroup {
 public:
  StopperGroup(Pool& pool, Comparer& comparer, Group group)
      : pool_(pool), comparer_(comparer), group_(group), marks_(group.size()) {}

  bool settle() {
    prepare(group_);
    for (const Node* draft : group_) {
      if (!visit(draft, Player::kLeft) || !visit(draft, Player::kRight)) return false;
    }
    while (find_cuts_or_numbers()) {
    }
    std::vector<Node*> rest;
    for (Node* draft : group_) {
      draft->has_cuts = true;
      // A player who wins against every number can do so against any stopper.
      if (draft->cuts.right == kAllNumbers) draft->value = pool_.best_for(Player::kLeft);
      if (draft->cuts.left == kNoNumbers) draft->value = pool_.best_for(Player::kRight);
      if (draft->value == nullptr) rest.push_back(draft);
    }
    prepare(rest);
    for (Node* draft : rest) {
      for (const Player player : kPlayers) simplify(*draft, player);
    }
    for (const std::vector<Node*>& part : strong_parts(rest, pool_.budget())) add(part);
    comparer_.forget_drafts();
    return true;
  }

 private:
  enum class Mark : std::uint8_t { kNew, kOpen, kDone };

  // Lists the turns so that each comes after those that it leads to. Fails if they have a cycle.
  bool visit(const Node* node, Player mover) {
    if (!node->is_draft()) return node->has_cuts;
    Mark& mark = marks_[node->index][mover];
    if (mark != Mark::kNew) return mark == Mark::kDone;
    mark = Mark::kOpen;
    const bool ends = recurse(pool_.budget(), [&] {
      return std::ranges::all_of(node->options[mover],
                                 [&](const Node* next) { return visit(next, opponent(mover)); });
    });
    mark = Mark::kDone;
    turns_.emplace_back(group_[node->index], mover);
    return ends;
  }

  // Unless G is a number, nobody gains by moving in x in G - x, so G's cuts follow from those of
  // its options. If they leave a gap, G is the simplest number in it. A number that is not yet
  // known to be one spoils cuts only at younger numbers, so the oldest number in any gap is right.
  // This finds the cuts, or else the drafts that are numbers of that age, and then returns true.
  bool find_cuts_or_numbers() {
    for (const auto& [draft, mover] : turns_) {
      poll(pool_.budget());
      if (draft->value != nullptr) continue;
      Cut best = mover == Player::kLeft ? kNoNumbers : kAllNumbers;
      for (const Node* option : draft->options[mover]) {
        const Cut cut = resolved(option)->cuts[opponent(mover)];
        if (std::is_gt(pool_.compare(cut, best)) == (mover == Player::kLeft)) best = cut;
      }
      draft->cuts[mover] = best;
    }
    std::vector<std::pair<Node*, Dyadic>> oldest;
    for (Node* draft : group_) {
      if (draft->value != nullptr ||
          std::is_gteq(pool_.compare(draft->cuts.left, draft->cuts.right))) {
        continue;
      }
      const Dyadic x = simplest_in_gap(draft->cuts.left, draft->cuts.right);
      if (!oldest.empty() && x.birthday() < oldest[0].second.birthday()) oldest.clear();
      if (oldest.empty() || x.birthday() == oldest[0].second.birthday())
        oldest.emplace_back(draft, x);
    }
    for (const auto& [draft, x] : oldest) {
      draft->value = pool_.short_node(pool_.store().number(x));
      draft->cuts = draft->value->cuts;
    }
    return !oldest.empty();
  }

  Dyadic simplest_in_gap(Cut below, Cut upto) const {
    const auto end = [&](Cut cut) {
      return cut.infinity != 0 ? std::nullopt : pool_.number_at(cut).as_number();
    };
    const std::optional<Dyadic> low = end(below);
    const std::optional<Dyadic> high = end(upto);
    if (low && low == high) return *low;
    Dyadic x = Dyadic::simplest_between(low, high);
    if (low && !below.closed && low->birthday() < x.birthday()) x = *low;
    if (high && upto.closed && high->birthday() < x.birthday()) x = *high;
    return x;
  }

  void keep_best(Options& kept, const Node* option, Player player) {
    if (std::ranges::any_of(
            kept, [&](const Node* other) { return comparer_.no_better(player, option, other); })) {
      return;
    }
    std::erase_if(kept,
                  [&](const Node* other) { return comparer_.no_better(player, other, option); });
    kept.push_back(option);
  }

  void simplify(Node& draft, Player player) {
    Options best;
    for (const Node* option : draft.options[player]) keep_best(best, option, player);
    Options lasting;  // Those that are known not to reverse.
    for (;;) {
      poll(pool_.budget());
      const auto next = std::ranges::find_if(
          best, [&](const Node* option) { return std::ranges::count(lasting, option) == 0; });
      if (next == best.end()) break;
      const Options& replies = pool_.options(*next, opponent(player));
      const auto reply = std::ranges::find_if(
          replies, [&](const Node* to) { return comparer_.no_better(player, to, &draft); });
      if (reply == replies.end()) {
        lasting.push_back(*next);
        continue;
      }
      best.erase(next);
      for (const Node* option : pool_.options(*reply, player)) keep_best(best, option, player);
    }
    draft.options[player] = std::move(best);
  }

  void add(const std::vector<Node*>& part) {
    Node& first = *part[0];
    if (part.size() == 1 && std::ranges::count(first.options.left, &first) == 0 &&
        std::ranges::count(first.options.right, &first) == 0) {
      return pool_.add_stopper(first);
    }
    pool_.add_cycle(part, [&](const Node* g, const Node* h) {
      return comparer_.no_better(Player::kLeft, g, h) && comparer_.no_better(Player::kRight, g, h);
    });
  }

  Pool& pool_;
  Comparer& comparer_;
  Group group_;
  std::vector<PerPlayer<Mark>> marks_;
  std::vector<std::pair<Node*, Player>> turns_;
};

}  // namespace

bool settle_stoppers(Pool& pool, Comparer& comparer, Group group) {
  return StopperGroup(pool, comparer, group).settle();
}

}  // namespace sente::internal::loopy
