// Left survives H - G unless Right can force a win, so the pairs G <= H are the greatest set in
// which Left has an answer to each of Right's moves that stays in the set. The search assumes that
// a pair is in it while it looks at that pair. A "no" is sure even so. A "yes" is sure once every
// assumption that it used is, and is forgotten if one of them fails.
//
// Cuts settle most pairs. A number between G and H shows G <= H, and a number that tells them apart
// the wrong way shows the opposite.
#include "loopy/comparer.h"

#include <algorithm>
#include <tuple>

#include "sente/internal/recursion.h"

namespace sente::internal::loopy {
namespace {

// H - G, where Left also loses if play stays for ever in one of them: in G for the onside, and in H
// for the offside. That is a Büchi game. The winning states are the greatest set from which Left
// can force either a win, or a move in the other game that comes back to the set.
class FairDifference {
 public:
  FairDifference(Pool& pool, Comparer& comparer, Player favoured)
      : pool_(pool),
        comparer_(comparer),
        in_g_(favoured == Player::kLeft),
        charge_(pool.budget()) {}

  bool left_wins_second(const Node* g, const Node* h) {
    find(g, h, Player::kRight);
    for (std::size_t i = 0; i < states_.size(); ++i) expand(i);
    while (states_[0].wins && discard_losses()) {
    }
    return states_[0].wins;
  }

 private:
  struct State {
    const Node* g;
    const Node* h;
    Player mover;
    bool wins = true;
    bool is_known = false;
    std::size_t stalls = 0;                   // Its moves in the game where play must not stay.
    std::vector<std::size_t> stalled_from{};  // The states with such a move to this one.
    std::vector<std::size_t> others{};        // Where its other moves lead.
  };

  std::size_t find(const Node* g, const Node* h, Player mover) {
    const auto [place, added] = indices_.try_emplace(std::tuple(g, h, mover), states_.size());
    charge_.add(added ? 3 * sizeof(State) : 2 * sizeof(std::size_t));
    if (added) states_.push_back({g, h, mover});
    return place->second;
  }

  void expand(std::size_t i) {
    poll(pool_.budget());
    const auto [g, h, mover] = std::tuple(states_[i].g, states_[i].h, states_[i].mover);
    if ((in_g_ ? g : h)->has_cuts) {
      states_[i].is_known = true;
      states_[i].wins = comparer_.survives(g, h, mover);
      return;
    }
    const auto add = [&](std::size_t to, bool stalls) {
      if (!stalls) return states_[i].others.push_back(to);
      ++states_[i].stalls;
      states_[to].stalled_from.push_back(i);
    };
    for (const Node* next : pool_.options(g, opponent(mover)))
      add(find(next, h, opponent(mover)), in_g_);
    for (const Node* next : pool_.options(h, mover)) add(find(g, next, opponent(mover)), !in_g_);
  }

  // Returns whether there were any.
  bool discard_losses() {
    std::vector<std::size_t> needs(states_.size(), SIZE_MAX);
    std::vector<std::size_t> good;
    const auto wins = [&](std::size_t i) { return states_[i].wins; };
    for (std::size_t i = 0; i < states_.size(); ++i) {
      poll(pool_.budget());
      const State& state = states_[i];
      if (!state.wins) continue;
      if (state.is_known) {
        needs[i] = 0;
      } else if (state.mover == Player::kLeft) {
        needs[i] = std::ranges::any_of(state.others, wins) ? 0 : 1;
      } else if (std::ranges::all_of(state.others, wins)) {
        needs[i] = state.stalls;
      }
      if (needs[i] == 0) good.push_back(i);
    }
    for (std::size_t k = 0; k < good.size(); ++k) {
      for (const std::size_t from : states_[good[k]].stalled_from) {
        if (needs[from] != 0 && --needs[from] == 0) good.push_back(from);
      }
    }
    bool changed = false;
    for (std::size_t i = 0; i < states_.size(); ++i) {
      changed |= std::exchange(states_[i].wins, needs[i] == 0) != (needs[i] == 0);
    }
    return changed;
  }

  Pool& pool_;
  Comparer& comparer_;
  bool in_g_;
  Charge charge_;
  absl::flat_hash_map<std::tuple<const Node*, const Node*, Player>, std::size_t> indices_;
  std::vector<State> states_;
};

}  // namespace

bool Comparer::side_at_most(const Node* g, const Node* h, Player favoured) {
  if (g == h) return true;
  if ((favoured == Player::kLeft ? g : h)->has_cuts) return at_most(g, h);
  return FairDifference(pool_, *this, favoured).left_wins_second(g, h);
}

void Comparer::forget_drafts() {
  const auto clear = [](Table& table) {
    if (!table.answers.empty()) table.answers.clear();
    table.charge.reset();
    table.charged = 0;
  };
  clear(of_drafts_);
  // The rest only saves time, so it gives way when memory is short.
  const Budget& budget = pool_.budget();
  if (of_pool_.charged > 1024 && budget.memory_used() > budget.memory_limit() / 4 * 3) {
    of_pool_.answers = {};
    clear(of_pool_);
  }
}

bool Comparer::at_most(const Node* g, const Node* h) {
  if (g == h) return true;
  if (g->has_cuts && h->has_cuts) {
    if (g->cuts.left == kNoNumbers || h->cuts.right == kAllNumbers) return true;
    if (std::is_gt(pool_.compare(g->cuts.left, h->cuts.left)) ||
        std::is_gt(pool_.compare(g->cuts.right, h->cuts.right))) {
      return false;
    }
    if (std::is_lt(pool_.compare(g->cuts.left, h->cuts.right))) return true;
    if (g->is_short() && h->is_short()) return pool_.game_of(g) <= pool_.game_of(h);
  }
  Table& table = table_of({g, h});
  const auto [place, added] =
      table.answers.try_emplace({g, h}, static_cast<std::uint32_t>(assumed_.size()));
  if (!added) {
    if (place->second != kNo) oldest_used_ = std::min(oldest_used_, place->second);
    return place->second != kNo;
  }
  if (table.answers.size() > table.charged) {
    constexpr std::size_t kBatch = 64;
    constexpr std::size_t kBytesEach = 80;  // While it grows, it has its old slots too.
    if (!table.charge) table.charge.emplace(pool_.budget());
    table.charge->add(kBatch * kBytesEach);
    table.charged += kBatch;
  }
  return recurse(pool_.budget(), [&] { return search({g, h}); });
}

bool Comparer::search(Pair pair) {
  const Node* g = pair.first;
  const Node* h = pair.second;
  const auto place = static_cast<std::uint32_t>(assumed_.size());
  assumed_.push_back(pair);
  const std::uint32_t outer = std::exchange(oldest_used_, kYes);
  const bool holds = std::ranges::all_of(pool_.options(g, Player::kLeft),
                                         [&](const Node* to) { return has_answer(to, h); }) &&
                     std::ranges::all_of(pool_.options(h, Player::kRight),
                                         [&](const Node* to) { return has_answer(g, to); });
  if (holds && oldest_used_ < place) {
    oldest_used_ = std::min(oldest_used_, outer);
    return true;
  }
  for (; assumed_.size() > place; assumed_.pop_back()) {
    const Pair last = assumed_.back();
    if (holds || last == pair) {
      table_of(last).answers[last] = holds ? kYes : kNo;
    } else {
      table_of(last).answers.erase(last);
    }
  }
  oldest_used_ = outer;
  return holds;
}

bool Comparer::has_answer(const Node* g, const Node* h) {
  if (g->has_cuts && h->has_cuts) {
    // A stopper plus a short game is a stopper, so there are no draws and no assumptions.
    if (g->is_short() || h->is_short()) return !at_most(h, g);
    if (std::is_lt(pool_.compare(g->cuts.left, h->cuts.left)) ||
        std::is_lt(pool_.compare(g->cuts.right, h->cuts.right))) {
      return true;
    }
    if (std::is_lt(pool_.compare(h->cuts.left, g->cuts.right))) return false;
  }
  return std::ranges::any_of(pool_.options(h, Player::kLeft),
                             [&](const Node* to) { return at_most(g, to); }) ||
         std::ranges::any_of(pool_.options(g, Player::kRight),
                             [&](const Node* to) { return at_most(to, h); });
}

}  // namespace sente::internal::loopy
