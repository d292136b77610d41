// A solver with an unsound hook gives wrong answers, and none of them gets past the referee.
#include "games/domineering.h"
#include "proof/samples.h"
#include "sente/make_ruleset.h"

namespace sente::test {
namespace {

enum class Fault : std::uint8_t { kBound, kSplit, kRelaxation };

struct Planted {
  using Position = internal::LargeCells;

  Fault fault;

  static Position read(std::string_view text) { return internal::read_grid(text); }
  static std::string print(const Position& cells) { return internal::print_grid(cells); }
  static void options(const Position& cells, Player player, auto&& emit) {
    games::Domineering::options(cells, player, emit);
  }

  // The fault says that Left is never behind on a large board.
  Bounds bounds(const Position& cells) const {
    return {fault == Fault::kBound && cells.count() > 10 ? 0 : -100, 100};
  }
  // The fault takes the first row for a component of its own.
  void split(const Position& cells, auto&& emit) const {
    const Position row = cells & cells.first_lines(Axis::kRows, fault == Fault::kSplit ? 1 : 0);
    for_each_region(row, emit);
    for_each_region(cells - row, emit);
  }
  // The fault cuts the lines that the opponent's dominoes cross, instead of the player's.
  void relax(const Position& cells, Player player, const auto& /*appraise*/, auto&& emit) const {
    const bool by_rows = (player == Player::kLeft) != (fault == Fault::kRelaxation);
    const Axis axis = by_rows ? Axis::kRows : Axis::kColumns;
    for (int line = 0; line < (by_rows ? cells.rows() : cells.columns()); ++line) {
      emit(cells.lowered(axis, line) & cells.first_lines(axis, 1));
    }
  }
};

class PlantedFault : public testing::TestWithParam<Fault> {
 protected:
  // Calls check(solver, task) for each wrong answer of the faulty ruleset.
  static void for_each_wrong_answer(const std::string& name, auto check) {
    const Ruleset faulty = make_ruleset(name, Planted{GetParam()});
    GameStore store;
    Solver sound(store, {.threads = 1});
    Solver solver(store, {.threads = 1});
    Random random(3);
    int wrong = 0;
    for (int trial = 0; trial < 300 && wrong < 20; ++trial) {
      const Sum truth = random_sum("domineering", random, random.between(12, 17));
      const Sum sum{faulty.read(std::get<Position>(truth[0]).to_string()).at(0)};
      const Asked asked = trial % 2 == 0 ? Asked::kValue : Asked::kOutcome;
      const app::ProofTask task = task_for(solver, sum, asked);
      const app::ProofTask right = task_for(sound, truth, asked);
      if (asked == Asked::kValue
              ? std::get<Game>(task.claim) == std::get<Game>(right.claim)
              : std::get<Outcome>(task.claim) == std::get<Outcome>(right.claim)) {
        continue;
      }
      ++wrong;
      SCOPED_TRACE(describe(sum));
      check(store, solver, task);
    }
    EXPECT_GE(wrong, 5) << "the fault does too little harm to test";
  }
};

TEST_P(PlantedFault, IsCaughtByTheRefereesOwnRules) {
  for_each_wrong_answer("domineering", [](GameStore& store, Solver& solver, const auto& task) {
    try {
      EXPECT_FALSE(verdict(certificate(solver, task)));
    } catch (const internal::NoProof&) {  // The writer noticed first.
    }
    EXPECT_EQ(app::verify_by_certificate(solver, store, task.sum, task.claim, task.convention),
              false);
  });
}

TEST_P(PlantedFault, IsCaughtByTheRulesetsOptionsAlone) {
  for_each_wrong_answer("planted", [](GameStore& /*store*/, Solver& solver, const auto& task) {
    EXPECT_THROW(certificate(solver, task), internal::NoProof);
  });
}

INSTANTIATE_TEST_SUITE_P(Each, PlantedFault,
                         testing::Values(Fault::kBound, Fault::kSplit, Fault::kRelaxation),
                         [](const auto& fault) { return std::to_string(fault.index); });

}  // namespace
}  // namespace sente::test
