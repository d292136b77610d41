// The boundary between the solver, which is compiled once, and the engines, which are compiled for
// each ruleset. It is crossed a few times per question, never per node.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sente/budget.h"
#include "sente/internal/rules/game_tree.h"
#include "sente/internal/rules/heap_game.h"
#include "sente/internal/rules/written_hooks.h"
#include "sente/internal/small_vector.h"
#include "sente/player.h"
#include "sente/rules.h"
#include "sente/ruleset.h"

namespace sente::internal {

class AnyImpartialEngine;
class AnyPartizanEngine;
struct EngineSettings;
class Arithmetic;

// A position's object representation.
using Bytes = std::string;
// The summands that a move leaves.
using Option = std::vector<Bytes>;

template <FlatPosition Position>
Bytes to_bytes(const Position& position) {
  return {reinterpret_cast<const char*>(&position), sizeof(Position)};
}

template <FlatPosition Position>
Position from_bytes(const Bytes& bytes) {
  Position position;
  std::memcpy(static_cast<void*>(&position), bytes.data(), sizeof(Position));
  return position;
}

template <FlatPosition Position>
std::vector<Position> from_bytes(const Option& option) {
  std::vector<Position> summands;
  for (const Bytes& bytes : option) summands.push_back(from_bytes<Position>(bytes));
  return summands;
}

template <FlatPosition Position>
Option to_option(std::span<const Position> summands) {
  Option option;
  for (const Position& summand : summands) option.push_back(to_bytes(summand));
  return option;
}

// What some of the hooks say of a position, for `sente check`. Each is empty without its hook.
struct Claims {
  std::optional<Bounds> bounds;
  std::optional<Bytes> joined;  // Its components.
  std::optional<bool> is_zero;
};

class AnyRules {
 public:
  explicit AnyRules(std::string name) : name_(std::move(name)) {}
  virtual ~AnyRules() = default;

  const std::string& name() const { return name_; }
  virtual bool is_impartial() const = 0;
  virtual bool is_loopy() const = 0;
  // Whether a position is the size of one heap.
  virtual bool is_on_heaps() const = 0;
  virtual const GameTree& tree() const = 0;
  virtual WrittenHooks written_hooks() const = 0;
  // Nothing unless it is an impartial game on single heaps.
  virtual std::optional<HeapGame> heap_game() const = 0;
  // Nothing without the hook.
  virtual std::optional<std::uint64_t> most_subtracted() const = 0;

  virtual std::vector<Bytes> read(std::string_view text) const = 0;
  virtual std::string print(const Bytes& position) const = 0;
  virtual std::string draw(const Bytes& position) const = 0;
  virtual std::optional<Diagram> diagram(const Bytes& position) const = 0;
  virtual std::string name_move(const Bytes& from, const Option& to, Player player) const = 0;
  // Empty without the hook.
  virtual MoveGeometry move_geometry(const Bytes& from, const Option& to, Player player) const = 0;

  // Nothing if there are more than `limit`.
  virtual std::optional<std::vector<Option>> options(const Bytes& position, Player player,
                                                     std::size_t limit) const = 0;
  virtual std::vector<Bytes> split(const Bytes& position) const = 0;
  virtual Normal<Bytes> normalise(const Bytes& position) const = 0;
  virtual int complexity(const Bytes& position) const = 0;
  virtual std::optional<std::uint64_t> size(const Bytes& position) const = 0;
  virtual std::optional<Bytes> generate(Random& random, int size) const = 0;
  // For a position that GameTree::traits says is a nim-heap, and a lesser size.
  virtual Bytes smaller_nim_heap(const Bytes& position, std::uint64_t size) const = 0;
  virtual Claims claims(const Bytes& position) const = 0;

  // No letters without the hook.
  virtual CellRules cell_rules() const = 0;
  virtual bool has_cell_options() const = 0;
  virtual void cell_options(int rows, int columns, std::uint64_t cells, Player player,
                            SmallVector<std::uint64_t, 64>& options) const = 0;

  // Each gives nothing for a ruleset of another kind. The engine must not outlive the arguments.
  virtual std::unique_ptr<AnyPartizanEngine> partizan_engine(
      Arithmetic& arithmetic, const EngineSettings& settings) const = 0;
  virtual std::unique_ptr<AnyImpartialEngine> impartial_engine(
      Arithmetic& arithmetic, const EngineSettings& settings) const = 0;

 private:
  std::string name_;
};

struct RulesetAccess {
  static Ruleset ruleset(std::shared_ptr<const AnyRules> rules) {
    return Ruleset(std::move(rules));
  }
  static Position position(Ruleset ruleset, Bytes bytes) {
    return {std::move(ruleset), std::move(bytes)};
  }
  static const AnyRules& rules(const Ruleset& ruleset) { return *ruleset.rules_; }
  static const Bytes& bytes(const Position& position) { return position.bytes_; }
};

}  // namespace sente::internal
