// One question asked of many positions, which are the rows of a batch.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/query/context.h"
#include "sente/internal/query/job.h"

namespace sente::internal {

// Its functions are called on many threads at once, and on any rank.
struct BatchPlan {
  Ruleset ruleset;
  query::Question question;  // Each row supplies the sum.
  std::optional<double> row_time_limit{};
  std::string task{};   // Names the batch's checkpoints.
  std::string topic{};  // See Work::topic.
  // From a row's text to its sum. The default is Ruleset::read.
  std::function<std::vector<Summand>(const std::string& position)> read{};
  // Turns a row's answer into the bytes that the client wants of it. No Game may outlive the call,
  // as values are freed when memory is full.
  std::function<std::string(const query::Question&, const query::Answer&)> digest{};
  // The same for what is known of a row that reaches a limit. Without it, that is not gathered.
  std::function<std::string(const query::Question&, const query::Answer&)> digest_known{};
};

// Where a batch gets its rows and leaves their results. It is used on the batch's own thread.
class BatchClient {
 public:
  struct Row {
    std::string position;
    std::string fault{};    // If it is set, the row fails with it as bad input.
    std::size_t bytes = 0;  // What the client holds for the row until it is finished.
  };
  struct Finished {
    Reply reply;  // The text of an answer is its digest, and `partial` is that of what is known.
    std::vector<std::string> warnings;
  };

  virtual ~BatchClient() = default;

  // Is called once the store has opened, before any row is asked for.
  virtual void begin() {}
  virtual bool has_ended() const = 0;
  // Nothing if no row is ready yet. It must not wait.
  virtual std::optional<Row> next() = 0;
  // Is given each row once, in order, and only after its answer is in the store.
  virtual void take(std::span<Finished> rows) = 0;
  // `resumed` of the `done` rows came from the store.
  virtual void show_progress(std::uint64_t /*done*/, std::uint64_t /*resumed*/) {}
};

// The sum of a row.
std::vector<Summand> read_row(const BatchPlan& plan, const std::string& position);

// Runs the batch on all threads and ranks. It holds a bounded number of rows, however many there
// are. If it throws, the client has first been given the rows that were ready.
void run_batch(Context& context, const BatchPlan& plan, BatchClient& client);

// What the helpers of a cluster do for `run_batch`, given the same plan.
Work batch_work(Context& context, BatchPlan plan);

// As Workspace::ask_each, for a context on the caller's values. It sets the plan's digest itself.
void ask_each(Context& context, BatchPlan plan, std::span<const std::string> positions,
              const std::function<void(std::size_t, query::Answer)>& take);
// What the helpers of a cluster do for `ask_each`, given the topic of its Work.
Work ask_each_work(Context& context, std::string_view topic);

}  // namespace sente::internal
