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

  // The last word of an entry. Before it comes the position, and in a point its offset.
  struct Tail {
    std::uint32_t data;
    std::uint32_t node : 31;
    std::uint32_t mover : 1;

    static Tail of(std::uint64_t word) { return std::bit_cast<Tail>(word); }
    std::uint64_t word() const { return std::bit_cast<std::uint64_t>(*this); }
  };

 public:
  class Key {
   public:
    Key(const Position& position, Value rest, Player mover)
        : position_(position),
          rest_(rest),
          mover_(mover),
          key_(key_words(position, tag())),
          in_range_(rest.offset % kStep == 0 && std::abs(rest.offset / kStep) < kFar),
          lead_((mover == Player::kLeft ? 1 : -1) * (rest.offset / kStep)) {}

    std::uint64_t hash() const { return key_.hash(); }

   private:
    friend ProofTable;
    std::uint64_t tag() const {
      return Tail{0, rest_.node, static_cast<std::uint32_t>(mover_)}.word();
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

  void list_tables(std::vector<SavedTable>& tables) {
    using Entry = SavedTable::Entry;
    tables.push_back({ranges_.memory(), node_in, set_node});
    tables.push_back({points_.memory(),
                      [](Entry entry) {
                        return Value{node_in(entry).node, Value::from_word(entry.end()[-2]).offset};
                      },
                      [](Entry entry, Value value) {
                        set_node(entry, value);
                        entry.end()[-2] = Value{0, value.offset}.word();
                      }});
  }

  void prefetch(const Key& question) const { ranges_.prefetch(question.key_); }

  std::optional<bool> find(const Key& question) const {
    if (!question.in_range_) [[unlikely]] {
      const auto known = points_.find(question.point());
      return known ? std::optional(*known != 0) : std::nullopt;
    }
    const Range range = range_of(question);
    if (question.lead_ >= range.wins_from) return true;
    if (question.lead_ <= range.loses_to) return false;
    return std::nullopt;
  }

  void insert(const Key& question, bool wins, std::uint64_t effort) {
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

  static Value node_in(SavedTable::Entry entry) { return {Tail::of(entry.back()).node, 0}; }
  static void set_node(SavedTable::Entry entry, Value value) {
    Tail tail = Tail::of(entry.back());
    tail.node = value.node;
    entry.back() = tail.word();
  }

  Range range_of(const Key& question) const {
    const auto known = ranges_.find(question.key_);
    return known ? std::bit_cast<Range>(static_cast<std::uint32_t>(*known)) : Range{-kFar, kFar};
  }

  Ranges ranges_;
  Points points_;
};

}  // namespace sente::internal
