#include "sente/infinitesimals.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "sente/error.h"
#include "sente/internal/arithmetic.h"
#include "theory/rewriting.h"

namespace sente {

using internal::Rewriting;

namespace {

bool is_dicotic(Game game, internal::Memo<std::uint32_t, bool>& known) {
  if (!is_infinitesimal(game)) return false;
  if (game.as_number_up_star()) return true;
  return known.get(internal::node_of(game), [&] {
    return std::ranges::all_of(kPlayers, [&](Player player) {
      return std::ranges::all_of(game.options(player),
                                 [&](Game option) { return is_dicotic(option, known); });
    });
  });
}

// A nimber that is no follower of the game.
Game remote_star(Game game) {
  using internal::GameAccess;
  const std::uint32_t bound =
      GameAccess::arithmetic(game.store()).node(GameAccess::value(game)).star_bound;
  if (bound == UINT32_MAX) {
    throw LimitError(LimitError::Kind::kSize, "the game has a nimber too large for a remote star");
  }
  return game.store().nimber(std::uint64_t{bound} + 1);
}

// The greatest integer that is less than or confused with every one of `games`.
Dyadic greatest_integer_below(const std::vector<Game>& games) {
  std::optional<Dyadic> least;
  for (const Game game : games) {
    Dyadic n = game.left_stop().floor();
    if (game <= game.store().number(n)) n = n - 1;
    if (!least || n < *least) least = n;
  }
  return least.value_or(0);
}

// The atomic weight calculus of Winning Ways, chapter 7.
Game weigh(Game game, Rewriting& weight) {
  GameStore& store = game.store();
  if (const auto parts = game.as_number_up_star()) return store.number(parts->ups);
  PerPlayer<std::vector<Game>> options;
  for (const Player player : kPlayers) {
    for (const Game option : game.options(player)) {
      options[player].push_back(weight(option) + (player == Player::kLeft ? -2 : 2));
    }
  }
  const Game plain = store.game(options.left, options.right);
  if (!internal::is_integer(plain)) return plain;
  const std::partial_ordering against_star = game <=> remote_star(game);
  if (std::is_gt(against_star)) return store.number(greatest_integer_below(options.right));
  if (!std::is_lt(against_star)) return store.zero();
  for (Game& option : options.left) option = -option;
  return store.number(-greatest_integer_below(options.left));
}

}  // namespace

bool is_nimber(Game game) {
  const auto parts = game.as_number_up_star();
  return parts && parts->number == 0 && parts->ups == 0;
}

bool is_infinitesimal(Game game) { return game.left_stop() == 0 && game.right_stop() == 0; }

bool is_dicotic(Game game) {
  internal::Memo<std::uint32_t, bool> known(game.store().budget());
  return is_dicotic(game, known);
}

Game atomic_weight(Game game) {
  if (!is_dicotic(game)) {
    throw InputError(
        "atomic weight is for dicotic (all-small) games, in which both players can move or "
        "neither can");
  }
  return Rewriting(game.store(), Rewriting::Kind::kByValue, weigh)(game);
}

// Heating by * turns every infinitesimal follower into 0 or *, and dropping those stars leaves the
// reduced form. The options of a hot game may first be replaced by ones infinitesimally close.
Game reduced(Game game) {
  GameStore& store = game.store();
  const auto rewrite = [&](Game start, Game bonus) {
    return Rewriting(store, Rewriting::Kind::kTranslates, [&](Game g, Rewriting& self) {
      return is_infinitesimal(g) ? store.zero() : self.of_options(g, {bonus});
    })(start);
  };
  return rewrite(rewrite(game, store.nimber(1)), store.zero());
}

}  // namespace sente
