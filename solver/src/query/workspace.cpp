#include "sente/internal/query/ask.h"
#include "sente/internal/query/batch.h"
#include "sente/internal/query/cluster.h"
#include "sente/query.h"

namespace sente::query {
namespace {

// The time limit holds while it lives, and not for what the caller does with the values afterwards.
class TimedCall {
 public:
  explicit TimedCall(internal::Context& context) : context_(context) {
    if (context.cluster() != nullptr && !context.cluster()->is_root()) {
      throw Error("only rank 0 may ask questions; call Workspace::serve first");
    }
    context.restart_clock();
  }
  TimedCall(const TimedCall&) = delete;
  TimedCall& operator=(const TimedCall&) = delete;
  ~TimedCall() { context_.stop_clock(); }

 private:
  internal::Context& context_;
};

}  // namespace

// A helper's rows must report their findings exactly if the root has a store.
Workspace::Workspace(GameStore& games, Settings settings)
    : cluster_(settings.uses_cluster
                   ? std::make_unique<internal::Cluster>(settings.store ? "store" : "")
                   : nullptr),
      context_(std::make_unique<internal::Context>(games, std::move(settings), cluster_.get())) {}

Workspace::~Workspace() = default;

Answer Workspace::ask(const Question& question) {
  const TimedCall timed(*context_);
  return internal::ask(*context_, question);
}

void Workspace::ask_each(const Question& question, const Ruleset& ruleset,
                         std::span<const std::string> positions,
                         const std::function<void(std::size_t, Answer)>& take,
                         std::optional<double> seconds_for_each) {
  const TimedCall timed(*context_);
  internal::ask_each(*context_, {ruleset, question, seconds_for_each}, positions, take);
}

bool Workspace::serve() {
  if (!cluster_ || cluster_->is_root()) return false;
  internal::serve(*context_, [&](std::string_view topic) {
    return topic.empty() ? internal::question_work(*context_)
                         : internal::ask_each_work(*context_, topic);
  });
  return true;
}

}  // namespace sente::query
