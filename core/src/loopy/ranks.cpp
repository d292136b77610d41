// Each round sorts the nodes by their last ranks, and then by those of their options.
#include "loopy/ranks.h"

#include <algorithm>

#include "sente/internal/recursion.h"
#include "sente/order.h"

namespace sente::internal::loopy {

Ranks::Ranks(Pool& pool, std::span<const Node* const> roots, bool whole) : charge_(pool.budget()) {
  using Signature = std::vector<std::uint32_t>;
  std::vector<Game> leaves;
  std::vector<std::pair<Signature, const Node*>> inner;
  const auto reach = [&](const Node* node) {
    charge_.add(2 * sizeof(std::uint32_t));
    if (!ranks_.try_emplace(node, 0).second) return;
    charge_.add(4 * sizeof(inner[0]));
    if (node->is_short()) return leaves.push_back(pool.game_of(node));
    inner.emplace_back(Signature(), node);
  };
  for (const Node* root : roots) reach(root);
  for (std::size_t i = 0; i < inner.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    for (const Player player : kPlayers) {
      for (const Node* option : inner[i].second->options[player]) reach(option);
    }
  }
  std::uint32_t first = 1;
  for (const Game leaf : distinct(std::move(leaves))) ranks_[pool.short_node(leaf)] = first++;
  for (const auto& entry : inner) ranks_[entry.second] = first;
  for (std::uint32_t last = first, before = 0; last != before;) {
    bool options_tie = false;
    for (auto& [signature, node] : inner) {
      poll(pool.budget());
      signature = {ranks_[node]};
      for (const Player player : kPlayers) {
        const auto start = std::ssize(signature);
        for (const Node* option : node->options[player]) signature.push_back(ranks_[option]);
        std::sort(signature.begin() + start, signature.end());
        const auto end = std::unique(signature.begin() + start, signature.end());
        options_tie |= end != signature.end();
        signature.erase(end, signature.end());
        signature.push_back(0);
      }
    }
    if (!whole && !options_tie) return;
    std::ranges::sort(inner, {}, [](const auto& entry) -> const Signature& { return entry.first; });
    before = std::exchange(last, first);
    for (std::size_t i = 0; i < inner.size(); ++i) {
      if (i > 0 && inner[i].first != inner[i - 1].first) ++last;
      ranks_[inner[i].second] = last;
    }
  }
}

Options Ranks::sorted(Options nodes) const {
  std::ranges::stable_sort(nodes, {}, [&](const Node* node) { return (*this)[node]; });
  return nodes;
}

}  // namespace sente::internal::loopy
