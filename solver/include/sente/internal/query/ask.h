// One question, from the store or the engines.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sente/internal/query/context.h"
#include "sente/internal/query/job.h"
#include "sente/query.h"

namespace sente::internal {

// As Workspace::ask, but on the context's running clock. `on_found` is given a complete answer
// before that is checked, as the check may take as long again.
query::Answer ask(Context& context, const query::Question& question,
                  const std::function<void(const query::Answer&)>& on_found = nullptr);

// The failure of an answer whose check did not agree.
Error check_disagrees();

// What the helpers of a cluster do for `ask`.
Work question_work(Context& context);

// Has the solver find what the answer lacks, but for `all_moves`, with no store, cluster or check.
// Throws at a limit.
void complete_answer(Solver& solver, const query::Question& question, query::Answer& answer);

// Each move once, with nothing known yet of its result. Throws LimitError if there are too many.
std::vector<query::Continuation> list_moves(std::span<const Summand> sum, Player player);

// Those whose starts the question is about.
std::vector<Player> starters(const query::Question& question);
// Each once.
std::vector<Ruleset> rulesets_of(std::span<const Summand> sum);

}  // namespace sente::internal
