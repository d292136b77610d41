// Each strongly connected component is settled after those that it reaches. Components of one
// height reach none of each other, so the workers share them.
#include "sente/internal/graph_values.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <exception>
#include <numeric>

#include "loopy/simplifier.h"
#include "sente/internal/inner_budget.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// The numbers from 0, grouped by a key.
class Buckets {
 public:
  explicit Buckets(std::span<const std::uint32_t> keys) : items_(keys.size()) {
    starts_.resize(keys.empty() ? 1 : std::size_t{std::ranges::max(keys)} + 2);
    for (const std::uint32_t key : keys) ++starts_[key];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (auto i = static_cast<std::uint32_t>(keys.size()); i-- > 0;) items_[--starts_[keys[i]]] = i;
  }

  std::size_t size() const { return starts_.size() - 1; }
  // In ascending order.
  std::span<const std::uint32_t> operator[](std::size_t key) const {
    return std::span(items_).subspan(starts_[key], starts_[key + 1] - starts_[key]);
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> items_;
};

std::vector<std::uint32_t> heights_of(const MoveLists& graph, const Buckets& members,
                                      std::span<const std::uint32_t> components) {
  std::vector<std::uint32_t> heights(members.size());
  for (std::size_t c = 0; c < members.size(); ++c) {
    for (const std::uint32_t node : members[c]) {
      for (const Player player : kPlayers) {
        for (const std::uint32_t to : graph.moves(node, player)) {
          if (components[to] != c) heights[c] = std::max(heights[c], heights[components[to]] + 1);
        }
      }
    }
  }
  return heights;
}

void settle_component(loopy::Pool& pool, loopy::Simplifier& simplifier, const MoveLists& graph,
                      std::span<const std::uint32_t> members,
                      std::vector<PerPlayer<const loopy::Node*>>& sides) {
  for (const Player favoured : kPlayers) {
    loopy::Drafts drafts(pool.budget());
    for (std::size_t i = 0; i < members.size(); ++i) drafts.add();
    bool sides_agree = true;
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (const Player player : kPlayers) {
        const std::span<const std::uint32_t> moves = graph.moves(members[i], player);
        drafts.all()[i]->options[player].reserve(moves.size());
        for (const std::uint32_t to : moves) {
          // Only the component's own nodes have no side yet.
          const loopy::Node* option = sides[to][favoured];
          sides_agree &= option == sides[to][opponent(favoured)];
          if (option == nullptr)
            option = drafts.all()[std::ranges::lower_bound(members, to) - members.begin()];
          drafts.add_option(*drafts.all()[i], player, option);
        }
      }
    }
    sides_agree &= simplifier.settle(drafts.all(), favoured);
    for (std::size_t i = 0; i < members.size(); ++i) {
      sides[members[i]][favoured] = drafts.all()[i]->value;
      if (sides_agree) sides[members[i]][opponent(favoured)] = drafts.all()[i]->value;
    }
    if (sides_agree) return;
  }
}

}  // namespace

GraphValues::GraphValues(GameStore& store, const MoveLists& graph, const Workers& workers,
                         const std::function<const LoopyGame*(std::uint32_t)>& given)
    : pool_(loopy::Pool::of(store)), charge_(store.budget()) {
  charge_.add(graph.size() * (sizeof(sides_[0]) + 6 * sizeof(std::uint32_t)));
  components_ = strong_components(graph, store.budget());
  sides_.resize(graph.size());
  for (std::uint32_t node = 0; given && node < graph.size(); ++node) {
    const LoopyGame* value = given(node);
    if (value == nullptr) continue;
    for (const Player side : kPlayers) sides_[node][side] = loopy::Access::side(*value, side);
  }
  const Buckets members(components_);
  const Buckets levels(heights_of(graph, members, components_));
  std::deque<loopy::Simplifier> simplifiers;
  for (int i = 0; i < workers.count; ++i) simplifiers.emplace_back(*pool_);
  const Budget* inner = InnerBudget::current();
  for (std::size_t height = 0; height < levels.size(); ++height) {
    const std::span<const std::uint32_t> level = levels[height];
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(workers.count);
    const auto work = [&](std::uint32_t worker) {
      try {
        const InnerBudget shared(inner);
        for (std::size_t i = next++; i < level.size(); i = next++) {
          poll(store.budget());
          if (sides_[members[level[i]][0]].left != nullptr) continue;
          settle_component(*pool_, simplifiers[worker], graph, members[level[i]], sides_);
        }
      } catch (...) {
        failures[worker] = std::current_exception();
        next = level.size();
      }
    };
    if (workers.count > 1 && level.size() > 1) {
      workers.run(work);
    } else {
      work(0);
    }
    for (const std::exception_ptr& failure : failures) {
      if (failure) std::rethrow_exception(failure);
    }
  }
}

LoopyGame GraphValues::operator[](std::uint32_t node) const {
  return loopy::Access::game(pool_, sides_[node]);
}

}  // namespace sente::internal
