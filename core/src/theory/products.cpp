#include "sente/products.h"

#include <vector>

#include "sente/error.h"
#include "sente/infinitesimals.h"
#include "sente/order.h"
#include "theory/rewriting.h"

namespace sente {

using internal::is_integer;
using internal::Rewriting;

namespace {

std::uint64_t nimber_of(Game game) {
  return game.as_number_up_star().value_or(NumberUpStar{}).nimber;
}

// For F = 2^half a Fermat power, F ⊗ F = F + F/2, and F ⊗ x is the ordinary product if x < F.
std::uint64_t nim_product_within(std::uint64_t a, std::uint64_t b, int bits) {
  if (a < 2 || b < 2) return a * b;
  const int half = bits / 2;
  const std::uint64_t mask = (std::uint64_t{1} << half) - 1;
  const std::uint64_t low = nim_product_within(a & mask, b & mask, half);
  const std::uint64_t high = nim_product_within(a >> half, b >> half, half);
  const std::uint64_t mixed =
      nim_product_within((a & mask) ^ (a >> half), (b & mask) ^ (b >> half), half);
  return (mixed ^ low) << half ^ low ^ nim_product_within(high, (mask + 1) / 2, half);
}

// The number whose sign expansion is that of x and then that of y.
Dyadic join_signs(const Dyadic& x, const Dyadic& y) {
  if (y.sign() < 0) return -join_signs(-x, -y);
  if (y == 0 || (x.is_integer() && x.sign() >= 0)) return x + y;
  // Each further sign moves half as far as the one before. The signs of y are a run of pluses that
  // reaches its ceiling, and then those of what is left.
  const Dyadic run = -(-y).floor();
  if (run > Dyadic::kMaxBits) {
    throw LimitError(LimitError::Kind::kSize,
                     "a number has more than " + std::to_string(Dyadic::kMaxBits) + " bits");
  }
  const auto halvings = static_cast<int>(run.to_int64().value_or(0));
  return x + (1 + (y - run - 1).scaled(-halvings)).scaled(-x.exponent());
}

}  // namespace

Game multiple(const Dyadic& n, Game game) {
  if (!n.is_integer()) throw InputError("a multiple of a game needs a whole number of copies");
  if (n.sign() < 0) return multiple(-n, -game);
  Game sum = game.store().zero();
  for (Dyadic left = n; left != 0;) {
    if (game.is_number()) return sum + left * game.left_stop();
    game.store().budget().check();
    const Dyadic half = left.scaled(-1);
    if (!half.is_integer()) sum = sum + game;
    left = half.floor();
    if (left != 0) game = game + game;
  }
  return sum;
}

Game product(Game g, Game h) {
  if (is_integer(g)) return multiple(g.left_stop(), h);
  if (is_integer(h)) return multiple(h.left_stop(), g);
  if (g.is_number() && h.is_number()) return g.store().number(g.left_stop() * h.left_stop());
  if (is_nimber(g) && is_nimber(h))
    return g.store().nimber(nim_product(nimber_of(g), nimber_of(h)));
  throw InputError(
      "this product depends on the forms, not only on the values: multiply two numbers, two "
      "nimbers, or an integer and a game, or use norton(G,U) or conway_product(G,H)");
}

std::uint64_t nim_product(std::uint64_t a, std::uint64_t b) { return nim_product_within(a, b, 64); }

std::uint64_t nim_power(std::uint64_t base, std::uint64_t exponent) {
  std::uint64_t power = 1;
  for (; exponent != 0; exponent /= 2, base = nim_product(base, base)) {
    if (exponent % 2 != 0) power = nim_product(power, base);
  }
  return power;
}

// The nimbers below 2^64 are a field.
std::uint64_t nim_inverse(std::uint64_t a) {
  if (a == 0) throw InputError("division by zero");
  return nim_power(a, UINT64_MAX - 1);
}

Game norton(Game game, Game unit) {
  std::vector<Game> bonuses;
  if (!is_integer(game)) {
    for (const Player player : kPlayers) {
      for (const Game incentive : incentives(unit, player)) bonuses.push_back(unit + incentive);
    }
    bonuses = best_for(Player::kLeft, bonuses);
  }
  return Rewriting(game.store(), Rewriting::Kind::kByValue, [&](Game g, Rewriting& self) {
    return is_integer(g) ? multiple(g.left_stop(), unit) : self.of_options(g, bonuses);
  })(game);
}

Game ordinal_sum(Game base, Game branch) {
  GameStore& store = base.store();
  if (base == store.zero()) return branch;
  return Rewriting(store, Rewriting::Kind::kByValue, [&](Game h, Rewriting& self) {
    if (base.is_number() && h.is_number()) {
      return store.number(join_signs(base.left_stop(), h.left_stop()));
    }
    if (is_nimber(base) && is_nimber(h)) {
      if (nimber_of(h) > UINT64_MAX - nimber_of(base)) {
        throw LimitError(LimitError::Kind::kSize, "a nimber is *(2^64) or more");
      }
      return store.nimber(nimber_of(base) + nimber_of(h));
    }
    PerPlayer<std::vector<Game>> options;
    for (const Player player : kPlayers) {
      options[player] = base.options(player);
      for (const Game option : h.options(player)) options[player].push_back(self(option));
    }
    return store.game(options.left, options.right);
  })(branch);
}

}  // namespace sente
