// Seeded games, each built both by the store and from the definitions.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <ostream>
#include <random>
#include <string>
#include <vector>

#include "sente/error.h"
#include "sente/game.h"
#include "sente/internal/oracle/naive_games.h"
#include "sente/notation.h"

namespace sente {

inline std::ostream& operator<<(std::ostream& out, Game game) {
  return out << to_short_string(game, 300).text;
}
inline std::ostream& operator<<(std::ostream& out, const Dyadic& x) { return out << x.to_string(); }

namespace test {

struct Sample {
  Game game;
  internal::NaiveGames::Id form;
};

class WithGames : public testing::Test {
 protected:
  Game read(const std::string& text) { return parse_game(store, text); }
  std::size_t below(std::size_t limit) { return random() % limit; }

  template <class Item>
  Item any_of(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  // Each sample has from one to three earlier ones a side, and is at most `depth` above the leaves.
  std::vector<Sample> grow(const std::vector<std::string>& leaves, int depth, int per_depth) {
    std::vector<Sample> all;
    for (const std::string& leaf : leaves) all.push_back({read(leaf), naive.form_of(read(leaf))});
    for (int level = 0; level < depth; ++level) {
      const std::vector<Sample> earlier = all;
      for (int i = 0; i < per_depth; ++i) {
        PerPlayer<std::vector<Game>> games;
        PerPlayer<std::vector<int>> forms;
        for (const Player player : kPlayers) {
          for (std::size_t count = 1 + below(3); count > 0; --count) {
            const Sample option = any_of(earlier);
            games[player].push_back(option.game);
            forms[player].push_back(option.form);
          }
        }
        all.push_back({store.game(games.left, games.right), naive.form(forms.left, forms.right)});
      }
    }
    return all;
  }

  std::vector<Sample> mixed(int per_depth) {
    return grow({"0", "1", "-1", "2", "-3", "1/2", "-3/4", "*", "*2", "^", "v*", "{2|-1}", "1*"}, 3,
                per_depth);
  }
  std::vector<Sample> dicotic(int per_depth) {
    return grow({"0", "0", "*", "*2", "*3", "^", "v", "^*", "^^", "vv*"}, 3, per_depth);
  }

  GameStore store;
  internal::NaiveGames naive{store.budget()};
  std::mt19937 random{1976};
};

// The kind of the LimitError that `work` throws, if any.
template <class Work>
std::optional<LimitError::Kind> limit_met(Work work) {
  try {
    work();
  } catch (const LimitError& error) {
    return error.kind();
  }
  return std::nullopt;
}

}  // namespace test
}  // namespace sente
