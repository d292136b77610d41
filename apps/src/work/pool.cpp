#include "work/pool.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "sente/internal/inner_budget.h"
#include "sente/internal/sums/solver_access.h"

namespace sente::app {
namespace {

using internal::SolverAccess;
using Status = Reply::Status;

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

}  // namespace

struct Pool::Lane {
  std::unique_ptr<Solver> solver;
  Budget budget{0};  // The job's own clock, and the way to call it off.
  std::optional<std::uint64_t> job;
  bool cancelled = false;
  std::thread thread;
};

Pool::Pool(Session& session, Work work) : session_(session), work_(std::move(work)) {
  const int count = work_.threads == Work::Threads::kAllOnEach ? 1 : session.solver().threads();
  for (int i = 0; i < count; ++i) lanes_.push_back(std::make_unique<Lane>());
  make_solvers();
  try {
    for (const auto& lane : lanes_) lane->thread = std::thread(&Pool::run, this, std::ref(*lane));
  } catch (const std::system_error&) {
    stop();
    throw Error("the system refused more threads; use fewer with --threads N");
  }
}

Pool::~Pool() { stop(); }

void Pool::make_solvers() {
  int index = 0;
  for (const auto& lane : lanes_) lane->solver = SolverAccess::lane(session_.solver(), index++);
}

void Pool::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    call_off_all();
  }
  startable_.notify_all();
  for (const auto& lane : lanes_) {
    if (lane->thread.joinable()) lane->thread.join();
  }
}

void Pool::submit(std::vector<Job> jobs) {
  if (jobs.empty()) return;
  const std::lock_guard lock(mutex_);
  for (Job& job : jobs) queue_.push_back({std::move(job), lanes_.size() == 1});
  startable_.notify_all();
}

void Pool::cancel(std::uint64_t id) {
  const std::lock_guard lock(mutex_);
  if (std::erase_if(queue_, [&](const Task& task) { return task.job.id == id; }) > 0) {
    replies_.push_back({id, Status::kCancelled, ""});
  }
  for (const auto& lane : lanes_) {
    if (lane->job != id) continue;
    lane->cancelled = true;
    lane->budget.interrupt();
  }
}

void Pool::hand_back(double seconds) {
  const std::lock_guard lock(mutex_);
  if (queue_.empty() || queue_.back().waiting.seconds() < seconds) return;
  for (; !queue_.empty() && queue_.back().seconds == 0; queue_.pop_back()) {
    replies_.push_back({queue_.back().job.id, Status::kUnstarted, queue_.back().job.question});
  }
}

std::vector<Reply> Pool::collect(std::chrono::microseconds patience) {
  std::unique_lock lock(mutex_);
  replied_.wait_for(lock, patience, [&] {
    return replies_.size() >= (queue_.empty() ? 1 : kRepliesWorthWaking) ||
           (out_of_memory_ && running_ == 0);
  });
  if (replies_.empty()) session_.store().budget().check();
  steer();
  return std::exchange(replies_, {});
}

void Pool::steer() {
  if (out_of_memory_ && running_ == 0) {
    for (const auto& lane : lanes_) lane->solver.reset();
    session_.start_afresh();
    make_solvers();
    fresh_ = true;
    out_of_memory_ = false;
    startable_.notify_all();
  } else if (work_.threads == Work::Threads::kAsNeeded && queue_.empty() && !all_taken_ &&
             running_ > 0 && 2 * running_ <= lanes_.size() &&
             since_start_.seconds() > kIdleSeconds) {
    gathering_ = true;
    call_off_all();
  }
}

void Pool::call_off_all() {
  for (const auto& lane : lanes_) lane->budget.interrupt();
}

bool Pool::can_start() const {
  return !queue_.empty() && !all_taken_ && !gathering_ && !out_of_memory_ &&
         (!queue_.front().takes_all || running_ == 0);
}

void Pool::run(Lane& lane) {
  std::unique_lock lock(mutex_);
  for (;;) {
    startable_.wait(lock, [&] { return stopping_ || can_start(); });
    if (stopping_) return;
    Task task = std::move(queue_.front());
    queue_.pop_front();
    ++running_;
    all_taken_ = task.takes_all;
    since_start_ = {};
    const bool was_fresh = std::exchange(fresh_, false) && task.takes_all;
    lane.job = task.job.id;
    lane.cancelled = false;
    lane.budget.start(work_.time_limit ? std::optional(*work_.time_limit - task.seconds)
                                       : std::nullopt);
    lock.unlock();
    Reply reply;
    const Ending ending = attempt(lane, task, reply);
    lock.lock();
    settle(lane, std::move(task), ending, std::move(reply), was_fresh);
  }
}

Pool::Ending Pool::attempt(Lane& lane, Task& task, Reply& reply) {
  Solver& solver = task.takes_all ? session_.solver() : *lane.solver;
  const std::uint64_t earlier_nodes = solver.nodes();
  const Stopwatch watch;
  Ending ending = Ending::kReplied;
  try {
    const internal::InnerBudget own(&lane.budget);
    session_.store().budget().check();
    reply.text = work_.answer(solver, task.job.question);
  } catch (const Interrupted&) {
    ending = Ending::kCalledOff;
  } catch (const InputError& error) {
    reply = {.status = Status::kBadInput, .text = error.what()};
  } catch (const LimitError& error) {
    const bool late = error.kind() == LimitError::Kind::kTime;
    reply = {.status = late ? Status::kTimeout : Status::kLimit, .text = with_remedy(error)};
    if (error.kind() == LimitError::Kind::kMemory) ending = Ending::kOutOfMemory;
  } catch (const std::bad_alloc&) {
    reply = {.status = Status::kLimit, .text = "the system has no more memory to give"};
    ending = Ending::kOutOfMemory;
  } catch (const std::exception& error) {
    reply = {.status = Status::kFailed, .text = error.what()};
  }
  task.nodes += solver.nodes() - earlier_nodes;
  task.seconds += watch.seconds();
  const bool stopped = ending == Ending::kCalledOff || reply.status == Status::kTimeout;
  return stopped && is_spent(session_.store().budget()) ? Ending::kSessionOver : ending;
}

void Pool::settle(Lane& lane, Task task, Ending ending, Reply reply, bool was_fresh) {
  const bool held_up_others = all_taken_ || ending != Ending::kReplied;
  lane.job.reset();
  --running_;
  all_taken_ = false;
  bool again = false;
  if (ending == Ending::kSessionOver) {
    stopping_ = true;
  } else if (ending == Ending::kOutOfMemory && work_.threads == Work::Threads::kAsNeeded) {
    // Values are never freed one by one, so a job fails only if it cannot fit by itself.
    out_of_memory_ = true;
    call_off_all();
    again = !was_fresh;
    task.takes_all = true;
  } else if (ending == Ending::kCalledOff) {
    again = !lane.cancelled;
    reply.status = Status::kCancelled;
    task.takes_all = task.takes_all || gathering_;
    if (gathering_) SolverAccess::take_over(session_.solver(), *lane.solver);
  }
  if (again) {
    const auto later = [&](const Task& other) { return other.job.id > task.job.id; };
    const auto place = std::ranges::find_if(queue_, later);
    queue_.insert(place, std::move(task));
  } else if (ending != Ending::kSessionOver) {
    replies_.push_back(
        {task.job.id, reply.status, std::move(reply.text), task.nodes, task.seconds});
  }
  const bool gathered = running_ == 0 && std::exchange(gathering_, false);
  if (held_up_others || gathered) startable_.notify_all();
  if (queue_.empty() || out_of_memory_ || replies_.size() == kRepliesWorthWaking) {
    replied_.notify_one();
  }
}

}  // namespace sente::app
