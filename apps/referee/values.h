// The arithmetic of short games. A value is a number plus a node, and no node but node 0 equals a
// number. So nobody need ever move in the number (the translation and number avoidance theorems).
#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <unordered_map>

#include "basics.h"

namespace referee {

using Number = std::int64_t;  // In units of 1/kOne.
inline constexpr Number kOne = Number{1} << 32;
inline constexpr std::uint64_t kMostWhole = 1 << 26;

struct Value {
  std::int64_t node = 0;
  Number number = 0;
  auto operator<=>(const Value&) const = default;
};
using Options = std::array<std::vector<Value>, 2>;  // Left's, then Right's.

inline Value shifted(Value g, Number x) {
  limit(std::abs(g.number + x) <= Number{kMostWhole} * kOne, "a number is too large");
  return {g.node, g.number + x};
}

class Values {
 public:
  Value nimber(std::uint64_t n);
  Value game(Options options);
  Value negative(Value g);
  Value sum(Value g, Value h);
  bool at_most(Value g, Value h);
  // Whether Left wins the sum of the terms when `mover` starts.
  bool left_wins(std::vector<Value> terms, Player mover, int plies = 0);
  // The canonical options. Those of a nimber come in rising order.
  std::vector<Value> options(Value g, Player player);
  std::string text(Value g);

 private:
  struct Node {  // Its left stop is 0.
    Options options{};
    Number right_stop = 0;
    std::uint64_t nimber = 0;  // If it is one. Then its options are listed when first needed.
    std::optional<Value> canonical{}, negative{};
    Number mean = 0, temperature = -1;  // Found when first needed.
  };
  struct Hash {
    std::size_t operator()(const auto& words) const {
      std::uint64_t hash = 0;
      for (const std::uint64_t word : words) hash = (hash ^ hash >> 29 ^ word) * 0x9e3779b97f4a7c15;
      return hash ^ hash >> 32;
    }
  };

  Number stop(Value g, Player mover) const {
    return g.number + (mover == kLeft ? 0 : nodes_[g.node].right_stop);
  }
  bool no_better(Player player, Value g, Value h) {
    return player == kLeft ? at_most(g, h) : at_most(h, g);
  }
  const std::vector<Value>& node_options(Value g, Player player);
  std::optional<Number> as_number(const Options& options, Number low, Number high);
  Value without_reversible_options(Value g);
  const Node& cooled(Value g);
  Number scaffold(Value g, Player player, Number t);
  std::string text(Value g, std::map<Value, std::string>& names, std::string& definitions);

  std::deque<Node> nodes_{Node{}};
  std::unordered_map<std::uint64_t, Value> nimbers_{{0, {}}};
  std::unordered_map<std::vector<std::int64_t>, Value, Hash> forms_;
  std::unordered_map<std::array<std::int64_t, 2>, Value, Hash> sums_;
  std::unordered_map<std::array<std::int64_t, 3>, bool, Hash> comparisons_;
  int depth_ = 0;
};

}  // namespace referee
