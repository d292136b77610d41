// The positions that one worker is in the middle of, each of which may yet be settled another way:
// by another worker, or by a shortcut that is worth trying only once the search has proved long.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstdint>
#include <optional>

namespace sente::internal {

class OpenSearches {
 public:
  // Each gives the position's result, or nothing. `shortcut` is told how many nodes it may have
  // used when it returns, over all its calls.
  struct OtherWays {
    absl::FunctionRef<std::optional<bool>()> look_up;
    absl::FunctionRef<std::optional<bool>(std::uint64_t allowance)> shortcut;
  };

  // `nodes` is the worker's count.
  explicit OpenSearches(const std::uint64_t& nodes) : nodes_(nodes) {}

  // Gives what `search` does, unless another way is quicker. None is tried before it has taken
  // `patience` nodes.
  template <class Search>
  bool run(std::uint64_t patience, const OtherWays& ways, Search search) {
    if (nodes_ >= next_review_) review(patience);
    Open open(*this, ways, patience);
    try {
      return search();
    } catch (const Settled& settled) {
      if (settled.open != &open) throw;
      return settled.result;
    }
  }

 private:
  // They form a list, from the innermost.
  struct Open {
    Open(OpenSearches& all, const OtherWays& other_ways, std::uint64_t patience)
        : list(all), ways(other_ways), due(patience) {
      list.innermost_ = this;
    }
    Open(const Open&) = delete;
    Open& operator=(const Open&) = delete;
    ~Open() { list.innermost_ = outer; }

    OpenSearches& list;
    const OtherWays& ways;
    Open* outer = list.innermost_;
    std::uint64_t start = list.nodes_;  // It is moved on by the time that its shortcuts take.
    std::uint64_t due;                  // The length at which the shortcut is next tried.
  };
  struct Settled {
    const Open* open;
    bool result;
  };

  // Throws Settled.
  void review(std::uint64_t patience);

  const std::uint64_t& nodes_;
  Open* innermost_ = nullptr;
  // A shortcut is being tried for this one or an outer one, so none is begun for those.
  const Open* waiting_ = nullptr;
  std::uint64_t next_review_ = 0;
};

}  // namespace sente::internal
