#include "sente/internal/query/batch.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "facade/solver_core.h"
#include "query/all_moves.h"
#include "query/answering.h"
#include "query/jobs/cluster_jobs.h"
#include "query/known.h"
#include "query/store/stored_answer.h"
#include "sente/internal/inner_budget.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// About what a row takes beside its texts, on its way through the queues.
constexpr std::size_t kRowBytes = 1024;
constexpr std::size_t kMostBytesHeld = std::size_t{64} << 20;
constexpr std::size_t kRowsAtOnce = 2048;

void verify_row(Solver& solver, const query::Question& question, query::Answer& answer) {
  // The row's own solver shares its tables with other rows, and a check would free them.
  Solver checker(solver.core().games, {solver.threads()});
  checker.core().certifier = solver.core().certifier;
  check_answer(checker, question, answer);
  for (const Verification& check : answer.checks) {
    if (check.agrees) continue;
    throw Error("the check of " + stored_position(question.sum) + " disagrees (" + check.method +
                "); the fault is in sente or in the ruleset");
  }
}

// Empty if the client does not want it, or if there is no room even for that.
std::string digest_known(const BatchPlan& plan, Solver& solver, const query::Question& question,
                         query::Answer& answer) {
  if (!plan.digest_known) return "";
  // Many rows may time out, and this must not slow them by much.
  gather_known(solver, question, answer,
               std::min(kSecondsToGather, plan.row_time_limit.value_or(1) / 4));
  try {
    const InnerBudget without_row_time_limit(nullptr);
    return plan.digest_known(question, answer);
  } catch (const LimitError&) {
    return "";
  }
}

// The input is a position and its record. The output, also at a limit, is the findings, the digest
// and any warnings.
std::string answer_row(Context& context, const BatchPlan& plan, Solver& solver,
                       const std::string& input) {
  std::vector<std::string> warnings;
  const WarningScope scope([&](const std::string& warning) {
    if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
  });
  WireReader reader(input);
  query::Question question = plan.question;
  question.sum = read_row(plan, reader.text());
  const Record known = Record::read(reader);
  query::Answer answer = recall(context.games(), question, known);
  Record found;
  const auto output = [&](const std::string& digest) {
    WireWriter writer;
    found.write(writer);
    writer.text(digest);
    for (const std::string& warning : warnings) writer.text(warning);
    return writer.take();
  };
  try {
    complete_answer(solver, question, answer);
    if (question.verify) verify_row(solver, question, answer);
    if (context.settings().store) found = findings(question, answer, known);
    add_all_moves(solver, question, answer);
    return output(plan.digest(question, answer));
  } catch (const LimitError& limit) {
    throw UnfinishedJob(limit, output(digest_known(plan, solver, question, answer)));
  }
}

class BatchRun {
 public:
  BatchRun(Context& context, const BatchPlan& plan, BatchClient& client)
      : context_(context),
        plan_(plan),
        client_(client),
        room_(std::min(kMostBytesHeld, context.budget().memory_limit() / 16)) {}

  void run() {
    const std::span rulesets(&plan_.ruleset, 1);
    const Work work = batch_work(context_, plan_);
    std::optional<Checkpoints> checkpoints;
    if (context_.settings().store) {
      store_.emplace(context_, rulesets, plan_.question.convention);
      checkpoints.emplace(context_, *store_, rulesets, plan_.question.convention, plan_.task);
    }
    ClusterJobs jobs(context_, rulesets, work, checkpoints ? &*checkpoints : nullptr);
    client_.begin();
    try {
      while (!client_.has_ended() || !rows_.empty()) advance(jobs);
    } catch (const LimitError&) {
      flush();
      throw;
    } catch (const Interrupted&) {
      flush();
      throw;
    }
    if (checkpoints) has_unfinished_rows_ ? checkpoints->save_last() : checkpoints->drop();
  }

 private:
  struct HeldRow {
    std::string key{};  // Its position in the store.
    std::optional<BatchClient::Finished> finished{};
    std::size_t bytes = 0;
  };

  std::uint64_t next_id() const { return first_id_ + rows_.size(); }

  void advance(ClusterJobs& jobs) {
    admit(jobs);
    if (!client_.has_ended() || answered_ < next_id()) {
      for (Reply& reply : jobs.collect()) accept(std::move(reply));
    }
    const bool stalled = answered_ == next_id() && (client_.has_ended() || held_ >= room_);
    if (!store_ || stalled || saving_.is_due()) flush();
    client_.show_progress(answered_, resumed_);
    // The jobs do not see a limit that only this thread has, and their replies may never pause.
    if (!client_.has_ended() || answered_ < next_id()) context_.budget().check();
  }

  void hold(HeldRow& row, std::size_t bytes) {
    row.bytes += bytes;
    held_ += bytes;
  }

  void admit(ClusterJobs& jobs) {
    std::vector<Job> admitted;
    std::vector<std::string> keys;
    for (std::size_t i = 0; i < kRowsAtOnce && (held_ < room_ || rows_.empty()); ++i) {
      std::optional<BatchClient::Row> given = client_.next();
      if (!given) break;
      const std::uint64_t id = next_id();
      HeldRow& row = rows_.emplace_back();
      hold(row, kRowBytes + 3 * given->position.size() + given->bytes);
      if (!given->fault.empty()) {
        accept({id, Reply::Status::kBadInput, given->fault});
        continue;
      }
      if (store_) keys.push_back(row.key = key_of(given->position));
      admitted.push_back({id, std::move(given->position)});
    }
    const std::vector<Record> known =
        store_ ? store_->find(keys) : std::vector<Record>(admitted.size());
    for (std::size_t i = 0; i < admitted.size(); ++i) {
      WireWriter input;
      const bool has_key = store_ && !keys[i].empty();
      (has_key ? known[i] : Record()).write(input.text(admitted[i].input));
      Job job{admitted[i].id, input.take()};
      hold(rows_[job.id - first_id_], job.input.size());
      jobs.submit(std::move(job));
    }
  }

  // A position that cannot be read or printed has no key, and stays out of the store. Its job will
  // give any error and warnings.
  std::string key_of(const std::string& position) const {
    const WarningScope silence(nullptr);
    try {
      return stored_position(read_row(plan_, position));
    } catch (const Error&) {
      return "";
    }
  }

  void accept(Reply reply) {
    HeldRow& row = rows_[reply.id - first_id_];
    hold(row, reply.text.size() + reply.partial.size());
    ++answered_;
    std::vector<std::string> warnings;
    std::string& digest = reply.status == Reply::Status::kAnswered ? reply.text : reply.partial;
    if (!digest.empty()) {
      const std::string output = std::move(digest);
      WireReader reader(output);
      note_findings(row.key, Record::read(reader), reply);
      digest = reader.text();
      while (!reader.at_end()) warnings.push_back(reader.text());
    }
    has_unfinished_rows_ |= reply.status == Reply::Status::kLimit;
    row.finished = {std::move(reply), std::move(warnings)};
  }

  void note_findings(const std::string& key, Record found, const Reply& reply) {
    if (key.empty()) return;
    if (found.has_findings()) {
      found.nodes = reply.nodes;
      found.seconds = reply.seconds;
    }
    if (found.has_findings() || !found.route.empty()) {
      unsaved_.push_back({key, std::move(found)});
    } else if (store_ && reply.status == Reply::Status::kAnswered) {
      ++resumed_;
    }
  }

  void flush() {
    try {
      if (store_) saving_.run([&] { store_->add(std::exchange(unsaved_, {})); });
    } catch (const Error&) {
      hand_over();  // The rows may have taken days, so the client gets them even unsaved.
      throw;
    }
    hand_over();
  }

  void hand_over() {
    std::vector<BatchClient::Finished> ready;
    for (; !rows_.empty() && rows_.front().finished; rows_.pop_front(), ++first_id_) {
      held_ -= rows_.front().bytes;
      ready.push_back(*std::move(rows_.front().finished));
    }
    if (!ready.empty()) client_.take(ready);
  }

  Context& context_;
  const BatchPlan& plan_;
  BatchClient& client_;
  std::optional<ResultStore> store_;

  std::deque<HeldRow> rows_;  // From the first that the client has not been given.
  std::uint64_t first_id_ = 0;
  std::size_t room_;
  std::size_t held_ = 0;
  std::vector<ResultStore::Result> unsaved_;
  Cadence saving_{0.02, 0.25};
  std::uint64_t answered_ = 0;
  std::uint64_t resumed_ = 0;
  bool has_unfinished_rows_ = false;
};

}  // namespace

std::vector<Summand> read_row(const BatchPlan& plan, const std::string& position) {
  if (plan.read) return plan.read(position);
  const std::vector<Position> parts = plan.ruleset.read(position);
  return {parts.begin(), parts.end()};
}

Work batch_work(Context& context, BatchPlan plan) {
  plan.question = settled(std::move(plan.question));
  return {.time_limit = plan.row_time_limit,
          .run = [&context, plan](
                     Solver& solver,
                     const std::string& input) { return answer_row(context, plan, solver, input); },
          .topic = plan.topic};
}

void run_batch(Context& context, const BatchPlan& plan, BatchClient& client) {
  BatchRun(context, plan, client).run();
}

}  // namespace sente::internal
