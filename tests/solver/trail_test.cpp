#include "sente/internal/parallel/trail.h"

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace sente::test
