#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/print_order.h"
#include "sente/game.h"
#include "sente/internal/charge.h"

namespace sente::internal {

// Chooses the parts of a game that the shared notation names. Parts that differ by a number share
// a name, as in "a+3"; otherwise a sum of n switches would need 2^n names.
class SharedParts {
 public:
  struct Definition {
    std::string name;
    Game game;
  };

  SharedParts(Game game, PrintOrder& order);

  // Each refers only to earlier ones.
  const std::vector<Definition>& definitions() const { return definitions_; }
  // The definition that differs from `game` by a number, if any.
  const Definition* find(Game game) const;

 private:
  struct Part {
    Game first;
    std::vector<std::uint32_t> inner;  // The nodes of its own parts.
    bool repeated = false;
    bool translated = false;
    std::size_t depth = 0;
    std::optional<std::size_t> definition;
  };

  bool visit(Game game);

  PrintOrder& order_;
  Charge charge_;
  absl::flat_hash_map<std::uint32_t, Part> parts_;
  std::vector<std::uint32_t> innermost_first_;
  std::vector<Definition> definitions_;
};

}  // namespace sente::internal
