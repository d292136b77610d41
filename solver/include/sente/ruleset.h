// Rulesets and positions as the apps hold them, with their types erased.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sente/diagram.h"
#include "sente/player.h"

namespace sente {

class Position;

namespace internal {
class AnyRules;
struct RulesetAccess;
}  // namespace internal

// Immutable, and cheap to copy. make_ruleset (sente/make_ruleset.h) builds one from rules.
class Ruleset {
 public:
  // With its parameters. A Solver shares its tables only among copies of one Ruleset.
  const std::string& name() const;
  bool is_impartial() const;
  bool is_loopy() const;

  // The summands that `text` describes: one board, or each of the heaps "3+5". Throws InputError,
  // or LimitError for a position larger than the ruleset holds.
  std::vector<Position> read(std::string_view text) const;

 private:
  friend struct internal::RulesetAccess;
  explicit Ruleset(std::shared_ptr<const internal::AnyRules> rules) : rules_(std::move(rules)) {}

  std::shared_ptr<const internal::AnyRules> rules_;
};

class Position {
 public:
  struct Option {
    std::string move;
    std::vector<Position> leaves;
  };
  static constexpr std::size_t kMaxOptions = 100'000;

  const Ruleset& ruleset() const { return ruleset_; }
  // One line, which Ruleset::read reads back.
  std::string to_string() const;
  // Lines for a terminal, each with its newline; empty if the ruleset draws nothing.
  std::string draw() const;
  // The ruleset's own measure of it, such as its cells or vertices, if it has one.
  std::optional<std::uint64_t> size() const;
  std::optional<Diagram> diagram() const;

  // Throws LimitError if there are more than kMaxOptions.
  std::vector<Option> options(Player player) const;
  // Positions whose sum this is. Those in which nobody can move may be left out.
  std::vector<Position> components() const;

 private:
  friend struct internal::RulesetAccess;
  Position(Ruleset ruleset, std::string bytes)
      : ruleset_(std::move(ruleset)), bytes_(std::move(bytes)) {}

  Ruleset ruleset_;
  std::string bytes_;
};

}  // namespace sente
