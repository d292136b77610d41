#include "query/store/checkpoints.h"

#include <algorithm>
#include <utility>

#include "facade/solver_core.h"
#include "sente/internal/build_id.h"
#include "sente/internal/wire.h"
#include "sente/warning.h"
#include "sums/portable_facts.h"

namespace sente::internal {
namespace {

using enum ResultStore::Readers;

// The learned move orders are kept as the checkpoint of a task that never ends.
constexpr const char* kMoveOrders = "move orders";

// The log takes every value, and each proof of 64 nodes or more, for as long as that takes no more
// than this share of the time.
constexpr unsigned kLeastLoggedValue = 1;
constexpr unsigned kLeastLoggedProof = 8;
constexpr double kMostLoggingShare = 0.2;
constexpr std::size_t kLongestLog = std::size_t{1} << 29;

// The number is that of the format, as in the name of a log.
std::string facts_of(const std::string& task) { return "facts 1 of " + task; }

}  // namespace

Checkpoints::Checkpoints(Context& context, ResultStore& store, std::span<const Ruleset> rulesets,
                         Convention convention, std::string task)
    : context_(context),
      store_(store),
      rulesets_(rulesets.begin(), rulesets.end()),
      convention_(convention),
      task_(std::move(task)),
      log_(store, task_, convention == Convention::kMisere ? kAnyBuild : kThisBuild) {
  SolverCore& core = context.solver().core();
  core.engines();  // They must exist before another thread takes a snapshot.
  for (const std::string& orders : store_.checkpoints(kMoveOrders)) core.restore(rulesets, orders);
  read_portable_facts();
  for (const std::string& snapshot : store_.checkpoints(task_)) core.restore(rulesets, snapshot);
  const Stopwatch replaying;
  log_.replay([&] { return core.read_news(rulesets, convention); });
  replay_seconds_ = replaying.seconds();
}

// The row starts with the versions of sente that had a part in the task, since an answer that rests
// on their work must name them. In misère play the facts themselves are in the log.
void Checkpoints::read_portable_facts() {
  store_.read_checkpoints(facts_of(task_), kAnyBuild, [&](std::string_view row) {
    WireReader reader(row);
    store_.credit(reader.text());
    if (reader.view() == build_id()) return;
    internal::read_portable_facts(context_.solver().core().engines(), rulesets_, reader.view());
  });
}

void Checkpoints::keep_log(bool of_genus) {
  news_ = context_.solver().core().write_news(rulesets_, convention_, of_genus);
  news_->set_least_worth(kLeastLoggedValue, kLeastLoggedProof);
  // A log of forms starts with all those that were read, which takes about as long to write.
  cadence_ = {0.25, kMostLoggingShare * 2, of_genus ? replay_seconds_ : 0};
  since_logging_ = {};
}

std::vector<std::string> Checkpoints::snapshots() {
  // A log is not sent, so the root's tables stand in for it.
  if (log_.bytes() > 0) return {context_.solver().core().snapshot()};
  return store_.checkpoints(task_);
}

void Checkpoints::or_warn(const std::function<void()>& saving) {
  try {
    saving();
  } catch (const Error& error) {
    if (std::exchange(has_warned_, true)) return;
    warn(std::string("no checkpoint was saved: ") + error.what());
  }
}

void Checkpoints::save(int part, const std::string& snapshot) {
  if (!snapshot.empty()) or_warn([&] { store_.save_checkpoint(task_, part, snapshot); });
}

void Checkpoints::save_entries() {
  if (news_) return add_to_log();
  cadence_.run([&] { save(0, context_.solver().core().snapshot()); });
}

void Checkpoints::add_to_log() {
  // No fact may be in the log before the store says whose it is.
  if (convention_ == Convention::kMisere && !std::exchange(has_signed_, true))
    save_for_other_builds();
  try {
    cadence_.run([&] { log_.append(news_->write()); });
  } catch (const Error&) {
    news_.reset();  // The log has a gap, so snapshots take over.
    cadence_ = cadence();
    return or_warn([] { throw; });
  }
  const double share = cadence_.cost() / std::exchange(since_logging_, {}).seconds();
  if (share > kMostLoggingShare) ++thrift_;
  if (share < kMostLoggingShare / 3 && thrift_ > 0) --thrift_;
  const bool is_too_long =
      log_.bytes() > kLongestLog || news_->bytes() > context_.budget().memory_limit() / 32;
  // A misère log holds no more than the tables do, and those forget nothing.
  if (is_too_long && convention_ == Convention::kNormal) shorten_log();
  thrift_ = std::max(thrift_, least_thrift_);
  news_->set_least_worth(kLeastLoggedValue + thrift_, std::max(kLeastLoggedProof, thrift_));
}

// A snapshot takes the place of the log so far.
void Checkpoints::shorten_log() {
  least_thrift_ = std::max(least_thrift_, thrift_) + 4;
  news_.reset();
  news_ = context_.solver().core().write_news(rulesets_, convention_, false);
  news_->set_least_worth(kLeastLoggedValue + least_thrift_, kLeastLoggedProof + least_thrift_);
  save(0, context_.solver().core().snapshot());
  or_warn([&] { log_.drop(); });
}

void Checkpoints::save_for_other_builds() {
  for_other_builds_.run([&] {
    const std::string facts = write_portable_facts(context_.solver().core().engines());
    if (facts.empty() && convention_ == Convention::kNormal) return;
    WireWriter row;
    row.text(store_.solver_versions()).text(build_id()).text(facts);
    or_warn([&] { store_.save_checkpoint(facts_of(task_), 0, row.take(), kAnyBuild); });
    save_move_orders();
  });
}

void Checkpoints::save_move_orders() {
  const std::string orders = context_.solver().core().move_orders();
  if (!orders.empty()) or_warn([&] { store_.save_checkpoint(kMoveOrders, 0, orders); });
}

void Checkpoints::save_if_due() {
  if (cadence_.is_due()) save_entries();
  if (convention_ == Convention::kNormal && for_other_builds_.is_due()) save_for_other_builds();
}

void Checkpoints::save_last() {
  if (is_quick(cadence_)) save_entries();
  if (convention_ == Convention::kNormal && is_quick(for_other_builds_)) save_for_other_builds();
}

void Checkpoints::drop() {
  news_.reset();
  save_move_orders();
  store_.drop_checkpoints(task_);
  log_.drop();
  store_.drop_checkpoints(facts_of(task_));
}

}  // namespace sente::internal
