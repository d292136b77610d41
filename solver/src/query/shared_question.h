// One value on all the ranks of a cluster. An outcome is divided instead, as frontier.h says.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "query/store/checkpoints.h"
#include "sente/internal/query/job.h"
#include "sente/internal/wire.h"
#include "sente/query.h"

namespace sente::internal {

// A sum as text that any rank can read. It takes the rest of the reader.
void write_sum(std::span<const Summand> sum, WireWriter& writer);
std::vector<Summand> read_sum(Context& context, WireReader& reader);

// Runs `work` on the root, while every other rank works on the same question. Their answers are not
// used, but what they find on the way is: see exchange.h.
void work_together(Context& context, const query::Question& question, Checkpoints* checkpoints,
                   const std::function<void()>& work);

// A helper's part in that. A job of this kind starts with kWholeQuestion.
inline constexpr char kWholeQuestion = 'w';
void help_with_question(Context& context, Solver& solver, std::string_view job);

}  // namespace sente::internal
