#include "query/shared_question.h"

#include "facade/solver_core.h"
#include "query/answering.h"
#include "query/jobs/cluster_jobs.h"
#include "sente/notation.h"
#include "sente/warning.h"

namespace sente::internal {

void write_sum(std::span<const Summand> sum, WireWriter& writer) {
  for (const Summand& summand : sum) {
    if (const auto* position = std::get_if<Position>(&summand)) {
      writer.text(position->ruleset().name()).text(position->to_string());
    } else {
      writer.text("").text(to_string(std::get<Game>(summand), Notation::kShared));
    }
  }
}

std::vector<Summand> read_sum(Context& context, WireReader& reader) {
  std::vector<Summand> sum;
  while (!reader.at_end()) {
    const std::string name = reader.text();
    if (name.empty()) {
      sum.emplace_back(parse_game(context.games(), reader.view()));
      continue;
    }
    for (Position& part : context.settings().rulesets.find(name).read(reader.view())) {
      sum.emplace_back(std::move(part));
    }
  }
  return sum;
}

void work_together(Context& context, const query::Question& question, Checkpoints* checkpoints,
                   const std::function<void()>& work) {
  WireWriter job;
  job.number(kWholeQuestion).number(static_cast<int>(question.goal));
  write_sum(question.sum, job);
  const Work own{
      .threads = Work::Threads::kAllOnEach,
      .run =
          [&, handler = WarningScope::current()](Solver& /*solver*/, const std::string& /*job*/) {
            const WarningScope warnings(handler);
            work();
            return std::string();
          },
      .shared_tables = Convention::kNormal};
  ClusterJobs ranks(context, rulesets_of(question.sum), own, checkpoints);
  ranks.submit_to_each(job.take());
  for (;;) {
    for (const Reply& reply : ranks.collect()) {
      if (reply.rank != 0) continue;
      context.solver().core().other_nodes += ranks.helpers_nodes();
      if (const std::exception_ptr failure = reply.failure()) std::rethrow_exception(failure);
      return;
    }
  }
}

void help_with_question(Context& context, Solver& solver, std::string_view job) {
  const WarningScope silence(nullptr);  // The root gives the same ones.
  WireReader reader(job.substr(1));
  query::Question question;
  question.goal = static_cast<query::Goal>(reader.number());
  question.sum = read_sum(context, reader);
  query::Answer unused;
  complete_answer(solver, question, unused);
}

}  // namespace sente::internal
