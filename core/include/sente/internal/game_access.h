#pragma once

#include "sente/game.h"
#include "sente/internal/value.h"

namespace sente::internal {

// The bridge between the public Game and the words that the engines work on.
struct GameAccess {
  static Arithmetic& arithmetic(GameStore& games) { return *games.values_; }
  static Value value(Game game) { return game.value_; }
  // Throws Error if the game belongs to another store.
  static Value value_in(const GameStore& games, Game game);
  static Game game(GameStore& games, Value value) { return {games, value}; }
};

}  // namespace sente::internal
