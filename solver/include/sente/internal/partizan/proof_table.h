// Who wins position + value, for the questions that have been answered.
//
// Adding a number can only help the player whom it favours. So one entry serves every translate of
// a value: it holds the least offset known to win for the mover, and the greatest known to lose.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sente/internal/partizan/proof_entry.h"
#include "sente/internal/rules/hook_defaults.h"
#include "sente/internal/shared_table.h"
#include "sente/internal/tables/saved_table.h"
#include "sente/player.h"

namespace sente::internal {

template <FlatPosition Position>
class ProofTable {
  using Ranges = SharedTable<kWordsIn<Position> + 1, 0xffffffff>;
  using Points = SharedTable<kWordsIn<Position> + 2, 1>;

 public:
  class Key {
   public:
    Key(const Position& position, Value rest, Player mover)
        : position_(position),
          rest_(rest),
          mover_(mover),
          key_(key_words(position, tag())),
          in_range_(ProofRange::can_hold(rest.offset)),
          lead_((mover == Player::kLeft ? 1 : -1) * (rest.offset / ProofRange::kStep)) {}

    std::uint64_t hash() const { return key_.hash(); }
    Value rest() const { return rest_; }
    Player mover() const { return mover_; }

   private:
    friend ProofTable;
    std::uint64_t tag() const {
      return ProofTail{0, static_cast<std::uint32_t>(mover_), rest_.node}.word();
    }
    typename Points::Key point() const {
      return typename Points::Key(key_words(position_, Value{0, rest_.offset}.word(), tag()));
    }

    Position position_;
    Value rest_;
    Player mover_;
    typename Ranges::Key key_;
    bool in_range_;
    int lead_;  // The offset, for the mover.
  };

  explicit ProofTable(Budget& budget) : ranges_(budget, {}), points_(budget, {}) {}

  void list_tables(std::vector<SavedTable>& tables, int narrowings) {
    tables.push_back({ranges_.memory(), SavedTable::Kind::kProofRange, narrowings});
    tables.push_back({points_.memory(), SavedTable::Kind::kProofPoint, narrowings});
  }

  void prefetch(const Key& question) const { ranges_.prefetch(question.key_); }

  std::optional<bool> find(const Key& question) const {
    if (!question.in_range_) [[unlikely]] {
      const auto known = points_.find(question.point());
      return known ? std::optional(*known != 0) : std::nullopt;
    }
    const ProofRange range = range_of(question);
    if (question.lead_ >= range.wins_from) return true;
    if (question.lead_ <= range.loses_to) return false;
    return std::nullopt;
  }

  void insert(const Key& question, bool wins, std::uint64_t effort) {
    if (!question.in_range_) [[unlikely]] {
      return points_.insert(question.point(), wins ? 1 : 0, effort);
    }
    ProofRange range = range_of(question);
    range.add(question.lead_, wins);
    ranges_.insert(question.key_, range.data(), effort);
  }

 private:
  ProofRange range_of(const Key& question) const {
    const auto known = ranges_.find(question.key_);
    return known ? ProofRange::of(*known) : ProofRange();
  }

  Ranges ranges_;
  Points points_;
};

}  // namespace sente::internal
