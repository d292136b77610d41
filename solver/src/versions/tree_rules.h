// The trees of any ruleset as rules of two fixed types, so that the nimber engine is compiled once
// for every impartial version.
#pragma once

#include <absl/container/node_hash_map.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <cstring>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/charge.h"
#include "sente/internal/rules/game_tree.h"
#include "sente/internal/small_vector.h"

namespace sente::internal {

// Numbers the positions that are too large for a table's entry. It compares their whole bytes, and
// keeps them for as long as it lives.
class PositionNumbers {
 public:
  explicit PositionNumbers(Budget& budget) : charge_(budget) {}

  std::uint64_t number_of(const void* position, std::size_t bytes) {
    std::string key(static_cast<const char*>(position), bytes);
    const std::lock_guard lock(mutex_);
    if (const auto known = numbers_.find(key); known != numbers_.end()) return known->second;
    charge_.add(96 + bytes);
    const auto added = numbers_.emplace(std::move(key), positions_.size()).first;
    positions_.push_back(added->first.data());
    return added->second;
  }
  const void* position(std::uint64_t number) {
    const std::lock_guard lock(mutex_);
    return positions_[number];
  }

 private:
  std::mutex mutex_;
  Charge charge_;
  absl::node_hash_map<std::string, std::uint64_t> numbers_;
  std::vector<const void*> positions_;
};

inline constexpr std::size_t kNarrowTreeWords = 2;  // An 8x8 board of stones.
inline constexpr std::size_t kWideTreeWords = 17;   // A graph of 32 vertices.

template <std::size_t kWords>
class TreeRules {
 public:
  static constexpr bool kImpartial = true;

  struct Position {
    std::uint32_t tree;                       // Its index, from the widest.
    std::uint32_t is_whole;                   // Otherwise it is a component in normal form.
    std::array<std::uint64_t, kWords> words;  // Its bytes if they fit, and else its number.
  };

  TreeRules(std::span<const GameTree* const> trees, PositionNumbers& numbers)
      : trees_(trees), numbers_(&numbers) {}

  Position whole(const void* position) const {
    Position packed = pack(*trees_.front(), position);
    packed.is_whole = 1;
    return packed;
  }

  // A move that leaves no component emits kNothing.
  void options(const Position& position, Player player, auto&& emit) const {
    const auto visit = [&](std::span<const Position> parts) {
      emit(parts.empty() ? std::span<const Position>(&kNothing, 1) : parts);
    };
    Gatherer<decltype(visit)> gatherer(*this, visit);
    trees_[position.tree]->options(bytes_of(position), player, gatherer);
  }

  void split(const Position& position, auto&& emit) const {
    if (position.tree == kNothing.tree) return;
    if (position.is_whole == 0) return void(emit(position));
    for (const Position& part : components_of(position)) emit(part);
  }

  // Either player has the moves of both.
  int complexity(const Position& position) const {
    const std::uint64_t size = trees_[position.tree]->traits(bytes_of(position)).size;
    return 2 * static_cast<int>(std::min<std::uint64_t>(size, INT_MAX / 128));
  }

  auto narrower() const requires(kWords > kNarrowTreeWords) {
    return TreeRules<kNarrowTreeWords>(trees_, *numbers_);
  }
  auto narrow(const Position& position) const requires(kWords > kNarrowTreeWords) {
    std::optional<typename TreeRules<kNarrowTreeWords>::Position> narrowed;
    if (trees_[position.tree]->position_bytes() <= 8 * kNarrowTreeWords) {
      narrowed = {position.tree, position.is_whole, {position.words[0], position.words[1]}};
    }
    return narrowed;
  }

 private:
  static constexpr Position kNothing{UINT32_MAX, 0, {}};

  // Calls visit(components) at the end of each option.
  template <class Visit>
  class Gatherer final : public GameTree::Sink {
   public:
    Gatherer(const TreeRules& rules, Visit visit) : rules_(rules), visit_(visit) {}

    void component(const GameTree& tree, const void* position, bool /*negated*/) override {
      parts_.push_back(rules_.pack(tree, position));
    }
    void end_option() override {
      visit_(std::span<const Position>(parts_.begin(), parts_.size()));
      parts_.truncate(0);
    }

   private:
    const TreeRules& rules_;
    Visit visit_;
    SmallVector<Position, 8> parts_;
  };

  std::vector<Position> components_of(const Position& position) const {
    std::vector<Position> components;
    const auto visit = [&](std::span<const Position> parts) {
      components.assign(parts.begin(), parts.end());
    };
    Gatherer<decltype(visit)> gatherer(*this, visit);
    trees_[position.tree]->components(bytes_of(position), gatherer);
    gatherer.end_option();
    return components;
  }

  Position pack(const GameTree& tree, const void* position) const {
    Position packed{};
    while (trees_[packed.tree] != &tree) ++packed.tree;
    if (tree.position_bytes() <= sizeof packed.words) {
      std::memcpy(packed.words.data(), position, tree.position_bytes());
    } else {
      packed.words[0] = numbers_->number_of(position, tree.position_bytes());
    }
    return packed;
  }
  const void* bytes_of(const Position& position) const {
    const bool fits = trees_[position.tree]->position_bytes() <= sizeof position.words;
    return fits ? position.words.data() : numbers_->position(position.words[0]);
  }

  std::span<const GameTree* const> trees_;
  PositionNumbers* numbers_;
};

}  // namespace sente::internal
