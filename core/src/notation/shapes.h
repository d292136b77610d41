#pragma once

#include <cstdint>
#include <vector>

#include "notation/print_order.h"
#include "sente/game.h"
#include "sente/notation.h"

namespace sente::internal {

// The outermost layer of a game's text.
struct Shape {
  enum class Kind : std::uint8_t { kUptimal, kSwitch, kTiny, kMiny, kBraces };

  Kind kind = Kind::kBraces;
  const Uptimal* uptimal = nullptr;
  // The games written inside it. A switch has its Left options and a tiny its subscript, as `left`.
  PerPlayer<std::vector<Game>> parts;

  bool is_tiny() const { return kind == Kind::kTiny || kind == Kind::kMiny; }
};

Shape shape_of(Game game, Notation notation, PrintOrder& order);

}  // namespace sente::internal
