#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "misere/misere_engine.h"
#include "sente/error.h"
#include "sente/internal/sums/step.h"
#include "solver/harness.h"
#include "support/reference.h"

namespace sente::test {
namespace {

class Misere : public testing::Test {
 protected:
  Start start(const Sum& sum, Player first = Player::kLeft) {
    return solver_.start(sum, first, Convention::kMisere);
  }
  std::string genus(const std::string& name, const std::string& heaps) {
    return to_string(solver_.genus(read(ruleset(name), heaps)));
  }

  Sum random_sum(const std::vector<std::string>& names, int most_size) {
    Sum sum;
    for (int count = random_.between(1, 3); count > 0; --count) {
      const std::string& name = names[random_.next() % names.size()];
      const int size = random_.between(1, name == "nim" ? 4 : most_size);
      const bool is_board = name == "cram" || name == "domineering";
      sum.push_back(read(ruleset(name),
                         is_board ? random_board(random_, size, size) : std::to_string(size))[0]);
    }
    return sum;
  }

  // Verification asks the naive engine about the position that the move leaves.
  void expect_naive_results(const std::vector<std::string>& names, int count) {
    for (int i = 0; i < samples(count); ++i) {
      const Sum sum = random_sum(names, 9);
      for (const Player first : kPlayers) {
        const Verification check =
            checker_.verify(sum, first, start(sum, first), Convention::kMisere);
        ASSERT_TRUE(check.agrees) << i;
        ASSERT_NE(check.method.find("naive"), std::string::npos);
      }
    }
  }

  GameStore games_;
  Solver solver_{games_, {.threads = 1}};
  Solver checker_{games_, {.threads = 1}};
  Random random_{21};
};

TEST_F(Misere, ImpartialSumsEqualTheNaiveEngine) {
  expect_naive_results({"nim", "kayles", "dawsons-kayles", "grundy", "octal:4.07", "cram"}, 500);
}

// The boards are large enough to wake the other threads.
TEST(MisereThreads, GiveTheResultsAndGeneraOfOneThread) {
  Random random(8);
  GameStore games;
  Solver one(games, {.threads = 1});
  Solver three(games, {.threads = 3});
  for (int i = 0; i < 1 + samples(20); ++i) {
    const Sum sum =
        read(ruleset(i % 2 == 0 ? "cram" : "domineering"), random_board(random, 20, 26));
    for (const Player first : kPlayers) {
      const Start start = three.start(sum, first, Convention::kMisere);
      ASSERT_EQ(start.wins, one.start(sum, first, Convention::kMisere).wins);
      for (const internal::Step& step : internal::every_step(sum, first)) {
        if (!start.move || step.move.name != start.move->name) continue;
        ASSERT_FALSE(one.start(step.leaves, opponent(first), Convention::kMisere).wins);
      }
    }
    const Sum heap = read(ruleset("kayles"), std::to_string(30 + i));
    ASSERT_EQ(to_string(three.genus(heap)), to_string(one.genus(heap)));
  }
}

// Here * + * is not 0, and G - G is not a second-player win.
TEST_F(Misere, PartizanSumsEqualTheNaiveEngine) {
  expect_naive_results({"nim", "kayles", "domineering", "domineering"}, 500);
}

TEST_F(Misere, CanonicalFormsChangeNoOutcome) {
  internal::MisereEngine plain(games_.budget(), internal::MisereEngine::Reduction::kNone);
  for (int i = 0; i < samples(300); ++i) {
    const Sum sum = random_sum({"kayles", "dawsons-kayles", "octal:0.123", "nim"}, 14);
    ASSERT_EQ(start(sum).wins, plain.start(sum, Player::kLeft).wins) << i;
  }
}

// The misère nimber of G is the one n for which the mover loses G + *n.
TEST_F(Misere, AGenusPredictsTheOutcomesOfSumsWithNimHeaps) {
  internal::MisereEngine plain(games_.budget(), internal::MisereEngine::Reduction::kNone);
  for (int i = 0; i < samples(80); ++i) {
    Sum sum = random_sum({"kayles", "dawsons-kayles", "grundy", "nim"}, 8);
    const Genus found = solver_.genus(sum);
    EXPECT_TRUE(solver_.value(sum) == games_.nimber(found.nimber));
    std::vector<std::uint64_t> expected = found.misere_nimbers;
    for (int more = 0; more < 2; ++more) expected.push_back(expected[expected.size() - 2]);
    for (const std::uint64_t nimber : expected) {
      sum.push_back(read(ruleset("nim"), std::to_string(nimber))[0]);
      ASSERT_FALSE(plain.start(sum, Player::kLeft).wins) << to_string(found);
      sum.back() = read(ruleset("nim"), "2")[0];
    }
  }
}

TEST_F(Misere, KnowsTameFromWild) {
  EXPECT_EQ(genus("dawsons-kayles", "10"), "3^1431");
  EXPECT_EQ(genus("nim", "2+2"), "0^0");
  EXPECT_EQ(genus("nim", "1+1+6+1"), "7");
  EXPECT_FALSE(solver_.genus(read(ruleset("kayles"), "5")).is_tame);
  EXPECT_TRUE(solver_.genus(read(ruleset("kayles"), "7")).is_tame);
}

TEST_F(Misere, NimHeapsOfAnySizeFollowBouton) {
  const std::string huge = "1000000000000000000";
  EXPECT_EQ(start(read(ruleset("nim"), huge)).move.value().name, huge + "->1");
  EXPECT_EQ(start(read(ruleset("nim"), huge + "+1")).move.value().name, huge + "->0");
  EXPECT_EQ(start(read(ruleset("nim"), huge + "+6")).move.value().name, huge + "->6");
  EXPECT_FALSE(start(read(ruleset("nim"), huge + "+" + huge)).wins);
}

TEST_F(Misere, HavingNoMoveWins) {
  const Start left = start(board("1x2"));
  EXPECT_TRUE(left.wins && !left.move);
  EXPECT_FALSE(start(board("1x2"), Player::kRight).wins);
}

TEST_F(Misere, RefusesValuesAndPartizanGenera) {
  EXPECT_THROW(start({games_.nimber(1)}), InputError);
  EXPECT_THROW(solver_.genus(board("2x2")), InputError);
}

TEST_F(Misere, VerificationRefusesAWrongWinner) {
  for (const char* heaps : {"9", "16"}) {
    const Sum sum = read(ruleset("kayles"), heaps + std::string("+") + heaps);
    const Start wrong{!start(sum).wins};
    EXPECT_FALSE(checker_.verify(sum, Player::kLeft, wrong, Convention::kMisere).agrees);
  }
}

TEST_F(Misere, MatchesTheReferenceOutcomes) {
  const std::vector<Row> rows = data_rows("reference/misere.tsv");
  for (const Row& row : rows) {
    EXPECT_EQ(start(read(ruleset(row.at("ruleset")), row.at("position"))).wins ? "N" : "P",
              row.at("outcome"))
        << row.at("ruleset") << " " << row.at("position");
  }
}

TEST_F(Misere, MatchesTheReferenceGenera) {
  const std::vector<Row> rows = data_rows("reference/genus.tsv");
  for (const Row& row : rows) {
    EXPECT_EQ(genus(row.at("ruleset"), row.at("heap")), row.at("genus"))
        << row.at("ruleset") << " " << row.at("heap");
  }
}

}  // namespace
}  // namespace sente::test
