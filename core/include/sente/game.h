// Canonical values of short partizan games.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sente/budget.h"
#include "sente/dyadic.h"
#include "sente/internal/value.h"
#include "sente/player.h"

namespace sente {

class GameStore;

namespace internal {
class Arithmetic;
struct GameAccess;
}  // namespace internal

// The value number + ups·↑ + ∗nimber. Negative ups are downs.
struct NumberUpStar {
  Dyadic number;
  std::int64_t ups = 0;
  std::uint64_t nimber = 0;
};

// A game in canonical form. It is valid while its store lives, and mixes only with games of that
// store. Games are partially ordered: confused ones compare as unordered.
class Game {
 public:
  GameStore& store() const { return *store_; }

  // The canonical options, in no particular order.
  std::vector<Game> options(Player player) const;

  bool is_number() const { return value_.is_number(); }
  std::optional<Dyadic> as_number() const;
  std::optional<NumberUpStar> as_number_up_star() const;

  Outcome outcome() const;
  Dyadic birthday() const;
  Dyadic left_stop() const;
  Dyadic right_stop() const;
  Dyadic mean() const;
  // An integer has temperature -1, and m/2^k has -1/2^k.
  Dyadic temperature() const;

  // Equal games hash alike within one store.
  std::size_t hash() const;

  friend Game operator+(Game g, Game h);
  friend Game operator-(Game g, Game h) { return g + -h; }
  friend Game operator-(Game g);
  friend Game operator+(Game g, const Dyadic& x);
  friend Game operator-(Game g, const Dyadic& x) { return g + -x; }

  friend bool operator==(Game g, Game h);
  friend bool operator<=(Game g, Game h);
  friend bool operator>=(Game g, Game h) { return h <= g; }
  friend std::partial_ordering operator<=>(Game g, Game h);

 private:
  friend struct internal::GameAccess;
  Game(GameStore& store, internal::Value value) : store_(&store), value_(value) {}

  GameStore* store_;
  internal::Value value_;
};

// Owns games, and frees them all when it is destroyed. Safe to use from many threads at once.
class GameStore {
 public:
  explicit GameStore(std::size_t memory_bytes = Budget::default_memory());
  GameStore(const GameStore&) = delete;
  GameStore& operator=(const GameStore&) = delete;
  ~GameStore();

  Budget& budget() { return budget_; }

  Game zero();
  Game number(const Dyadic& x);
  Game nimber(std::uint64_t n);
  Game number_up_star(const NumberUpStar& parts);
  // The canonical form of {left | right}.
  Game game(std::span<const Game> left, std::span<const Game> right);

 private:
  friend struct internal::GameAccess;

  Budget budget_;
  std::unique_ptr<internal::Arithmetic> values_;
};

}  // namespace sente

template <>
struct std::hash<sente::Game> {
  std::size_t operator()(sente::Game g) const { return g.hash(); }
};
