// A game tree in which either player may make the moves of both. Write I(G) for that version of G.
//
// I(G) depends only on the game tree of G, and a ruleset's split, normalise and narrow must keep
// that tree, which the check tests. So they carry over:
//   - If G has the tree of A + B, then I(G) has the tree of I(A) + I(B), by induction on both.
//   - If G has the tree of H, or that tree with the players swapped, I(G) has the tree of I(H).
//   - If every run of moves in G ends, whoever makes them, so does play in I(G).
// A claim about values does not carry over: {0|} and {0,-1|} both equal 1, but their versions are *
// and *2. So nothing here sees bounds, relaxations or formulas.
#pragma once

#include <memory>

#include "sente/internal/rules/game_tree.h"

namespace sente::internal {

class SharedMovesTree final : public GameTree {
 public:
  // It must not outlive `partizan`.
  explicit SharedMovesTree(const GameTree& partizan);

  const GameTree* narrower() const override { return narrower_.get(); }
  void components(const void* position, Sink& sink) const override;
  // Left's and then Right's, so one that both have comes twice.
  void options(const void* position, Player player, Sink& sink) const override;
  void joined(const void* position, Sink& sink) const override;
  std::string print(const void* position) const override { return partizan_.print(position); }
  Traits traits(const void* position) const override {
    return {partizan_.traits(position).size, {}};
  }
  void features(const void* position, std::uint8_t* out) const override {
    partizan_.features(position, out);
  }

 private:
  class Relay;

  const GameTree& partizan_;
  std::unique_ptr<SharedMovesTree> narrower_;
};

}  // namespace sente::internal
