#include "sente/game.h"

#include <gtest/gtest.h>

#include <unordered_set>
#include <vector>

namespace sente {
namespace {

TEST(Game, TheFormsBornByDayTwoHave22Values) {
  GameStore store;
  const std::vector<Game> day_one{store.zero(), store.number(1), store.number(-1), store.nimber(1)};
  const auto subset = [&](unsigned bits) {
    std::vector<Game> games;
    for (unsigned i = 0; i < 4; ++i) {
      if ((bits >> i & 1) != 0) games.push_back(day_one[i]);
    }
    return games;
  };
  std::unordered_set<Game> values;
  for (unsigned form = 0; form < 256; ++form) {
    values.insert(store.game(subset(form % 16), subset(form / 16)));
  }
  EXPECT_EQ(values.size(), 22);
}

}  // namespace
}  // namespace sente
