#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "sente/game.h"
#include "values/memo.h"

namespace sente::internal {

// A map from games to games that is defined through their options, and remembered.
class Rewriting {
 public:
  // kTranslates promises that f(G + x) = f(G) + x for numbers x, so translates share their work.
  enum class Kind : std::uint8_t { kByValue, kTranslates };
  using Rule = std::function<Game(Game, Rewriting& self)>;

  Rewriting(GameStore& store, Kind kind, Rule rule)
      : kind_(kind), rule_(std::move(rule)), known_(store.budget()) {}

  Game operator()(Game game) {
    const Dyadic shift = kind_ == Kind::kTranslates ? game.left_stop() : 0;
    const Game shifted = game - shift;
    return known_.get(word_of(shifted), [&] { return rule_(shifted, *this); }) + shift;
  }

  // {f(GL) + t | f(GR) - t}, over every t in `bonuses`.
  Game of_options(Game game, const std::vector<Game>& bonuses) {
    PerPlayer<std::vector<Game>> options;
    for (const Player player : kPlayers) {
      for (const Game option : game.options(player)) {
        const Game image = (*this)(option);
        for (const Game t : bonuses) {
          options[player].push_back(player == Player::kLeft ? image + t : image - t);
        }
      }
    }
    return game.store().game(options.left, options.right);
  }

 private:
  Kind kind_;
  Rule rule_;
  Memo<std::uint64_t, Game> known_;
};

inline bool is_integer(Game game) { return game.is_number() && game.left_stop().is_integer(); }

}  // namespace sente::internal
