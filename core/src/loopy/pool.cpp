// Two stoppers that have no dominated or reversible options anywhere are equal only if their
// options are equal in pairs (Siegel, Combinatorial Game Theory, VI.2). So one that is on no cycle
// is known by its options, and one that is on a cycle can equal only another such.
#include "loopy/pool.h"

#include <algorithm>
#include <array>
#include <map>

#include "sente/internal/hash.h"

namespace sente::internal::loopy {
namespace {

// Left's options, a null, and Right's.
Options key_of(const Node& node) {
  Options key;
  key.reserve(node.options.left.size() + node.options.right.size() + 1);
  for (const Player player : kPlayers) {
    const auto start = std::ssize(key);
    for (const Node* option : node.options[player]) key.push_back(resolved(option));
    std::sort(key.begin() + start, key.end(), std::less<>());
    if (player == Player::kLeft) key.push_back(nullptr);
  }
  return key;
}

// The same for equal stoppers.
std::uint64_t outline(const Node& node, int depth) {
  if (node.is_short()) return mix(node.game.word());
  std::uint64_t hash = 0;
  for (const Player player : kPlayers) {
    const Cut cut = node.cuts[player];
    hash = mix(hash + static_cast<std::uint64_t>(8 * std::int64_t{cut.at} + 2 * cut.infinity) +
               (cut.closed ? 1 : 0));
    for (const Node* option : node.options[player]) {
      hash += depth > 0 ? outline(*resolved(option), depth - 1) : 1;
    }
  }
  return mix(hash);
}

}  // namespace

std::shared_ptr<Pool> Pool::of(GameStore& store) {
  static std::mutex mutex;
  static std::map<const GameStore*, std::weak_ptr<Pool>> pools;
  const std::lock_guard lock(mutex);
  std::erase_if(pools, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<Pool> pool = pools[&store].lock();
  if (!pool) pools[&store] = pool = std::make_shared<Pool>(store);
  return pool;
}

Pool::Pool(GameStore& store) : store_(store), charge_(store.budget()) {
  zero_ = short_node(store.zero());
  for (const Player player : kPlayers) {
    Node draft;
    draft.cuts.left = draft.cuts.right = player == Player::kLeft ? kAllNumbers : kNoNumbers;
    draft.options[player].push_back(&draft);
    add_cycle(std::array{&draft}, std::equal_to<>());
    extremes_[player] = draft.value;
  }
}

const Node* Pool::short_node(Game game) {
  const Value value = GameAccess::value_in(store_, game);
  {
    const std::lock_guard lock(mutex_);
    if (const auto found = short_nodes_.find(value.word()); found != short_nodes_.end()) {
      return found->second;
    }
  }
  const Game high = store_.number(game.left_stop());
  const Game low = store_.number(game.right_stop());
  Node draft;
  draft.cuts = {{GameAccess::value(high).offset, 0, !(game <= high)},
                {GameAccess::value(low).offset, 0, low <= game}};
  const std::lock_guard lock(mutex_);
  Node& node = make(Node::Kind::kShort, draft);
  node.game = value;
  return short_nodes_.try_emplace(value.word(), &node).first->second;
}

void Pool::list(const Node* node) {
  PerPlayer<Options> options;
  for (const Player player : kPlayers) {
    for (const Game option : game_of(node).options(player)) {
      options[player].push_back(short_node(option));
    }
  }
  const std::lock_guard lock(mutex_);
  if (node->is_listed.load(std::memory_order_relaxed)) return;
  charge_.add(2 * sizeof(void*) * (options.left.size() + options.right.size()));
  node->options = std::move(options);
  node->is_listed.store(true, std::memory_order_release);
}

Node& Pool::make(Node::Kind kind, const Node& draft) {
  constexpr std::size_t kBytesInTables = 160;
  charge_.add(sizeof(Node) + kBytesInTables +
              2 * sizeof(void*) * (draft.options.left.size() + draft.options.right.size()));
  Node& node = nodes_.emplace_back();
  node.kind = kind;
  node.has_cuts = kind != Node::Kind::kEndless;
  node.cuts = draft.cuts;
  return node;
}

void Pool::link(Node& node, const Node& draft) {
  for (const Player player : kPlayers) {
    Options& options = node.options[player];
    options.reserve(draft.options[player].size());
    for (const Node* option : draft.options[player]) {
      if (std::ranges::count(options, resolved(option)) == 0) options.push_back(resolved(option));
    }
  }
  if (node.kind == Node::Kind::kStopper) by_options_.try_emplace(key_of(node), &node);
}

void Pool::add_stopper(Node& draft) {
  const Options key = key_of(draft);
  if (std::ranges::all_of(key,
                          [](const Node* node) { return node == nullptr || node->is_short(); })) {
    PerPlayer<std::vector<Game>> games;
    for (const Player player : kPlayers) {
      for (const Node* option : draft.options[player]) {
        games[player].push_back(game_of(resolved(option)));
      }
    }
    draft.value = short_node(store_.game(games.left, games.right));
    return;
  }
  const std::lock_guard lock(mutex_);
  if (const auto found = by_options_.find(key); found != by_options_.end()) {
    draft.value = found->second;
    return;
  }
  Node& node = make(Node::Kind::kStopper, draft);
  link(node, draft);
  draft.value = &node;
}

void Pool::add_cycle(std::span<Node* const> drafts,
                     const std::function<bool(const Node*, const Node*)>& equal) {
  std::vector<std::uint64_t> outlines;
  for (const Node* draft : drafts) outlines.push_back(outline(*draft, 2));
  const std::lock_guard cycle_lock(cycle_mutex_);
  // If one of the group is known already then so are its followers, which are all of them.
  absl::flat_hash_map<std::uint64_t, Options> fresh;
  Options twins;
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    const auto is_twin = [&](const Node* other) { return equal(drafts[i], other); };
    const auto known = on_cycles_.find(outlines[i]);
    if (known != on_cycles_.end() && fresh.empty()) {
      if (const auto twin = std::ranges::find_if(known->second, is_twin);
          twin != known->second.end()) {
        twins.push_back(*twin);
        continue;
      }
    }
    Options& alike = fresh[outlines[i]];
    const auto twin = std::ranges::find_if(alike, is_twin);
    twins.push_back(twin != alike.end() ? *twin : alike.emplace_back(drafts[i]));
  }
  const std::lock_guard lock(mutex_);
  // All that can throw comes before the first node can be found.
  std::vector<Node*> made(drafts.size());
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    if (twins[i] == drafts[i]) made[i] = &make(Node::Kind::kStopper, *drafts[i]);
    drafts[i]->value = made[i] != nullptr ? made[i] : resolved(twins[i]);
  }
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    if (made[i] == nullptr) continue;
    link(*made[i], *drafts[i]);
    on_cycles_[outlines[i]].push_back(made[i]);
  }
}

void Pool::add_endless(std::span<Node* const> drafts, std::span<Node* const> twins) {
  const std::lock_guard lock(mutex_);
  std::vector<Node*> made(drafts.size());
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    if (twins[i] == drafts[i]) drafts[i]->value = made[i] = &make(Node::Kind::kEndless, *drafts[i]);
  }
  for (std::size_t i = 0; i < drafts.size(); ++i) drafts[i]->value = twins[i]->value;
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    if (made[i] != nullptr) link(*made[i], *drafts[i]);
  }
}

}  // namespace sente::internal::loopy
