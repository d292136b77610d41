#include "sente/infinitesimals.h"

#include <algorithm>

#include "sente/error.h"
#include "sente/internal/atomic_weights.h"
#include "sente/internal/reduced_forms.h"
#include "values/memo.h"

namespace sente {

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

Game reduced(Game game) {
  using internal::GameAccess;
  internal::ReducedForms forms(GameAccess::arithmetic(game.store()));
  return GameAccess::game(game.store(), forms.of(GameAccess::value(game)));
}

}  // namespace sente
