// Why a form has its value, and why one game is at least another.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sente/form.h"
#include "sente/game.h"
#include "sente/player.h"

namespace sente {

// One change to a player's options that keeps the value of a form.
struct Simplification {
  enum class Rule : std::uint8_t { kDominated, kReversible };

  Rule rule;
  Player player;
  Game option;
  Game because;  // The option that dominates it, or the reply that it reverses through.
  std::vector<Game> replacements;
};

// Simplifies {options.left | options.right} in place, until it is canonical or is a number by the
// simplicity rule with only numbers for options.
std::vector<Simplification> simplify(GameStore& store, PerPlayer<std::vector<Game>>& options);

// The steps from a form to its canonical form, innermost first, one sentence a line.
std::vector<std::string> explain(Form form);

// How `first` fares by moving first in g - h: a winning move, or the answer to every move. Right
// loses exactly when g >= h, and Left exactly when g <= h.
std::vector<std::string> explain_difference(Form g, Form h, Player first);
// Both starts, and the conclusion.
std::vector<std::string> explain_comparison(Form g, Form h);

}  // namespace sente
