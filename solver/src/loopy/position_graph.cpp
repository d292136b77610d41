#include "loopy/position_graph.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "sente/error.h"
#include "sente/internal/hash.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/any_rules.h"

namespace sente::internal {
namespace {

std::size_t record_words(const GameTree& tree) { return 1 + (tree.position_bytes() + 7) / 8; }

}  // namespace

PositionGraph::PositionGraph(std::span<const Position> starts, Budget& budget,
                             std::atomic<std::uint64_t>& nodes)
    : records_(budget),
      starts_(budget),
      charge_(budget),
      table_(64),
      ends_(budget),
      targets_(budget) {
  ends_.push_back(0);
  Id next = 0;
  for (const Position& start : starts) {
    name_ = start.ruleset().name();
    for (add(start, false); next < starts_.size(); ++next) {
      poll(budget);
      const std::uint64_t* record = &records_[starts_[next]];
      const GameTree& tree = *trees_[record[0] / 2];
      negated_ = record[0] % 2 != 0;
      pending_.clear();
      pending_hashes_.clear();
      for (const Player player : kPlayers) {
        tree.options(record + 1, negated_ ? opponent(player) : player, *this);
        if (targets_.size() + pending_hashes_.size() > UINT32_MAX) {
          throw LimitError(LimitError::Kind::kSize, "the game has more than 2^32 moves");
        }
        ends_.push_back(static_cast<std::uint32_t>(targets_.size() + pending_hashes_.size()));
      }
      std::span<const std::uint64_t> rest = pending_;
      for (const std::uint32_t hash : pending_hashes_) {
        const std::size_t words = record_words(*trees_[rest[0] / 2]);
        targets_.push_back(number(rest.first(words), hash));
        rest = rest.subspan(words);
      }
      nodes.fetch_add(pending_hashes_.size(), std::memory_order_relaxed);
    }
  }
}

PositionGraph::Id PositionGraph::add(const Position& position, bool negated) {
  negated_ = negated;
  pending_.clear();
  pending_hashes_.clear();
  RulesetAccess::rules(position.ruleset())
      .tree()
      .components(RulesetAccess::bytes(position).data(), *this);
  end_option();
  return number(pending_, pending_hashes_[0]);
}

PositionGraph::Id PositionGraph::find(const Position& position) { return add(position, false); }

// A position that is its own negative has two records, and the graph may reach either.
PositionGraph::Id PositionGraph::find_option(Id from, Player player, const Position& option) {
  for (const bool negated : {false, true}) {
    const Id id = add(option, negated);
    if (std::ranges::count(lists().moves(from, player), id) != 0) return id;
  }
  throw Error("ruleset " + option.ruleset().name() +
              " gives a position and its normal form different moves");
}

PositionGraph::Id PositionGraph::number(std::span<const std::uint64_t> record, std::uint32_t hash) {
  std::size_t at = hash & (table_.size() - 1);
  for (; table_[at].id_after != 0; at = (at + 1) & (table_.size() - 1)) {
    if (table_[at].hash != hash) continue;
    const std::uint64_t* known = &records_[starts_[table_[at].id_after - 1]];
    if (known[0] == record[0] && std::equal(record.begin(), record.end(), known))
      return table_[at].id_after - 1;
  }
  const auto id = static_cast<Id>(starts_.size());
  if (id == Id{1} << 31)
    throw LimitError(LimitError::Kind::kSize, "the game has more than 2^31 positions");
  starts_.push_back(records_.size());
  records_.append(record);
  table_[at] = {hash, id + 1};
  if (2 * starts_.size() > table_.size()) grow_table();
  return id;
}

void PositionGraph::grow_table() {
  // All the earlier tables stay charged, which covers the old one while the new one fills.
  charge_.add(2 * table_.size() * sizeof(Slot));
  std::vector<Slot> larger(2 * table_.size());
  for (const Slot slot : table_) {
    if (slot.id_after == 0) continue;
    std::size_t at = slot.hash & (larger.size() - 1);
    while (larger[at].id_after != 0) at = (at + 1) & (larger.size() - 1);
    larger[at] = slot;
  }
  table_ = std::move(larger);
}

void PositionGraph::component(const GameTree& tree, const void* position, bool negated) {
  const auto index = std::ranges::find(trees_, &tree) - trees_.begin();
  if (index == std::ssize(trees_)) trees_.push_back(&tree);
  const std::size_t start = pending_.size();
  pending_.resize(start + record_words(tree));
  pending_[start] = static_cast<std::uint64_t>(2 * index + (negated != negated_ ? 1 : 0));
  std::memcpy(&pending_[start + 1], position, tree.position_bytes());
  const std::span<const std::uint64_t> record = std::span(pending_).subspan(start);
  const auto hash = static_cast<std::uint32_t>(hash_words(record.subspan(1), record[0]) >> 32);
  __builtin_prefetch(&table_[hash & (table_.size() - 1)]);
  pending_hashes_.push_back(hash);
  ++parts_;
}

void PositionGraph::end_option() {
  if (std::exchange(parts_, 0) != 1) {
    throw Error("ruleset " + name_ + " is loopy, so a move must leave just one position");
  }
}

}  // namespace sente::internal
