// What a game must say about itself, and what it may add. docs/writing-rulesets.md is the guide.
//
// Rules are a copyable object, which holds the game's parameters and which many threads call at
// once. Hooks that list things call `emit` once for each, so nothing is allocated.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "sente/diagram.h"
#include "sente/move_geometry.h"
#include "sente/player.h"
#include "sente/random.h"

namespace sente {

// A position stands for itself, or for its negative.
template <class Position>
struct Normal {
  Position position;
  bool negated = false;
};

// Integers with low <= G <= high.
struct Bounds {
  int low;
  int high;
};

// What a census must know of a game whose positions are written as rows of cells.
struct CellRules {
  std::string_view letters;  // All that a cell may hold, the emptiest first.
  bool has_one_row = false;
  // Which maps of a board keep its value: left to right, top to bottom, and rows to columns.
  bool mirrors = false;
  bool flips = false;
  bool transposes = false;
  // Turns that keep its value, in a game that mirrors change.
  bool half_turns = false;
  bool quarter_turns = false;
};

// Appraisals and promises are integers, in which one free move counts this much.
inline constexpr int kMoveWorth = 1 << 10;
// The appraisal of a position that is too hard to evaluate. Hundreds of them add up safely.
inline constexpr int kUnappraised = -(1 << 21);

namespace internal {

// Stand-ins for what the engines pass to the hooks.
struct AnyEmit {
  template <class... Arguments>
  void operator()(const Arguments&... /*arguments*/) const {}
};
struct AnyAppraiser {
  template <class Position>
  int operator()(const Position& /*part*/) const {
    return 0;
  }
  static int reach() { return 0; }
  static bool thorough() { return false; }
};

}  // namespace internal

// Positions are told apart by their bytes, so they have no pointers and no padding.
template <class P>
concept FlatPosition = std::is_trivially_copyable_v<P> && std::is_default_constructible_v<P> &&
    std::has_unique_object_representations_v<P>;

// `options` alone defines the game. It calls emit(option) for each move. If the move leaves a sum,
// it calls emit(a, b, ...), or emit(parts) with a vector or span. Play must end, unless the game
// says that it is loopy.
template <class R>
concept Moves = FlatPosition<typename R::Position> && std::copy_constructible<R> &&
    requires(const R rules, typename R::Position position, internal::AnyEmit emit) {
  rules.options(position, Player::kLeft, emit);
};

namespace internal {

template <class R>
concept Prints = requires(const R rules, typename R::Position position) {
  { rules.print(position) } -> std::convertible_to<std::string>;
};

template <class R>
concept Reads = requires(const R rules) {
  requires std::same_as<decltype(rules.read(std::string_view())), typename R::Position> ||
      std::same_as<decltype(rules.read(std::string_view())), std::vector<typename R::Position>>;
};

}  // namespace internal

// `read` gives a position or the summands of a sum, or throws InputError. It reads what `print`
// prints.
template <class R>
concept Rules = Moves<R> && internal::Prints<R> && internal::Reads<R>;

// The optional hooks, of three kinds. One that has a hook's name but not its form is reported.
namespace hooks {

template <class R>
using PositionOf = typename R::Position;

// ---- Claims ----
// A claim is a fact about the moves, on which the engines rely without testing it. A false one
// gives wrong values, so sente/check.h tests each against `options`.

// Both players have the same moves.
template <class R>
concept Impartial = R::kImpartial;

// Play may go on for ever. A move leaves one position.
template <class R>
concept Loopy = R::kLoopy;

// Emits components whose sum has the position's game tree, so that it holds in misère play too.
// Those with no moves may be left out.
template <class R>
concept Split = requires(const R rules, PositionOf<R> position, internal::AnyEmit emit) {
  rules.split(position, emit);
};

// One position that is the sum of two which came from the same split.
template <class R>
concept Join = requires(const R rules, PositionOf<R> part) {
  { rules.join(part, part) } -> std::same_as<PositionOf<R>>;
};

// One position to stand for all that have the same game tree, or that tree with the players
// swapped. The more positions share one, the less there is to search.
template <class R>
concept Normalise = requires(const R rules, PositionOf<R> position) {
  { rules.normalise(position) } -> std::same_as<Normal<PositionOf<R>>>;
};

// The same game on a faster type of position, and the position in that type if it fits.
template <class R>
concept Narrow = requires(const R rules, PositionOf<R> position) {
  { rules.narrower() } -> Moves;
  { rules.narrow(position) } -> std::same_as<std::optional<PositionOf<decltype(rules.narrower())>>>;
};

// Integers between which the value lies.
template <class R>
concept Bound = requires(const R rules, PositionOf<R> position) {
  { rules.bounds(position) } -> std::same_as<Bounds>;
};

// Emits positions whose sum is no better for the player than this one. To choose among such sums,
// appraise(part) gives the part's mean value for that player, or kUnappraised if it has a
// component whose complexity is above appraise.reach(). If appraise.thorough(), the position is
// close and a tighter sum is worth ten times the work.
template <class R>
concept Relax = requires(const R rules, PositionOf<R> position, internal::AnyAppraiser appraise,
                         internal::AnyEmit emit) {
  rules.relax(position, Player::kLeft, appraise, emit);
};

// For an impartial game with a formula: its nimber, and a move to a given lesser nimber.
template <class R>
concept NimberFormula = Impartial<R> &&
    requires(const R rules, PositionOf<R> position, std::uint64_t nimber) {
  { rules.nimber(position) } -> std::convertible_to<std::uint64_t>;
  { rules.option_with_nimber(position, nimber) } -> std::same_as<PositionOf<R>>;
};

// With the formula: the position's game tree is that of a nim-heap, as misère play needs to know.
template <class R>
concept NimHeap = NimberFormula<R> && R::kNimHeap;

// For an impartial game: whether the player to move loses, if that can be told at a glance.
template <class R>
concept IsZero = Impartial<R> && requires(const R rules, PositionOf<R> position) {
  { rules.is_zero(position) } -> std::same_as<std::optional<bool>>;
};

// The position is the size of one heap. The heap kit says so.
template <class R>
concept Heap = std::same_as<PositionOf<R>, std::uint64_t> && R::kHeap;

// For an impartial heap game: the digits d0, d1, ... of its octal or hexadecimal code.
template <class R>
concept OctalCode = Impartial<R> && Heap<R> && requires(const R rules) {
  { rules.octal_code() } -> std::same_as<std::vector<int>>;
};

// With the code: a split must leave two heaps of different sizes.
template <class R>
concept UnequalSplits = OctalCode<R> && R::kUnequalSplits;

// With the code: how many of its last digits repeat for ever.
template <class R>
concept RepeatingDigits = OctalCode<R> && requires(const R rules) {
  { rules.repeating_digits() } -> std::convertible_to<std::size_t>;
};

// For a subtraction game: each player may take any number in a fixed set, and this is the largest.
template <class R>
concept MostSubtracted = Heap<R> && requires(const R rules) {
  { rules.most_subtracted() } -> std::convertible_to<std::uint64_t>;
};

// The letters of a cell and the symmetries of a board, for `sente census`.
template <class R>
concept Cells = requires(const R rules) {
  { rules.cell_rules() } -> std::same_as<CellRules>;
};

// A faster census, if a position is a set of cells that interact only through their sides. Bit
// row * columns + column stands for a cell. Emits each option, or all ones if that is no such set.
template <class R>
concept CellOptions = requires(const R rules, std::uint64_t cells, internal::AnyEmit emit) {
  rules.cell_options(1, 1, cells, Player::kLeft, emit);
};

// ---- Hints ----
// A hint chooses what is searched first, or by which engine. A poor one costs time, and cannot
// change an answer.

// How hard the position is, on the scale of its number of moves, which is the default.
template <class R>
concept Complexity = requires(const R rules, PositionOf<R> position) {
  { rules.complexity(position) } -> std::convertible_to<int>;
};

// True if the game's canonical forms grow so large that proving an option dominated costs more than
// evaluating it. Values then come from every option, and only outcomes from search.
template <class R>
concept IntricateValues = requires(const R rules) {
  { rules.has_intricate_values() } -> std::same_as<bool>;
};

// Calls emit(option, gain, bonus) to score the player's options, so that the best are searched
// first. The gain is what the move adds to the appraisal of the player's relaxation, and the bonus
// is any other reason to prefer it. The moves themselves come from `options`.
template <class R>
concept Rank = requires(const R rules, PositionOf<R> position, internal::AnyAppraiser appraise,
                        internal::AnyEmit emit) {
  rules.rank(position, Player::kLeft, appraise, emit);
};

// ---- Display and sampling ----
// The engines never call these.

// What to call the move from a position to the summands that it leaves.
template <class R>
concept NameMove = requires(const R rules, PositionOf<R> from, std::span<const PositionOf<R>> to) {
  { rules.name_move(from, to) } -> std::convertible_to<std::string>;
};

// The same, for a game in which the two players can reach one position by different moves.
template <class R>
concept NamePlayersMove = requires(const R rules, PositionOf<R> from,
                                   std::span<const PositionOf<R>> to) {
  { rules.name_move(from, to, Player::kLeft) } -> std::convertible_to<std::string>;
};

// The `size` column of a table: the cells, vertices or tokens of a position as it was read.
template <class R>
concept Size = requires(const R rules, PositionOf<R> position) {
  { rules.size(position) } -> std::integral;
};

// Lines for a terminal.
template <class R>
concept Draw = requires(const R rules, PositionOf<R> position) {
  { rules.draw(position) } -> std::convertible_to<std::string>;
};

// For `sente draw`.
template <class R>
concept Depict = requires(const R rules, PositionOf<R> position) {
  { rules.diagram(position) } -> std::same_as<Diagram>;
};

// What the player chooses in a move, among the sites and edges of diagram(from). All else that the
// move changes is added to it. Without this hook, or if it gives nothing, the choice is told from
// the diagrams before and after.
template <class R>
concept Geometry = requires(const R rules, PositionOf<R> from, std::span<const PositionOf<R>> to) {
  { rules.move_geometry(from, to, Player::kLeft) } -> std::same_as<MoveGeometry>;
};

// A random position for the check, with about `size` cells, vertices or tokens in play. The size
// grows from 1 to at most 64, for as long as the naive engine keeps up. Without this hook, all
// positions come from random play on the ruleset's example.
template <class R>
concept Generate = requires(const R rules, Random& random, int size) {
  { rules.generate(random, size) } -> std::same_as<PositionOf<R>>;
};

}  // namespace hooks
}  // namespace sente
