// Each thing that Domineering tells the search, alone, against exact values, on each type of board.
#include "games/domineering.h"
#include "solver/harness.h"

namespace sente::test {
namespace {

using games::Domineering;

template <class Board>
std::string text_of(const Board& cells) {
  std::vector<std::string> rows(std::max(1, cells.rows()),
                                std::string(std::max(1, cells.columns()), '#'));
  for_each_cell(cells,
                [&](const Board& cell) { rows[cell.first_row()][cell.first_column()] = '.'; });
  std::string text;
  for (const std::string& row : rows) text += row + "\n";
  return text;
}

// A relaxation must be sound whatever it is told, so this tells it noise.
struct WildAppraiser {
  Random& random;
  int most;
  bool is_thorough;

  int operator()(const auto& /*part*/) const { return random.between(-kMoveWorth, kMoveWorth); }
  int reach() const { return most; }
  bool thorough() const { return is_thorough; }
};

class DomineeringBounds : public testing::Test {
 protected:
  Game value(const auto& cells) { return solver_.value(board(text_of(cells))); }

  void for_each_board(int count, auto check) {
    for (int i = 0; i < samples(count); ++i) {
      const std::string text = random_board(random_, 2, 20);
      SCOPED_TRACE(text);
      const internal::LargeCells large = internal::read_grid(text);
      const Game exact = solver_.value(board(text));
      check(large, exact);
      if (const auto medium = large.as_medium()) check(*medium, exact);
      if (const auto word = large.as_word()) check(*word, exact);
      if (const auto small = large.as_small()) check(*small, exact);
    }
  }

  void expect_sound_relaxations(bool thorough) {
    int strict = 0;
    for_each_board(800, [&](const auto& cells, Game exact) {
      for (const Player player : kPlayers) {
        Game sum = games_.zero();
        Domineering::relax(cells, player, WildAppraiser{random_, random_.between(4, 40), thorough},
                           [&](const auto& part) { sum = sum + value(part); });
        EXPECT_TRUE(player == Player::kLeft ? sum <= exact : sum >= exact);
        strict += sum != exact ? 1 : 0;
      }
    });
    EXPECT_GT(strict, 0);
  }

  GameStore games_;
  Solver solver_{games_, {.threads = 1, .method = Method::kExhaustive}};
  Random random_{13};
};

TEST_F(DomineeringBounds, MoveCountsEncloseTheValue) {
  for_each_board(1500, [&](const auto& cells, Game exact) {
    const Bounds bounds = Domineering::bounds(cells);
    EXPECT_TRUE(games_.number(bounds.low) <= exact);
    EXPECT_TRUE(exact <= games_.number(bounds.high));
  });
}

TEST_F(DomineeringBounds, StripsAreNoBetterThanTheBoard) { expect_sound_relaxations(false); }

TEST_F(DomineeringBounds, MendedStripsAreNoBetterThanTheBoard) { expect_sound_relaxations(true); }

TEST_F(DomineeringBounds, TheSidesOfACutAreNoBetterThanTheBoard) {
  int strict = 0;
  for_each_board(200, [&](const auto& cells, Game exact) {
    for (const Player player : kPlayers) {
      Domineering::kit_cuts(cells, player, [&](int /*line*/, const auto& one, const auto& other) {
        const Game sum = value(one) + value(other);
        EXPECT_TRUE(player == Player::kLeft ? sum <= exact : sum >= exact);
        strict += sum != exact ? 1 : 0;
      });
    }
  });
  EXPECT_GT(strict, 0);
}

TEST_F(DomineeringBounds, RankingListsEveryOption) {
  for_each_board(200, [&](const auto& cells, Game /*exact*/) {
    for (const Player player : kPlayers) {
      std::vector<std::string> options;
      std::vector<std::string> ranked;
      Domineering::options(cells, player, [&](const auto& to) { options.push_back(text_of(to)); });
      Domineering::rank(cells, player, WildAppraiser{random_, 22, random_.one_in(2)},
                        [&](const auto& to, int, int) { ranked.push_back(text_of(to)); });
      EXPECT_EQ(ranked, options);
    }
  });
}

}  // namespace
}  // namespace sente::test
