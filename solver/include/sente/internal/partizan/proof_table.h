// Who wins position + value, for the questions that have been answered.
//
// Adding a number can only help the player whom it favours. So one entry serves every translate of
// a value: it holds the least offset known to win for the mover, and the greatest known to lose.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "sente/internal/rules/hook_defaults.h"
#include "sente/internal/shared_table.h"
#include "sente/internal/tables/saved_table.h"
#include "sente/internal/value.h"
#include "sente/player.h"

namespace sente::internal {

template <FlatPosition Position>
class ProofTable {
  using Ranges = SharedTable<kWordsIn<Position> + 1, 0xffffffff>;
  using Points = SharedTable<kWordsIn<Position> + 2, 1>;

  // Offsets in an entry are 16-bit multiples of kStep. Any other has an entry to itself.
  static constexpr int kStep = kOne / 256;
  static constexpr int kFar = INT16_MAX;

 public:
  class Question {
   public:
    Question(const Position& position, Value rest, Player mover)
        : position_(position),
          rest_(rest),
          mover_(mover),
          key_(key_words(position, tag())),
          in_range_(rest.offset % kStep == 0 && std::abs(rest.offset / kStep) < kFar),
          lead_((mover == Player::kLeft ? 1 : -1) * (rest.offset / kStep)) {}

    std::uint64_t hash() const { return key_.hash(); }

   private:
    friend ProofTable;
    // Node ids have 31 bits.
    std::uint64_t tag() const {
      return (std::uint64_t{rest_.node} << 1 | static_cast<std::uint64_t>(mover_)) << 32;
    }
    typename Points::Key point() const {
      return typename Points::Key(
          key_words(position_, static_cast<std::uint32_t>(rest_.offset), tag()));
    }

    Position position_;
    Value rest_;
    Player mover_;
    typename Ranges::Key key_;
    bool in_range_;
    int lead_;  // The offset, for the mover.
  };

  explicit ProofTable(Budget& budget) : ranges_(budget, {}), points_(budget, {}) {}

  // The fields are those of Question::tag and Question::point.
  void list_tables(std::vector<SavedTable>& tables) {
    tables.push_back({.memory = ranges_.memory(), .node = {1, 33}});
    tables.push_back({.memory = points_.memory(), .node = {1, 33}, .offset = {2, 0}});
  }

  void prefetch(const Question& question) const { ranges_.prefetch(question.key_); }

  std::optional<bool> find(const Question& question) const {
    if (!question.in_range_) [[unlikely]] {
      const auto known = points_.find(question.point());
      return known ? std::optional(*known != 0) : std::nullopt;
    }
    const Range range = range_of(question);
    if (question.lead_ >= range.wins_from) return true;
    if (question.lead_ <= range.loses_to) return false;
    return std::nullopt;
  }

  void insert(const Question& question, bool wins, std::uint64_t effort) {
    if (!question.in_range_) [[unlikely]] {
      return points_.insert(question.point(), wins ? 1 : 0, effort);
    }
    Range range = range_of(question);
    const auto lead = static_cast<std::int16_t>(question.lead_);
    if (wins) {
      range.wins_from = std::min(range.wins_from, lead);
    } else {
      range.loses_to = std::max(range.loses_to, lead);
    }
    ranges_.insert(question.key_, std::bit_cast<std::uint32_t>(range), effort);
  }

 private:
  struct Range {
    std::int16_t loses_to;
    std::int16_t wins_from;
  };

  Range range_of(const Question& question) const {
    const auto known = ranges_.find(question.key_);
    return known ? std::bit_cast<Range>(static_cast<std::uint32_t>(*known)) : Range{-kFar, kFar};
  }

  Ranges ranges_;
  Points points_;
};

}  // namespace sente::internal
