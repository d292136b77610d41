#include "sente/internal/query/ask.h"

#include <absl/cleanup/cleanup.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <new>

#include "query/all_moves.h"
#include "query/answering.h"
#include "query/frontier.h"
#include "query/known.h"
#include "query/shared_question.h"
#include "query/store/checkpoints.h"
#include "query/store/stored_answer.h"
#include "sente/internal/machine.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// While it lives, another thread saves checkpoints as they fall due, if one can be started.
class BackgroundSaver {
 public:
  explicit BackgroundSaver(Checkpoints& checkpoints) {
    thread_ = Thread::try_start([this, &checkpoints, handler = WarningScope::current()] {
      const WarningScope warnings(handler);
      std::unique_lock lock(mutex_);
      try {
        while (!alarm_.wait_for(lock, std::chrono::milliseconds(50), [&] { return done_; })) {
          checkpoints.save_if_due();
        }
      } catch (const std::bad_alloc&) {
        warn("no checkpoint was saved: the system has no more memory to give");
      }
    });
  }
  BackgroundSaver(const BackgroundSaver&) = delete;
  BackgroundSaver& operator=(const BackgroundSaver&) = delete;
  ~BackgroundSaver() {
    const std::lock_guard lock(mutex_);
    done_ = true;
    alarm_.notify_one();
  }

 private:
  std::mutex mutex_;
  std::condition_variable alarm_;
  bool done_ = false;
  std::unique_ptr<Thread> thread_;
};

// One question on its way to an answer. With a store, it is looked up first, resumed from its
// checkpoints, and kept a start at a time.
class Inquiry {
 public:
  Inquiry(Context& context, const query::Question& question)
      : context_(context), question_(settled(question)), rulesets_(rulesets_of(question.sum)) {}

  query::Answer run(const std::function<void(const query::Answer&)>& on_found) {
    try {
      find();
    } catch (const LimitError&) {
      return cut_short();
    } catch (const std::bad_alloc&) {
      return cut_short();
    }
    note_cost();
    if (on_found) on_found(answer_);
    if (question_.verify) check();
    return std::move(answer_);
  }

 private:
  void find() {
    if (context_.settings().store) {
      position_ = stored_position(question_.sum);
      known_ = store_.emplace(context_, rulesets_, question_.convention).find({&position_, 1})[0];
      answer_ = recall(context_.games(), question_, known_);
    }
    find_starts();
    const auto complete = [&] { complete_answer(context_.solver(), question_, answer_); };
    if (lacks_value(question_, answer_) || (question_.genus && !answer_.genus)) resume();
    if (lacks_value(question_, answer_) && divides()) {
      work_together(context_, question_, checkpoints_ ? &*checkpoints_ : nullptr, complete);
    } else {
      with_checkpoints(complete);
    }
    keep();
    add_all_moves(context_.solver(), question_, answer_);
  }

  bool is_loopy() const { return std::ranges::any_of(rulesets_, &Ruleset::is_loopy); }
  // A loopy game has no tree to divide.
  bool divides() const { return context_.cluster() != nullptr && !is_loopy(); }

  void find_starts() {
    std::optional<Frontier> frontier;
    for (const Player first : starters(question_)) {
      if (!lacks_start(question_, answer_, first)) continue;
      resume();
      if (divides()) {
        if (!frontier) {
          frontier.emplace(context_, rulesets_, question_.convention,
                           checkpoints_ ? &*checkpoints_ : nullptr);
        }
        answer_.starts[first] = frontier->decide(question_.sum, first);
      } else {
        with_checkpoints([&] {
          answer_.starts[first] =
              context_.solver().start(question_.sum, first, question_.convention);
        });
      }
      derive_outcome(answer_);
      keep();
    }
  }

  void resume() {
    if (!store_ || checkpoints_) return;
    const char* task =
        question_.goal >= query::Goal::kValue || question_.genus ? "solve " : "outcome ";
    checkpoints_.emplace(context_, *store_, rulesets_, question_.convention, task + position_);
    if (context_.cluster() == nullptr && !is_loopy()) checkpoints_->keep_log(question_.genus);
  }

  void with_checkpoints(const std::function<void()>& work) {
    if (!checkpoints_) return work();
    try {
      const BackgroundSaver saver(*checkpoints_);
      work();
    } catch (const Error&) {
      checkpoints_->save_last();
      throw;
    }
  }

  void note_cost() {
    answer_.nodes = context_.solver().nodes() - earlier_nodes_;
    answer_.seconds = context_.seconds();
  }

  // The answer may have taken hours, so a failure to keep it is reported with it, not instead.
  void keep() {
    if (!store_) return;
    try {
      Record found = findings_even_if_late();
      if (found.has_findings()) {
        note_cost();
        found.nodes = answer_.nodes - cost_kept_.nodes;
        found.seconds = answer_.seconds - cost_kept_.seconds;
      }
      if (found.has_findings() || !found.route.empty()) store_->add({{{position_, found}}});
      cost_kept_.merge({.nodes = found.nodes, .seconds = found.seconds});
      known_.merge(found);
      if (answer_.complete && checkpoints_) checkpoints_->drop();
    } catch (const Error&) {
      answer_.failure = std::current_exception();
    }
  }

  // Writing a value out counts against the time limit, but what was found in time must be kept.
  Record findings_even_if_late() {
    try {
      return findings(question_, answer_, known_);
    } catch (const LimitError& limit) {
      if (limit.kind() != LimitError::Kind::kTime) throw;
    }
    context_.stop_clock();
    const absl::Cleanup resume = [&] { context_.resume_clock(); };
    return findings(question_, answer_, known_);
  }

  query::Answer cut_short() {
    answer_.failure = std::current_exception();
    note_cost();
    context_.stop_clock();
    gather_known(context_.solver(), question_, answer_);
    return std::move(answer_);
  }

  void check() {
    const std::string unchecked = "the answer is unchecked: ";
    try {
      check_answer(context_.solver(), question_, answer_);
    } catch (const LimitError& limit) {
      answer_.failure = std::make_exception_ptr(LimitError(limit.kind(), unchecked + limit.what()));
      return;
    }
    keep();
    if (std::ranges::all_of(answer_.checks, &Verification::agrees)) return;
    answer_.failure = std::make_exception_ptr(check_disagrees());
  }

  Context& context_;
  const query::Question question_;
  const std::vector<Ruleset> rulesets_;
  const std::uint64_t earlier_nodes_ = context_.solver().nodes();
  query::Answer answer_;

  std::string position_;
  std::optional<ResultStore> store_;
  std::optional<Checkpoints> checkpoints_;
  Record known_;  // What the store has.
  Record cost_kept_;
};

}  // namespace

Error check_disagrees() {
  return Error(
      "the check disagrees, so do not rely on this answer; the fault is in sente or in the "
      "ruleset");
}

query::Answer ask(Context& context, const query::Question& question,
                  const std::function<void(const query::Answer&)>& on_found) {
  return Inquiry(context, question).run(on_found);
}

}  // namespace sente::internal
