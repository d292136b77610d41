// Values of games in which play need not end. Play that never ends is a draw.
#pragma once

#include <compare>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sente/game.h"
#include "sente/notation.h"
#include "sente/player.h"

namespace sente {

namespace internal::loopy {
struct Access;
struct Node;
class Pool;
}  // namespace internal::loopy

// A value, as its onside and its offside: the game with endless play awarded to Left, and to Right.
// A stopper is a game in which the players cannot move in turn for ever; its sides are equal, and
// it has a canonical form. Every short game is one. A LoopyGame must be destroyed before its store.
// Safe to use from many threads at once.
class LoopyGame {
 public:
  explicit LoopyGame(Game game);
  // {pass|} and {0|pass}. Their negatives are off and under, and on + off is dud.
  static LoopyGame on(GameStore& store);
  static LoopyGame over(GameStore& store);
  // G & H. Throws InputError unless the offside of H is at most the onside of G.
  static LoopyGame from_sides(const LoopyGame& g, const LoopyGame& h);

  GameStore& store() const;
  std::optional<Game> as_short() const;
  bool is_stopper() const;
  // If not, a side is held as a graph that has no canonical form. It still compares rightly.
  bool has_stopper_sides() const;
  // A side that is no stopper gives a game that has that side.
  LoopyGame onside() const;
  LoopyGame offside() const;
  // Those of the canonical form, in the order in which they print. Throws InputError unless this is
  // a stopper.
  std::vector<LoopyGame> options(Player player) const;

  // Nobody, if best play is a draw.
  std::optional<Player> winner(Player first) const;
  // 'L', 'R', 'N' or 'P'; or 'D' if either start is drawn.
  char outcome() const;

  // Equal values hash alike within one store, unless stopper sides were found for only one.
  std::size_t hash() const;

  friend LoopyGame operator+(const LoopyGame& g, const LoopyGame& h);
  friend LoopyGame operator-(const LoopyGame& g, const LoopyGame& h) { return g + -h; }
  friend LoopyGame operator-(const LoopyGame& g);

  friend bool operator==(const LoopyGame& g, const LoopyGame& h);
  friend bool operator<=(const LoopyGame& g, const LoopyGame& h);
  friend bool operator>=(const LoopyGame& g, const LoopyGame& h) { return h <= g; }
  friend std::partial_ordering operator<=>(const LoopyGame& g, const LoopyGame& h);

 private:
  friend struct internal::loopy::Access;
  using Sides = PerPlayer<const internal::loopy::Node*>;
  LoopyGame(std::shared_ptr<internal::loopy::Pool> pool, Sides sides)
      : pool_(std::move(pool)), sides_(sides) {}

  std::shared_ptr<internal::loopy::Pool> pool_;
  Sides sides_;  // By the player who wins endless play.
};

// A game as a directed graph, whose nodes are numbered from 0.
class LoopyGraph {
 public:
  explicit LoopyGraph(GameStore& store) : store_(store) {}

  std::size_t add_node();
  // Each throws InputError for a node that has not been added.
  void add_move(std::size_t from, Player player, std::size_t to);
  void add_move(std::size_t from, Player player, const LoopyGame& to);
  LoopyGame value(std::size_t node) const;

 private:
  void check(std::size_t node) const;

  GameStore& store_;
  std::vector<PerPlayer<std::vector<std::size_t>>> moves_;
  std::vector<PerPlayer<std::vector<LoopyGame>>> given_;
};

// The onside and the offside of a sum.
LoopyGame upsum(const LoopyGame& g, const LoopyGame& h);
LoopyGame downsum(const LoopyGame& g, const LoopyGame& h);

// The rest throw InputError unless their arguments are stoppers.

// upsum(G,-G), which is 0 just if G is short.
LoopyGame degree(const LoopyGame& game);
// Also throws if the degree is not idempotent, or if the game's two varieties for it differ.
LoopyGame variety(const LoopyGame& game, const LoopyGame& degree);
// The number, x + over, x + under, on or off that best play reaches.
LoopyGame stop(const LoopyGame& game, Player first);

// As for a Game. The text of a value with stopper sides depends on the value alone.
std::string to_string(const LoopyGame& game, Notation notation = Notation::kStandard);
ShortText to_short_string(const LoopyGame& game, std::size_t max_bytes,
                          Notation notation = Notation::kStandard);
LoopyGame parse_loopy_game(GameStore& store, std::string_view text);

}  // namespace sente

template <>
struct std::hash<sente::LoopyGame> {
  std::size_t operator()(const sente::LoopyGame& g) const { return g.hash(); }
};
