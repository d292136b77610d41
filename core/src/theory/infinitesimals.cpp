#include "sente/infinitesimals.h"

#include <algorithm>

#include "sente/error.h"
#include "sente/internal/atomic_weights.h"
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
  using internal::GameAccess;
  internal::AtomicWeights weights(GameAccess::arithmetic(game.store()));
  return GameAccess::game(game.store(), weights.of(GameAccess::value(game)).value());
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
