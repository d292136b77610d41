#include "sente/cooling.h"

#include "sente/error.h"
#include "sente/products.h"
#include "theory/rewriting.h"

namespace sente {

using internal::Rewriting;

namespace {

// Cooling and heating by a number t >= 0 are additive and fix the numbers.
Rewriting::Kind kind_for(Game t) {
  return t.is_number() && t.left_stop() >= 0 ? Rewriting::Kind::kTranslates
                                             : Rewriting::Kind::kByValue;
}

}  // namespace

Game cool(Game game, const Dyadic& t) {
  if (t <= -1) throw InputError("a game can only be cooled by more than -1");
  if (t == 0) return game;
  GameStore& store = game.store();
  return Rewriting(store, kind_for(store.number(t)), [&](Game g, Rewriting& self) {
    return t > g.temperature() ? store.number(g.mean()) : self.of_options(g, {store.number(-t)});
  })(game);
}

Game freeze(Game game) { return game.is_number() ? game : cool(game, game.temperature()); }

Game heat(Game game, Game t) {
  if (t == game.store().zero()) return game;
  return Rewriting(game.store(), kind_for(t), [&](Game g, Rewriting& self) {
    return g.is_number() ? g : self.of_options(g, {t});
  })(game);
}

Game overheat(Game game, Game s, Game t) {
  return Rewriting(game.store(), Rewriting::Kind::kByValue, [&](Game g, Rewriting& self) {
    return internal::is_integer(g) ? multiple(g.left_stop(), s) : self.of_options(g, {t});
  })(game);
}

}  // namespace sente
