#include "query/answering.h"

#include <algorithm>

#include "query/regions.h"
#include "sente/error.h"
#include "sente/internal/graph_values.h"
#include "sente/warning.h"

namespace sente::internal {

using query::Goal;

std::vector<Player> starters(const query::Question& question) {
  if (question.first) return {*question.first};
  return {kPlayers.begin(), kPlayers.end()};
}

std::vector<Ruleset> rulesets_of(std::span<const Summand> sum) {
  std::vector<Ruleset> rulesets;
  for (const Summand& summand : sum) {
    const auto* position = std::get_if<Position>(&summand);
    if (position != nullptr &&
        std::ranges::count(rulesets, position->ruleset().name(), &Ruleset::name) == 0) {
      rulesets.push_back(position->ruleset());
    }
  }
  return rulesets;
}

query::Question settled(query::Question question) {
  if (question.goal >= Goal::kValue) {
    if (question.convention == Convention::kMisere) {
      throw InputError("misère play has no values; ask for the outcome or the genus");
    }
    question.first.reset();
  } else if (question.regions) {
    throw InputError("regions have values, so the goal must be the value or the best moves");
  } else if (question.verify || (question.first && question.goal == Goal::kOutcome)) {
    // A check is of the starts, and one start has no letter.
    question.goal = Goal::kStarts;
  }
  return question;
}

bool lacks_start(const query::Question& question, const query::Answer& answer, Player first) {
  return !answer.starts[first] &&
         (question.goal == Goal::kStarts || (question.goal == Goal::kOutcome && !answer.outcome));
}

bool lacks_value(const query::Question& question, const query::Answer& answer) {
  return question.goal == Goal::kBestMoves ? !answer.solution
                                           : question.goal == Goal::kValue && !answer.value;
}

void derive_outcome(query::Answer& answer) {
  const auto& [left, right] = answer.starts;
  if (answer.value) {
    answer.outcome = static_cast<char>(answer.value->outcome());
  } else if (answer.loopy) {
    answer.outcome = answer.loopy->value.outcome();
  } else if (left && right) {
    answer.outcome =
        left->draws || right->draws ? 'D' : static_cast<char>(outcome_of(left->wins, right->wins));
  }
}

void complete_answer(Solver& solver, const query::Question& question, query::Answer& answer) {
  if (question.genus && !answer.genus) answer.genus = solver.genus(question.sum);
  if (question.goal >= Goal::kValue && is_loopy(question.sum)) {
    if (!answer.loopy) answer.loopy = solve_loopy(solver, question.sum);
    if (!answer.loopy->value.has_stopper_sides()) warn(kNoStopperFound);
  } else if (!lacks_value(question, answer)) {
    if (question.regions && !answer.regions) recover_regions(solver, question, answer);
  } else if (question.regions) {
    solve_by_regions(solver, question, answer);
  } else if (question.goal == Goal::kBestMoves) {
    answer.value = answer.solution.emplace(solver.solve(question.sum)).value;
  } else {
    answer.value = solver.value(question.sum);
  }
  for (const Player first : starters(question)) {
    if (lacks_start(question, answer, first)) {
      answer.starts[first] = solver.start(question.sum, first, question.convention);
    }
  }
  derive_outcome(answer);
  answer.complete = true;
}

void check_answer(Solver& solver, const query::Question& question, query::Answer& answer) {
  std::vector<Verification> checks;
  if (answer.value) {
    checks.push_back(solver.verify(question.sum, *answer.value));
  } else if (answer.loopy) {
    checks.push_back(verify_loopy_value(solver, question.sum, answer.loopy->value));
  } else {
    for (const Player first : starters(question)) {
      checks.push_back(
          solver.verify(question.sum, first, answer.starts[first].value(), question.convention));
    }
  }
  answer.checks = std::move(checks);
}

}  // namespace sente::internal
