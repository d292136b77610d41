#include "explore/scheduler.h"

#include <absl/cleanup/cleanup.h>
#include <absl/strings/str_cat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "sente/internal/machine.h"
#include "sente/internal/rules/foreign_exceptions.h"

namespace sente::app::explore {
namespace {

// The desks' shares add up to the whole memory limit.
constexpr std::size_t kQuickDesks = 4;
constexpr std::size_t kQuickShare = 16;
constexpr std::size_t kLongDesks = 3;
constexpr std::size_t kLongShare = 4;

constexpr double kFirstTurnSeconds = 0.3;
// The misère and loopy engines start again at each turn, which wastes little if turns grow so fast.
constexpr double kTurnGrowth = 3;
constexpr double kSecondsBetweenReports = 0.2;

Options desk_options(Options options, std::size_t share, int threads) {
  options.memory = options.memory.value_or(Budget::default_memory()) / share;
  options.solver.threads = threads;
  options.notation.reset();
  return options;
}

std::string event_line(std::string_view event, const Json& fields) {
  Json whole{{"event", event}};
  whole.update(fields);
  return json_line(whole);
}

}  // namespace

Admission::Admission(std::atomic<std::size_t>& taken, std::size_t places) : taken_(taken) {
  std::size_t count = taken;
  do {
    if (count >= places) throw Busy();
  } while (!taken.compare_exchange_weak(count, count + 1));
}

std::string error_line(std::string_view kind, const std::string& message) {
  return event_line("error", {{"kind", kind}, {"message", message}});
}

// What the job's thread and the client's thread share.
class Scheduler::Run {
 public:
  Run(Scheduler& scheduler, Job& job) : scheduler_(scheduler), job_(job) {}

  // On the job's thread.
  void work() {
    std::string last;
    try {
      const WarningScope warnings([this](const std::string& message) { warn_once(message); });
      take_turns();
      last = event_line("done", {{"seconds", clock_.seconds()}, {"nodes", nodes_}});
    } catch (const Busy& busy) {
      last = error_line("busy", busy.what());
    } catch (const InputError& error) {
      last = error_line("input", error.what());
    } catch (const LimitError& limit) {
      last = error_line("limit", limit.what());
    } catch (const std::bad_alloc& failure) {
      last = error_line("limit", message_of(failure));
    } catch (const std::exception& failure) {
      last = error_line("failure", failure.what());
    } catch (...) {
      last = error_line("failure", "a ruleset threw " + internal::describe_current_exception());
    }
    const std::lock_guard lock(mutex_);
    unsent_ += last;
    has_ended_ = true;
    changed_.notify_one();
  }

  // On the client's thread.
  void relay(const Client& client) {
    double next_report = kSecondsBetweenReports;
    for (bool is_last = false; !is_last;) {
      if (!client.is_there()) is_cancelled_ = true;
      std::unique_lock lock(mutex_);
      // A budget forgets this whenever its clock is started, so it is told again and again.
      if (is_cancelled_ && session_ != nullptr) session_->store().budget().interrupt();
      changed_.wait_for(lock, std::chrono::milliseconds(25),
                        [&] { return has_ended_ || !unsent_.empty(); });
      is_last = has_ended_;
      std::string lines = std::exchange(unsent_, "");
      if (!is_last && clock_.seconds() >= next_report) {
        next_report = clock_.seconds() + kSecondsBetweenReports;
        lines += progress_line();
      }
      lock.unlock();
      if (!lines.empty() && !is_cancelled_) client.write(lines);
    }
  }

 private:
  double seconds_left() const {
    return scheduler_.time_limit_.value_or(HUGE_VAL) - clock_.seconds();
  }

  void take_turns() {
    if (take_turn(scheduler_.quick_lane_, kFirstTurnSeconds)) return;
    const Admission admission(scheduler_.long_requests_, kMostLongRequests);
    // On Linux this lowers only this thread and those that it starts, so quick jobs get the cores.
    [[maybe_unused]] const int niceness = nice(5);
    desk_index_ = 0;
    double seconds = kFirstTurnSeconds;
    do {
      seconds *= kTurnGrowth;
    } while (!take_turn(scheduler_.long_lane_, seconds));
  }

  // Whether the job is done. Throws if it never will be.
  bool take_turn(Lane& lane, double seconds) {
    Lane::Seat seat(lane, turns_had_++, desk_index_, [this] {
      if (is_cancelled_) throw Interrupted();
      if (seconds_left() <= 0) throw Busy();
    });
    desk_index_ = seat.index();
    const bool had_all_memory = &lane == &scheduler_.long_lane_ && !seat.has_desk();
    try {
      resume_at(seat.desk(), std::min(seconds, seconds_left()));
      return true;
    } catch (const LimitError& limit) {
      if (limit.kind() == LimitError::Kind::kMemory) {
        seat.discard_desk();
        if (had_all_memory || ++times_out_of_memory_ > 2) throw;
      } else if (limit.kind() != LimitError::Kind::kTime) {
        throw;
      }
    }
    if (seconds_left() > 0) return false;
    throw LimitError(LimitError::Kind::kTime,
                     absl::StrCat("the server's time limit of ", *scheduler_.time_limit_,
                                  " s for a request was reached"));
  }

  void resume_at(Desk& desk, double seconds) {
    Session& session = desk.session();
    session.store().budget().start(seconds);
    show(&session);
    const auto leave = absl::MakeCleanup([this] { show(nullptr); });
    job_.resume(desk, [this](std::string_view event, const Json& fields) {
      const std::string line = event_line(event, fields);
      if ((answer_bytes_ += line.size()) > kMostAnswerBytes) {
        throw LimitError(LimitError::Kind::kSize,
                         "the answer is too long for the explorer; use the command line");
      }
      post(line);
    });
  }

  void post(const std::string& line) {
    const std::lock_guard lock(mutex_);
    unsent_ += line;
    changed_.notify_one();
  }

  // The solver's helper threads warn too.
  void warn_once(const std::string& message) {
    constexpr std::size_t kMostWarnings = 10;
    std::unique_lock lock(mutex_);
    if (warned_.size() == kMostWarnings || !warned_.insert(message).second) return;
    lock.unlock();
    post(event_line("warning", {{"message", message}}));
  }

  // Says where the job is at work now, if anywhere.
  void show(Session* session) {
    const std::lock_guard lock(mutex_);
    nodes_ = nodes_so_far();
    session_ = session;
    if (session != nullptr) nodes_before_turn_ = session->solver().nodes();
  }

  std::uint64_t nodes_so_far() const {
    return nodes_ + (session_ != nullptr ? session_->solver().nodes() - nodes_before_turn_ : 0);
  }

  std::string progress_line() const {
    const bool is_queued = session_ == nullptr;
    return event_line("progress",
                      {{"seconds", clock_.seconds()},
                       {"nodes", nodes_so_far()},
                       {"memory", is_queued ? 0 : session_->store().budget().memory_used()},
                       {"queued", is_queued}});
  }

  Scheduler& scheduler_;
  Job& job_;
  const internal::Stopwatch clock_{};
  std::atomic<bool> is_cancelled_ = false;

  int turns_had_ = 0;
  int times_out_of_memory_ = 0;
  std::size_t desk_index_ = 0;
  std::size_t answer_bytes_ = 0;

  std::mutex mutex_;  // For all that follow.
  std::condition_variable changed_;
  std::string unsent_;
  bool has_ended_ = false;
  std::set<std::string> warned_;
  Session* session_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t nodes_before_turn_ = 0;
};

Scheduler::Scheduler(const Options& options, const Catalogue& loaded,
                     std::optional<double> request_seconds)
    : time_limit_(request_seconds),
      quick_lane_(kQuickDesks, desk_options(options, kQuickShare, 1), loaded),
      long_lane_(kLongDesks, desk_options(options, kLongShare, options.solver.threads), loaded) {}

void Scheduler::run(Job& job, const Client& client) {
  Run run(*this, job);
  const auto thread = internal::Thread::try_start([&run] { run.work(); });
  thread ? run.relay(client) : client.write(error_line("busy", Busy().what()));
}

}  // namespace sente::app::explore
