#include "query/jobs/thread_jobs.h"

#include <algorithm>
#include <utility>

#include "facade/solver_core.h"
#include "sente/internal/inner_budget.h"

namespace sente::internal {
namespace {

// How long threads stand idle before they are gathered on the jobs that are left. A job loses
// little by being called off, since what it has found is in the tables.
constexpr double kIdleSeconds = 0.02;
constexpr std::size_t kRepliesWorthWaking = 512;

bool is_spent(const Budget& budget) {
  try {
    budget.check();
    return false;
  } catch (const Error&) {
    return true;
  }
}

int slots_for(const Work& work, const Solver& solver) {
  return work.threads == Work::Threads::kAllOnEach ? 1 : solver.threads();
}

}  // namespace

// Room for one job to run in.
struct ThreadJobs::Slot {
  std::unique_ptr<Solver> solver;
  Budget budget{0};  // The job's own clock, and the way to call it off.
  std::optional<std::uint64_t> job;
  bool cancelled = false;
};

// The tasks' count of threads includes the owner's, which mostly sleeps.
ThreadJobs::ThreadJobs(Context& context, Work work)
    : context_(context), work_(std::move(work)), tasks_(slots_for(work_, context.solver()) + 1) {
  for (int i = 0; i < std::max(1, tasks_.threads() - 1); ++i) {
    slots_.push_back(std::make_unique<Slot>());
  }
  make_solvers();
}

ThreadJobs::~ThreadJobs() { stop(); }

void ThreadJobs::make_solvers() {
  int index = 0;
  for (const auto& slot : slots_) {
    slot->solver =
        std::make_unique<Solver>(std::make_unique<SolverCore>(context_.solver().core(), index++));
  }
}

void ThreadJobs::stop() {
  std::unique_lock lock(mutex_);
  stopping_ = true;
  call_off_all();
  lock.unlock();
  tasks_.wait();
  // oneTBB has ordered the tasks' writes already, but only the lock shows ThreadSanitizer so.
  lock.lock();
}

void ThreadJobs::submit(std::vector<Job> jobs) {
  if (jobs.empty()) return;
  const std::lock_guard lock(mutex_);
  for (Job& job : jobs) queue_.push_back({std::move(job), slots_.size() == 1});
  start_tasks();
}

void ThreadJobs::cancel(std::uint64_t id) {
  const std::lock_guard lock(mutex_);
  if (std::erase_if(queue_, [&](const Queued& queued) { return queued.job.id == id; }) > 0) {
    replies_.push_back({id, Reply::Status::kCancelled, ""});
  }
  for (const auto& slot : slots_) {
    if (slot->job != id) continue;
    slot->cancelled = true;
    slot->budget.interrupt();
  }
}

void ThreadJobs::hand_back(double seconds) {
  const std::lock_guard lock(mutex_);
  if (queue_.empty() || queue_.back().waiting.seconds() < seconds) return;
  for (; !queue_.empty() && queue_.back().seconds == 0; queue_.pop_back()) {
    replies_.push_back({queue_.back().job.id, Reply::Status::kUnstarted, queue_.back().job.input});
  }
}

std::vector<Reply> ThreadJobs::collect(std::chrono::microseconds patience) {
  std::unique_lock lock(mutex_);
  if (tasks_.threads() == 1 && can_start()) {
    run_next(lock);
  } else {
    replied_.wait_for(lock, patience, [&] {
      return replies_.size() >= (queue_.empty() ? 1 : kRepliesWorthWaking) ||
             (out_of_memory_ && running_ == 0);
    });
  }
  if (replies_.empty()) context_.budget().check();
  steer();
  return std::exchange(replies_, {});
}

void ThreadJobs::steer() {
  if (out_of_memory_ && running_ == 0) {
    for (const auto& slot : slots_) slot->solver.reset();
    context_.start_afresh();
    make_solvers();
    fresh_ = true;
    out_of_memory_ = false;
  } else if (work_.threads == Work::Threads::kAsNeeded && queue_.empty() && !all_taken_ &&
             running_ > 0 && 2 * running_ <= slots_.size() &&
             since_start_.seconds() > kIdleSeconds) {
    gathering_ = true;
    call_off_all();
  }
  start_tasks();
}

void ThreadJobs::call_off_all() {
  for (const auto& slot : slots_) slot->budget.interrupt();
}

bool ThreadJobs::can_start() const {
  return !stopping_ && !queue_.empty() && !all_taken_ && !gathering_ && !out_of_memory_ &&
         running_ < slots_.size() && (!queue_.front().takes_all || running_ == 0);
}

void ThreadJobs::start_tasks() {
  if (!can_start()) return;
  const std::size_t startable = queue_.front().takes_all ? 1 : queue_.size();
  if (tasks_alive_ >= std::min(slots_.size(), running_ + startable)) return;
  tasks_.start(drain, this);
  tasks_alive_ += tasks_.threads() - 1;
}

// A task never waits: it ends when no job can start, and oneTBB puts its thread to sleep.
void ThreadJobs::drain(void* self, std::uint32_t /*index*/) {
  ThreadJobs& jobs = *static_cast<ThreadJobs*>(self);
  std::unique_lock lock(jobs.mutex_);
  while (jobs.can_start()) jobs.run_next(lock);
  --jobs.tasks_alive_;
}

void ThreadJobs::run_next(std::unique_lock<std::mutex>& lock) {
  Slot& slot = **std::ranges::find_if(slots_, [](const auto& each) { return !each->job; });
  Queued queued = std::move(queue_.front());
  queue_.pop_front();
  ++running_;
  all_taken_ = queued.takes_all;
  since_start_ = {};
  const bool was_fresh = std::exchange(fresh_, false) && queued.takes_all;
  slot.job = queued.job.id;
  slot.cancelled = false;
  slot.budget.start(work_.time_limit ? std::optional(*work_.time_limit - queued.seconds)
                                     : std::nullopt);
  start_tasks();
  lock.unlock();
  Reply reply;
  const Ending ending = attempt(slot, queued, reply);
  lock.lock();
  settle(slot, std::move(queued), ending, std::move(reply), was_fresh);
}

ThreadJobs::Ending ThreadJobs::attempt(Slot& slot, Queued& queued, Reply& reply) {
  using enum Reply::Status;
  Solver& solver = queued.takes_all ? context_.solver() : *slot.solver;
  const std::uint64_t earlier_nodes = solver.nodes();
  const Stopwatch watch;
  bool called_off = false;
  try {
    const InnerBudget own(&slot.budget);
    context_.budget().check();
    reply.text = work_.run(solver, queued.job.input);
  } catch (const Interrupted&) {
    called_off = true;
  } catch (const InputError& error) {
    reply = {.status = kBadInput, .text = error.what()};
  } catch (const UnfinishedJob& job) {
    reply = {.status = kLimit, .text = job.what(), .limit = job.kind(), .partial = job.output()};
  } catch (const LimitError& error) {
    reply = {.status = kLimit, .text = error.what(), .limit = error.kind()};
  } catch (const std::bad_alloc&) {
    reply = {.status = kLimit,
             .text = "the system has no more memory to give",
             .limit = LimitError::Kind::kMemory};
  } catch (const std::exception& error) {
    reply = {.status = kFailed, .text = error.what(), .thrown = std::current_exception()};
  }
  queued.nodes += solver.nodes() - earlier_nodes;
  queued.seconds += watch.seconds();
  const auto reached = [&](LimitError::Kind kind) {
    return reply.status == kLimit && reply.limit == kind;
  };
  if ((called_off || reached(LimitError::Kind::kTime)) && is_spent(context_.budget())) {
    return Ending::kRunOver;
  }
  if (called_off) return Ending::kCalledOff;
  return reached(LimitError::Kind::kMemory) ? Ending::kOutOfMemory : Ending::kReplied;
}

void ThreadJobs::settle(Slot& slot, Queued queued, Ending ending, Reply reply, bool was_fresh) {
  slot.job.reset();
  --running_;
  all_taken_ = false;
  bool again = false;
  if (ending == Ending::kRunOver) {
    stopping_ = true;
  } else if (ending == Ending::kOutOfMemory && work_.threads == Work::Threads::kAsNeeded) {
    // Values are never freed one by one, so a job fails only if it cannot fit by itself.
    out_of_memory_ = true;
    call_off_all();
    again = !was_fresh;
    queued.takes_all = true;
  } else if (ending == Ending::kCalledOff) {
    again = !slot.cancelled;
    reply.status = Reply::Status::kCancelled;
    queued.takes_all = queued.takes_all || gathering_;
    if (gathering_) context_.solver().core().take_over(slot.solver->core());
  }
  if (again) {
    const auto later = [&](const Queued& other) { return other.job.id > queued.job.id; };
    const auto place = std::ranges::find_if(queue_, later);
    queue_.insert(place, std::move(queued));
  } else if (ending != Ending::kRunOver) {
    reply.id = queued.job.id;
    reply.nodes = queued.nodes;
    reply.seconds = queued.seconds;
    replies_.push_back(std::move(reply));
  }
  if (running_ == 0) gathering_ = false;
  if (queue_.empty() || out_of_memory_ || replies_.size() == kRepliesWorthWaking) {
    replied_.notify_one();
  }
}

}  // namespace sente::internal
