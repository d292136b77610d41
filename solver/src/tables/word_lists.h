#pragma once

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "sente/error.h"
#include "sente/internal/charge.h"
#include "sente/internal/hash.h"
#include "tables/growing_array.h"

namespace sente::internal {

// Numbers lists of words in the order in which they are first seen. Lists are compared whole, and
// never move.
class WordLists {
 public:
  using Id = std::uint32_t;
  using List = std::span<const std::uint32_t>;

  explicit WordLists(Budget& budget)
      : charge_(budget), words_(budget), ends_(budget), ids_(0, Same{this}, Same{this}) {
    ends_.push_back(0);
  }

  std::size_t size() const { return ends_.size() - 1; }
  List operator[](Id id) const { return {words_.data() + ends_[id], ends_[id + 1] - ends_[id]}; }

  std::optional<Id> find(List list) const {
    const auto known = ids_.find(list);
    return known != ids_.end() ? std::optional(*known) : std::nullopt;
  }

  // Also whether the list is new.
  std::pair<Id, bool> add(List list) {
    if (const auto known = find(list)) return {*known, false};
    if (size() == kMostLists) {
      throw LimitError(LimitError::Kind::kSize, "the game has more than 2^31 positions");
    }
    // While the set grows, it holds both its old slots and its new ones.
    constexpr std::size_t kBytesInSet = 18;
    charge_.add(kBytesInSet);
    words_.append(list);
    ends_.push_back(words_.size());
    const auto id = static_cast<Id>(size() - 1);
    ids_.insert(id);
    return {id, true};
  }

 private:
  static constexpr std::size_t kMostLists = std::size_t{1} << 31;

  // Both the hash and the equality of the set.
  struct Same {
    using is_transparent = void;

    List list(List given) const { return given; }
    List list(Id id) const { return (*lists)[id]; }
    std::size_t operator()(const auto& key) const {
      std::uint64_t hash = 0;
      for (const std::uint32_t word : list(key)) hash = (hash + word + 1) * 0x9e3779b97f4a7c15;
      return mix(hash);
    }
    bool operator()(const auto& a, const auto& b) const {
      return std::ranges::equal(list(a), list(b));
    }

    const WordLists* lists;
  };

  Charge charge_;
  GrowingArray<std::uint32_t> words_;
  GrowingArray<std::size_t> ends_;
  absl::flat_hash_set<Id, Same, Same> ids_;
};

}  // namespace sente::internal
