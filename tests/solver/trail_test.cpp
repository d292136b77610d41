#include "sente/internal/parallel/trail.h"

#include <gtest/gtest.h>

#include <deque>

namespace sente::test {
namespace {

using internal::Trail;

TEST(Trail, CountsOnlyTheLosersLevelsTowardsTheShare) {
  Trail trail;
  EXPECT_EQ(trail.read().first_moves, 0);
  Trail::Level winner(trail, 30);
  winner.set_refuted(1);
  {
    Trail::Level loser(trail, 16);
    EXPECT_EQ(trail.read().share, std::nullopt);
    loser.set_refuted(4);
    EXPECT_EQ(trail.read().share, 0.5);
    Trail::Level reply(trail, 10);
    reply.set_refuted(2);
    EXPECT_EQ(trail.read().share, 0.5);
    Trail::Level deeper(trail, 9);
    deeper.set_refuted(8);
    EXPECT_NEAR(trail.read().share.value_or(0), 0.556, 0.001);
  }
  EXPECT_EQ(trail.read().first_moves, 30);
  EXPECT_EQ(trail.read().refuted, 1);
  EXPECT_EQ(trail.read().share, std::nullopt);
}

TEST(Trail, LooksDeeperOnlyUntilAPlayerIsSeenToLose) {
  Trail trail;
  std::deque<Trail::Level> levels;
  for (int depth = 0; depth < 14; ++depth) levels.emplace_back(trail, 16);
  levels[12].set_refuted(4);
  EXPECT_EQ(trail.read().share, std::nullopt);
  levels[10].set_refuted(4);
  levels[8].set_refuted(4);
  // Each of the four first moves above it counts for a quarter.
  EXPECT_EQ(trail.read().share, 0.5 / 256);
  levels[0].set_refuted(4);
  EXPECT_EQ(trail.read().share, 0.5);
  while (!levels.empty()) levels.pop_back();
}

}  // namespace
}  // namespace sente::test
