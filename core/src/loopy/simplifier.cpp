// To find an onside, Right is allowed only n moves round an alternating cycle in one unbroken run.
// That gives a stopper S which is at least the onside, and it is the onside if Left survives G - S.
// If the onside is any stopper T, some n will do: Right can win T - G, or draw it, with boundedly
// many moves in G in a row, and a run in G stays unbroken only while T too is played in turn.
// An offside is found in the same way, with the players exchanged.
#include "loopy/simplifier.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <tuple>

#include "loopy/ranks.h"
#include "loopy/stoppers.h"
#include "sente/internal/graph_values.h"
#include "sente/internal/recursion.h"

namespace sente::internal::loopy {
namespace {

// The search for a stopper ends at these sizes, which are the same on every run.
constexpr std::size_t kLeastRuns = 4;
constexpr std::size_t kMostUnravelledNodes = 200'000;
constexpr std::size_t kMostNodesInGuesses = 100;
// Tidying a side that is no stopper takes the cube of its size.
constexpr std::size_t kMostTidiedNodes = 40;

// A group and the endless sides that it reaches, with the moves that lie on alternating cycles.
class Tangle {
 public:
  Tangle(Group group, Budget& budget) : budget_(budget), nodes_(group.begin(), group.end()) {
    for (const Node* node : nodes_) indices_.try_emplace(node, indices_.size());
    std::vector<std::uint32_t> ends{0};
    std::vector<std::uint32_t> targets;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
      for (const Player mover : kPlayers) {
        for (const Node* option : nodes_[i]->options[mover]) {
          if (option->has_cuts) continue;
          if (indices_.try_emplace(option, nodes_.size()).second) nodes_.push_back(option);
          targets.push_back(turn(option, opponent(mover)));
        }
        ends.insert(ends.end(), 2, static_cast<std::uint32_t>(targets.size()));
      }
    }
    cycles_ = strong_components({ends, targets}, budget);
  }

  std::size_t size() const { return nodes_.size(); }

  // Makes the stoppers in which the other player may go round `runs` times. The first stand for the
  // group's own nodes.
  void unravel(Player favoured, std::size_t runs, Drafts& copies) const {
    // A node, who would go on with the run, and how many times the other player has.
    using Place = std::tuple<const Node*, Player, std::size_t>;
    std::vector<Place> places;
    absl::flat_hash_map<Place, Node*> made;
    const auto copy = [&](const Node* node, Player next, std::size_t used) -> const Node* {
      if (node->has_cuts) return node;
      const Place place{node, used == 0 ? favoured : next, used};
      const auto [found, added] = made.try_emplace(place, nullptr);
      if (added) {
        found->second = &copies.add();
        places.push_back(place);
      }
      return found->second;
    };
    for (const Node* node : nodes_) copy(node, favoured, 0);
    for (std::size_t i = 0; i < places.size(); ++i) {
      poll(budget_);
      const auto [node, next, before] = places[i];
      Node& draft = *copies.all()[i];
      for (const Player mover : kPlayers) {
        for (const Node* option : node->options[mover]) {
          std::size_t used = 0;
          if (!option->has_cuts &&
              cycles_[turn(node, mover)] == cycles_[turn(option, opponent(mover))]) {
            used = (mover == next ? before : 0) + (mover == favoured ? 0 : 1);
          }
          if (used <= runs) copies.add_option(draft, mover, copy(option, opponent(mover), used));
        }
      }
    }
  }

 private:
  std::uint32_t turn(const Node* node, Player mover) const {
    return static_cast<std::uint32_t>(2 * indices_.at(node) + (mover == Player::kLeft ? 0 : 1));
  }

  Budget& budget_;
  Options nodes_;
  absl::flat_hash_map<const Node*, std::size_t> indices_;
  std::vector<std::uint32_t> cycles_;
};

bool reaches_more_than(Pool& pool, Options nodes, std::size_t limit) {
  absl::flat_hash_set<const Node*> seen;
  while (!nodes.empty() && seen.size() <= limit) {
    const Node* node = nodes.back();
    nodes.pop_back();
    if (!seen.insert(node).second || node->is_number()) continue;
    for (const Player player : kPlayers) {
      for (const Node* option : pool.options(node, player)) nodes.push_back(option);
    }
  }
  return seen.size() > limit;
}

}  // namespace

bool Simplifier::settle(Group group, Player favoured) {
  if (settle_stoppers(pool_, comparer_, group)) return true;
  unravel({group.begin(), group.end()}, favoured);
  return false;
}

void Simplifier::settle_parts(Group group, Player favoured) {
  for (const std::vector<Node*>& part : strong_parts(group, pool_.budget())) settle(part, favoured);
}

void Simplifier::unravel(std::vector<Node*> group, Player favoured) {
  for (std::size_t runs = 0; !group.empty();) {
    prepare(group);
    const Tangle tangle(group, pool_.budget());
    Drafts copies(pool_.budget());
    tangle.unravel(favoured, runs, copies);
    settle_parts(copies.all(), favoured);
    Options wrong;
    for (Node* draft : group) {
      const Node* guess = copies.all()[draft->index]->value;
      if (comparer_.no_better(favoured, guess, draft)) {
        draft->value = guess;
      } else {
        wrong.push_back(guess);
      }
    }
    comparer_.forget_drafts();
    if (std::erase_if(group, [](const Node* draft) { return draft->value != nullptr; }) > 0)
      continue;
    if (runs >= kLeastRuns &&
        (runs > tangle.size() + kLeastRuns || tangle.size() * runs > kMostUnravelledNodes ||
         reaches_more_than(pool_, wrong, kMostNodesInGuesses))) {
      return keep_endless(std::move(group), favoured);
    }
    runs = std::max<std::size_t>(1, 2 * runs);
  }
}

void Simplifier::keep_endless(std::vector<Node*> group, Player favoured) {
  const Options roots(group.begin(), group.end());
  if (group.size() <= kMostTidiedNodes) {
    // What is deleted depends on the order, which must not depend on the threads.
    const Ranks ranks(pool_, roots, true);
    std::ranges::stable_sort(group, {}, [&](const Node* draft) { return ranks[draft]; });
    for (Node* draft : group) {
      for (const Player player : kPlayers)
        draft->options[player] = ranks.sorted(draft->options[player]);
    }
    delete_needless_moves(group, favoured);
  }
  const Ranks ranks(pool_, roots, true);
  absl::flat_hash_map<std::uint32_t, Node*> by_rank;
  std::vector<Node*> twins;
  twins.reserve(group.size());
  for (Node* draft : group) twins.push_back(by_rank.try_emplace(ranks[draft], draft).first->second);
  pool_.add_endless(group, twins);
}

// If a node is as good for a player without one of that player's moves, so is every other node.
void Simplifier::delete_needless_moves(Group group, Player favoured) {
  prepare(group);
  Drafts copies(pool_.budget());
  for (std::size_t i = 0; i < group.size(); ++i) copies.add();
  for (const Node* draft : group) {
    for (const Player player : kPlayers) {
      for (const Node* option : draft->options[player]) {
        copies.add_option(*copies.all()[draft->index], player,
                          option->is_draft() ? copies.all()[option->index] : option);
      }
    }
  }
  for (const Node* draft : group) {
    const Node* whole = copies.all()[draft->index];
    for (const Player player : kPlayers) {
      Options& options = draft->options[player];
      for (auto i = std::ssize(options) - 1; i >= 0; --i) {
        const Node* option = options[i];
        options.erase(options.begin() + i);
        const bool needless = player == Player::kLeft
                                  ? comparer_.side_at_most(whole, draft, favoured)
                                  : comparer_.side_at_most(draft, whole, favoured);
        comparer_.forget_drafts();
        if (!needless) options.insert(options.begin() + i, option);
      }
    }
  }
}

const Node* Simplifier::settle_copy(const Node* g, Player favoured) {
  Drafts drafts(pool_.budget());
  Node& copy = drafts.add();
  copy.options = g->options;
  settle(drafts.all(), favoured);
  return copy.value;
}

const Node* Simplifier::sum(const Node* g, const Node* h, Player favoured) {
  using Pair = std::pair<const Node*, const Node*>;
  Drafts drafts(pool_.budget());
  std::vector<Pair> pairs;
  absl::flat_hash_map<Pair, Node*> made;
  const auto node_of = [&](const Node* a, const Node* b) -> const Node* {
    if (a == pool_.zero() || b == pool_.best_for(favoured)) return b;
    if (b == pool_.zero() || a == pool_.best_for(favoured)) return a;
    if (a->is_short() && b->is_short())
      return pool_.short_node(pool_.game_of(a) + pool_.game_of(b));
    const auto [found, added] = made.try_emplace({a, b}, nullptr);
    if (added) {
      found->second = &drafts.add();
      pairs.emplace_back(a, b);
    }
    return found->second;
  };
  const Node* root = node_of(g, h);
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    poll(pool_.budget());
    const auto [a, b] = pairs[i];
    Node& draft = *drafts.all()[i];
    for (const Player player : kPlayers) {
      // Nobody needs to move in a number beside a stopper that is none.
      if (!a->is_number() || !b->has_cuts) {
        for (const Node* to : pool_.options(a, player))
          drafts.add_option(draft, player, node_of(to, b));
      }
      if (!b->is_number() || !a->has_cuts) {
        for (const Node* to : pool_.options(b, player))
          drafts.add_option(draft, player, node_of(a, to));
      }
    }
  }
  settle_parts(drafts.all(), favoured);
  return resolved(root);
}

const Node* Simplifier::negative(const Node* g, Player favoured) {
  Drafts drafts(pool_.budget());
  Options originals;
  absl::flat_hash_map<const Node*, Node*> made;
  const auto node_of = [&](const Node* node) -> const Node* {
    if (node->is_short()) return pool_.short_node(-pool_.game_of(node));
    if (const auto known = negatives_.find(node); known != negatives_.end()) return known->second;
    const auto [found, added] = made.try_emplace(node, nullptr);
    if (added) {
      found->second = &drafts.add();
      originals.push_back(node);
    }
    return found->second;
  };
  const Node* root = node_of(g);
  for (std::size_t i = 0; i < originals.size(); ++i) {
    for (const Player player : kPlayers) {
      for (const Node* option : originals[i]->options[player]) {
        drafts.add_option(*drafts.all()[i], opponent(player), node_of(option));
      }
    }
  }
  settle_parts(drafts.all(), opponent(favoured));
  charge_.add(originals.size() * 8 * sizeof(void*));
  for (const Node* original : originals) {
    if (original->has_cuts) negatives_[original] = made[original]->value;
  }
  return resolved(root);
}

}  // namespace sente::internal::loopy
