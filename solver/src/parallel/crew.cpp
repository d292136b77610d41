#include "parallel/crew.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "sente/error.h"
#include "sente/internal/inner_budget.h"
#include "sente/internal/machine.h"
#include "sente/solver.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// A question that ends within this many nodes never wakes another thread.
constexpr std::uint64_t kSoloNodes = 2048;

// Another worker has finished.
struct Overtaken {};

}  // namespace

int Crew::thread_count(int asked) {
  if (asked < 0 || asked > Solver::kMaxThreads) {
    throw InputError("the number of threads must be from 1 to " +
                     std::to_string(Solver::kMaxThreads));
  }
  const int most = std::min(threads_within_ulimits(), Solver::kMaxThreads);
  if (asked > most) {
    warn("the number of threads is lowered from " + std::to_string(asked) + " to " +
         std::to_string(most) + ", as " + memory_within_ulimits()->source +
         " leaves no room for more stacks");
  }
  return std::min(asked != 0 ? asked : usable_cores(), most);
}

Crew::Crew(Budget& budget, int threads) : budget_(budget) {
  for (int index = 0; index < threads; ++index) {
    workers_.push_back(std::make_unique<Worker>(*this, index));
  }
  if (threads > 1) expect_company();
}

Crew::Crew(const Crew& whole, int index) : budget_(whole.budget_), marks_(whole.marks_) {
  workers_.push_back(std::make_unique<Worker>(*this, index));
  workers_.back()->marks_ = marks_.get();
}

Crew::~Crew() = default;

void Crew::expect_company() {
  if (!marks_) marks_ = std::make_shared<BusyMarks>();
  for (const auto& worker : workers_) worker->marks_ = marks_.get();
}

// A Mark is its place, and then what it is on another rank.
std::vector<Crew::Mark> Crew::own_marks() const {
  std::vector<Mark> own;
  for (std::size_t place = 0; place < marks_->size(); ++place) {
    const std::uint32_t tag = (*marks_)[place].load(std::memory_order_relaxed);
    if ((tag & kOwnMark) != 0) own.push_back(place << 32 | (tag - kOwnMark));
  }
  return own;
}

void Crew::replace_foreign_marks(std::span<const Mark> before, std::span<const Mark> now) {
  const auto swap = [&](Mark mark, std::uint32_t from, std::uint32_t to) {
    marks_->at(mark >> 32).compare_exchange_strong(from, to, std::memory_order_relaxed);
  };
  // Both lists are ascending.
  for (const Mark mark : before) {
    if (!std::ranges::binary_search(now, mark)) swap(mark, static_cast<std::uint32_t>(mark), 0);
  }
  for (const Mark mark : now) swap(mark, 0, static_cast<std::uint32_t>(mark));
}

void Crew::forget_effort(int reach) {
  searched_.store(0, std::memory_order_relaxed);
  forgotten_ = nodes();
  reach_control_ = ReachControl(reach);
  reach_.store(reach, std::memory_order_relaxed);
}

void Crew::run(const std::function<void(Worker&)>& work) {
  budget_.check();
  Worker& leader = *workers_.front();
  reach_at_start_.store(reach_.load(std::memory_order_relaxed), std::memory_order_relaxed);
  finished_.store(false);
  helpers_done_.store(0);
  helpers_started_ = false;
  helpers_start_at_ = leader.nodes() + kSoloNodes;
  work_.store(&work);
  take_part(leader);
  if (helpers_started_) {
    helpers_->wait();
    // oneTBB has ordered the helpers' writes already, but only this shows ThreadSanitizer so.
    static_cast<void>(helpers_done_.load());
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::take_part(Worker& worker) {
  const auto& work = *work_.load();
  try {
    report(worker);
    if (!finished_.load()) work(worker);
  } catch (...) {
    // Overtaken comes only after another has finished, so it is never kept.
    if (!finished_.exchange(true)) failure_ = std::current_exception();
  }
  report(worker);
}

void Crew::report(Worker& worker) {
  nodes_.fetch_add(worker.nodes_ - worker.reported_, std::memory_order_relaxed);
  worker.reported_ = worker.nodes_;
  const std::uint64_t searched = std::exchange(worker.searched_, 0);
  const std::uint64_t total = searched + searched_.fetch_add(searched, std::memory_order_relaxed);
  if (&worker == workers_.front().get()) {
    const std::uint64_t all = nodes() - forgotten_;
    reach_.store(reach_control_.review(total, all - std::min(all, total), goal_),
                 std::memory_order_relaxed);
  }
  worker.reach_ = reach_.load(std::memory_order_relaxed);
}

void Crew::check_in(Worker& worker) {
  report(worker);
  if (finished_.load(std::memory_order_relaxed)) throw Overtaken();
  budget_.check();
  if (nodes() > max_nodes_) throw OutOfNodes();
  if (worker.nodes_ > worker.cap_) throw Worker::OverCap();
  if (worker.index() == 0 && size() > 1 && !helpers_started_ &&
      worker.nodes() >= helpers_start_at_) {
    start_helpers();
  }
}

void Crew::start_helpers() {
  if (!helpers_) helpers_.emplace(size());
  inner_budget_.store(InnerBudget::current());
  helpers_started_ = true;
  helpers_->start(help, this);
}

void Crew::help(void* subject, std::uint32_t index) {
  Crew& crew = *static_cast<Crew*>(subject);
  const InnerBudget inherited(crew.inner_budget_.load());
  crew.take_part(*crew.workers_[index]);
  crew.helpers_done_.fetch_add(1);
}

void Worker::pause() {
  using std::chrono::nanoseconds;
  constexpr nanoseconds kLongestGap = std::chrono::milliseconds(20);
  const nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
  const nanoseconds gap = now - nanoseconds(std::exchange(paused_at_, now.count()));
  pause_mask_ = gap > kLongestGap ? pause_mask_ / 4 : (2 * pause_mask_ + 1) % kCheckEvery;
  nodes_ % kCheckEvery == 0 ? crew_.check_in(*this) : crew_.budget_.check();
}

}  // namespace sente::internal
