#include "store/question.h"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "work/frontier.h"

namespace sente::app {

Question::Question(Session& session, const Arguments& arguments, const Sum& sum)
    : session_(session), misere_(arguments.has("--misere")), rulesets_(rulesets_of(sum)) {
  Record known;
  if (const auto path = arguments.value("--store")) {
    position_ = stored_position(sum);
    known = store_.emplace(session, *path, rulesets_, misere_).find({&position_, 1})[0];
  }
  inquiry_.emplace(session.store(), session.solver(), sum, misere_, std::move(known));
}

void Question::begin(const char* task) {
  if (store_ && !checkpoints_) checkpoints_.emplace(session_, *store_, rulesets_, task + position_);
}

void Question::with_checkpoints(const std::function<void()>& work) {
  if (!checkpoints_) return work();
  try {
    const std::jthread saver([&](const std::stop_token& stop) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      while (!std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(50),
                                                     [&] { return stop.stop_requested(); })) {
        checkpoints_->save_if_due();
      }
    });
    work();
  } catch (const Error&) {
    checkpoints_->save_last();
    throw;
  }
}

void Question::keep(bool is_last) {
  if (!checkpoints_) return;
  try {
    Record found = inquiry_->findings();
    found.nodes = session_.solver().nodes() - cost_kept_.nodes;
    found.seconds = session_.seconds() - cost_kept_.seconds;
    cost_kept_.merge(found);
    store_->add({{{position_, std::move(found)}}});
    if (is_last) checkpoints_->drop();
  } catch (const Error&) {
    not_kept_ = std::current_exception();
  }
}

Solution Question::solve() {
  if (!inquiry_->knows_solution()) {
    begin("solve ");
    with_checkpoints([&] { inquiry_->solution(); });
    keep(true);
  }
  return inquiry_->solution();
}

PerPlayer<Start> Question::starts(const std::vector<Player>& starters, Cluster* cluster) {
  // A loopy game has no tree to divide.
  const bool divides = cluster != nullptr && cluster->size() > 1 &&
                       std::ranges::none_of(rulesets_, &Ruleset::is_loopy);
  std::optional<Frontier> frontier;
  PerPlayer<Start> starts;
  for (const Player first : starters) {
    if (!inquiry_->knows_start(first)) {
      begin("outcome ");
      if (!divides) {
        with_checkpoints([&] { inquiry_->start(first); });
      } else {
        if (!frontier) {
          frontier.emplace(session_, *cluster, rulesets_, misere_,
                           checkpoints_ ? &*checkpoints_ : nullptr);
        }
        inquiry_->set_start(first, frontier->decide(inquiry_->sum(), first));
      }
      keep(first == starters.back() || inquiry_->knows_start(starters.back()));
    }
    starts[first] = inquiry_->start(first);
  }
  return starts;
}

void Question::check_kept() const {
  if (not_kept_) std::rethrow_exception(not_kept_);
}

}  // namespace sente::app
