#include "sente/game.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "sente/error.h"
#include "sente/internal/arithmetic.h"
#include "sente/internal/charge.h"
#include "sente/internal/game_access.h"
#include "sente/internal/hash.h"
#include "sente/internal/recursion.h"
#include "values/thermograph_cache.h"

namespace sente {

using internal::Arithmetic;
using internal::GameAccess;
using internal::Value;

namespace {

Arithmetic& values_of(Game game) { return GameAccess::arithmetic(game.store()); }

// Birthdays do not translate, so they are remembered by the whole value.
class Birthdays {
 public:
  explicit Birthdays(Budget& budget) : charge_(budget) {}

  Dyadic of(Game game) {
    if (const auto parts = game.as_number_up_star()) {
      // Each up takes a day and flips a star, down to a nimber or to ↑*, which is born on day 2.
      const std::uint64_t nimber = parts->nimber ^ (parts->ups & 1);
      const std::uint64_t last = parts->ups == 0 ? nimber : std::max<std::uint64_t>(nimber, 1);
      return parts->number.birthday() + std::abs(parts->ups) + Dyadic::from_unsigned(last);
    }
    if (const auto found = known_.find(game); found != known_.end()) return found->second;
    Dyadic latest;
    internal::recurse(game.store().budget(), [&] {
      for (const Player player : kPlayers) {
        for (const Game option : game.options(player)) latest = std::max(latest, of(option));
      }
    });
    charge_.add(3 * (sizeof(Game) + sizeof(Dyadic)));
    return known_[game] = latest + 1;
  }

 private:
  internal::Charge charge_;
  absl::flat_hash_map<Game, Dyadic, std::hash<Game>> known_;
};

}  // namespace

Value GameAccess::value_in(const GameStore& games, Game game) {
  if (game.store_ != &games) throw Error("games from different stores cannot be combined");
  return game.value_;
}

std::vector<Game> Game::options(Player player) const {
  std::vector<Game> games;
  if (const auto x = as_number()) {
    const int direction = player == Player::kLeft ? -1 : 1;
    if (!x->is_integer() || x->sign() == -direction) {
      games.push_back(store_->number(*x + Dyadic(direction, x->exponent())));
    }
    return games;
  }
  Arithmetic& values = values_of(*this);
  for (const Value option : values.node_options(value_, player)) {
    games.push_back({*store_, values.translate(option, value_.offset)});
  }
  return games;
}

std::optional<Dyadic> Game::as_number() const {
  return is_number() ? std::optional(left_stop()) : std::nullopt;
}

std::optional<NumberUpStar> Game::as_number_up_star() const {
  const internal::Node& node = values_of(*this).node(value_);
  if (!is_number() && !node.is_up_star) return std::nullopt;
  return NumberUpStar{left_stop(), up_star_of(node).ups, up_star_of(node).nimber};
}

Outcome Game::outcome() const {
  Arithmetic& values = values_of(*this);
  return outcome_of(values.wins_moving_first(Player::kLeft, value_),
                    values.wins_moving_first(Player::kRight, value_));
}

Dyadic Game::birthday() const { return Birthdays(store_->budget()).of(*this); }

Dyadic Game::left_stop() const { return values_of(*this).to_dyadic(value_.offset); }

Dyadic Game::right_stop() const {
  return values_of(*this).to_dyadic(values_of(*this).low(value_).at);
}

Dyadic Game::mean() const {
  return left_stop() + values_of(*this).thermographs().of_node(value_).mean;
}

Dyadic Game::temperature() const {
  if (const auto x = as_number()) return {-1, x->exponent()};
  return values_of(*this).thermographs().of_node(value_).temperature;
}

std::size_t Game::hash() const { return internal::mix(value_.word()); }

Game operator+(Game g, Game h) {
  return {g.store(), values_of(g).add(g.value_, GameAccess::value_in(g.store(), h))};
}

Game operator-(Game g) { return {g.store(), values_of(g).negate(g.value_)}; }

Game operator+(Game g, const Dyadic& x) { return g + g.store().number(x); }

bool operator==(Game g, Game h) { return g.value_ == GameAccess::value_in(g.store(), h); }

bool operator<=(Game g, Game h) {
  return values_of(g).leq(g.value_, GameAccess::value_in(g.store(), h));
}

std::partial_ordering operator<=>(Game g, Game h) {
  if (g == h) return std::partial_ordering::equivalent;
  if (g <= h) return std::partial_ordering::less;
  return h <= g ? std::partial_ordering::greater : std::partial_ordering::unordered;
}

GameStore::GameStore(std::size_t memory_bytes)
    : budget_(memory_bytes), values_(std::make_unique<Arithmetic>(budget_)) {}

GameStore::~GameStore() = default;

Game GameStore::zero() { return GameAccess::game(*this, internal::kZero); }

Game GameStore::number(const Dyadic& x) { return GameAccess::game(*this, values_->number(x)); }

Game GameStore::nimber(std::uint64_t n) { return GameAccess::game(*this, values_->up_star(0, n)); }

Game GameStore::number_up_star(const NumberUpStar& parts) {
  return GameAccess::game(*this, values_->up_star(parts.ups, parts.nimber)) + parts.number;
}

Game GameStore::game(std::span<const Game> left, std::span<const Game> right) {
  PerPlayer<internal::Options> kept;
  for (const Player player : kPlayers) {
    for (const Game option : player == Player::kLeft ? left : right) {
      internal::poll(budget_);
      values_->keep_undominated(player, kept[player], GameAccess::value_in(*this, option));
    }
  }
  return GameAccess::game(*this, values_->canonical(kept.left, kept.right));
}

}  // namespace sente
