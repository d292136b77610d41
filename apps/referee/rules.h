// What the referee knows of a game. Positions are text. A game need give only its moves.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "basics.h"

namespace referee {

using Emit = std::function<void(const std::string& position)>;

// Components of one ruleset that have the same key have the same game tree if their signs agree,
// and otherwise that tree with the players exchanged. The sign is 0 if both are the same.
struct Shape {
  std::string key;
  int sign = 1;
};

class Rules {
 public:
  virtual ~Rules() = default;

  // The position that the claim is about.
  virtual std::string start() const = 0;
  // Refuses text that is not a position.
  virtual void validate(const std::string& position) const = 0;
  // Certificates number the moves in this order.
  virtual void options(const std::string& position, Player player, const Emit& emit) const = 0;

  // Components whose sum has the position's game tree.
  virtual void split(const std::string& position, const Emit& emit) const = 0;
  virtual Shape shape(const std::string& component) const = 0;
  // The same game in less text.
  virtual std::string cropped(const std::string& component) const { return component; }

  // The rest holds in normal play only.
  // Components whose sum is no better for `hero` than the position.
  virtual void cut(const std::string& /*position*/, std::string_view /*labels*/, Player /*hero*/,
                   const Emit& /*emit*/) const {
    throw Refusal("this game has no cuts");
  }
  virtual std::optional<std::uint64_t> known_nimber(const std::string& /*component*/) const {
    return std::nullopt;
  }
  // How many moves the player can make at most, if the other makes none.
  virtual std::optional<int> most_moves(const std::string& /*component*/, Player /*player*/) const {
    return std::nullopt;
  }

 protected:
  int count_options(const std::string& position, Player player) const {
    int count = 0;
    options(position, player, [&](const std::string& /*option*/) { ++count; });
    return count;
  }
};

// These give nothing for a ruleset that they don't know.
std::unique_ptr<Rules> board_rules(std::string_view ruleset, std::string_view position);
std::unique_ptr<Rules> graph_rules(std::string_view ruleset, std::string_view position);
std::unique_ptr<Rules> heap_rules(std::string_view ruleset, std::string_view position);

inline std::unique_ptr<Rules> known_rules(std::string_view ruleset, std::string_view position) {
  for (const auto find : {board_rules, graph_rules, heap_rules}) {
    if (auto rules = find(ruleset, position)) return rules;
  }
  return nullptr;
}

}  // namespace referee
