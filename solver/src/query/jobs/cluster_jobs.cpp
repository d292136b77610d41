#include "query/jobs/cluster_jobs.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "facade/solver_core.h"
#include "sente/internal/wire.h"

namespace sente::internal {
namespace {

using Tag = Cluster::Tag;

constexpr std::chrono::milliseconds kPatienceAlone(10);
constexpr std::chrono::milliseconds kPatienceInCluster(1);
// Each thread is sent about this much work ahead, to cover the time that messages take.
constexpr double kSecondsAhead = 0.03;
constexpr std::size_t kMostJobsAhead = 2048;
// A job that is stuck behind hard ones for this long is offered to the other ranks.
constexpr double kSecondsStuck = 0.1;

std::string encode(std::size_t width, const std::vector<Reply>& replies) {
  WireWriter writer;
  writer.number(width);
  for (const Reply& reply : replies) {
    writer.number(reply.id).number(static_cast<std::uint64_t>(reply.status)).text(reply.text);
    writer.number(static_cast<std::uint64_t>(reply.limit)).number(reply.nodes).real(reply.seconds);
    writer.text(reply.partial);
  }
  return writer.take();
}

std::vector<Reply> decode_replies(WireReader& reader) {
  std::vector<Reply> replies;
  while (!reader.at_end()) {
    replies.push_back({reader.number(), static_cast<Reply::Status>(reader.number()), reader.text(),
                       static_cast<LimitError::Kind>(reader.number()), reader.number(),
                       reader.real()});
    replies.back().partial = reader.text();
  }
  return replies;
}

std::string encode(const std::vector<Job>& jobs) {
  WireWriter writer;
  for (const Job& job : jobs) writer.number(job.id).text(job.input);
  return writer.take();
}

std::vector<Job> decode_jobs(WireReader& reader) {
  std::vector<Job> jobs;
  while (!reader.at_end()) jobs.push_back({reader.number(), reader.text()});
  return jobs;
}

std::string briefing_for(const Context& context, std::span<const Ruleset> rulesets,
                         const Work& work, Checkpoints* checkpoints) {
  WireWriter briefing;
  briefing.text(work.topic).number(rulesets.size());
  for (const Ruleset& ruleset : rulesets) {
    briefing.text(ruleset.name()).text(context.settings().rulesets.version(ruleset.name()));
  }
  briefing.number(checkpoints != nullptr ? 1 : 0).number(work.shared_tables ? 1 : 0);
  briefing.number(static_cast<int>(work.shared_tables.value_or(Convention::kNormal)));
  if (checkpoints != nullptr) {
    for (const std::string& snapshot : checkpoints->snapshots()) briefing.text(snapshot);
  }
  return briefing.take();
}

// Takes in the rest of a briefing, and says whether the root wants this rank's checkpoints.
bool follow_briefing(Context& context, WireReader& briefing, std::optional<Exchange>& exchange) {
  const query::RulesetLookup& lookup = context.settings().rulesets;
  std::vector<Ruleset> rulesets;
  for (std::uint64_t count = briefing.number(); count > 0; --count) {
    const std::string name = briefing.text();
    if (lookup.version(name) != briefing.view()) {
      throw Error("the rules of " + name + " differ between the ranks");
    }
    rulesets.push_back(lookup.find(name));
  }
  const bool keeps_checkpoints = briefing.number() != 0;
  const bool shares_tables = briefing.number() != 0;
  const auto convention = static_cast<Convention>(briefing.number());
  while (!briefing.at_end()) context.solver().core().restore(rulesets, briefing.view());
  if (shares_tables) exchange.emplace(context, rulesets, convention);
  // With an exchange, the root has all the costly entries itself.
  return keeps_checkpoints && !shares_tables;
}

void work_for_root(Context& context, const Work& work, WireReader& briefing) {
  std::optional<Exchange> exchange;
  const bool keeps_checkpoints = follow_briefing(context, briefing, exchange);
  Cluster& cluster = *context.cluster();
  ThreadJobs jobs(context, work);
  Cadence cadence = Checkpoints::cadence();
  cluster.send(0, Tag::kReplies, encode(jobs.width(), {}));
  for (;;) {
    jobs.hand_back(kSecondsStuck);
    const std::vector<Reply> replies = jobs.collect(kPatienceInCluster);
    if (exchange) exchange->send_if_due();
    if (!replies.empty()) cluster.send(0, Tag::kReplies, encode(jobs.width(), replies));
    while (const auto message = cluster.receive()) {
      WireReader reader(message->bytes);
      if (message->tag == Tag::kJobs) jobs.submit(decode_jobs(reader));
      if (message->tag == Tag::kCancel) jobs.cancel(reader.number());
      if (message->tag == Tag::kNews) exchange->accept(*message);
      if (message->tag == Tag::kEndWork) return;
    }
    if (keeps_checkpoints && cadence.is_due()) {
      cadence.run([&] { cluster.send(0, Tag::kCheckpoint, context.solver().core().snapshot()); });
    }
  }
}

}  // namespace

std::exception_ptr Reply::failure() const {
  if (status == Status::kAnswered) return nullptr;
  if (status == Status::kBadInput) return std::make_exception_ptr(InputError(text));
  if (status == Status::kLimit) return std::make_exception_ptr(LimitError(limit, text));
  return thrown ? thrown : std::make_exception_ptr(Error(text));
}

ClusterJobs::ClusterJobs(Context& context, std::span<const Ruleset> rulesets, const Work& work,
                         Checkpoints* checkpoints)
    : cluster_(context.cluster()),
      checkpoints_(checkpoints),
      own_(context, work),
      most_ahead_(work.threads == Work::Threads::kAllOnEach ? 1 : kMostJobsAhead),
      sites_(cluster_ != nullptr ? cluster_->size() : 1) {
  sites_[0].width = own_.width();
  if (cluster_ == nullptr) return;
  if (work.shared_tables) exchange_.emplace(context, rulesets, *work.shared_tables);
  cluster_->brief(briefing_for(context, rulesets, work, checkpoints));
}

ClusterJobs::~ClusterJobs() {
  own_.stop();
  if (checkpoints_ != nullptr && std::uncaught_exceptions() > 0) checkpoints_->save_last();
  // What the helpers still send must not be taken for replies to the next work.
  tell_helpers(Tag::kEndWork, "");
  for (std::size_t ended = 1; ended < sites_.size();) {
    ended += cluster_->await().tag == Tag::kWorkEnded ? 1 : 0;
  }
}

void ClusterJobs::tell_helpers(Tag tag, const std::string& bytes) {
  for (int rank = 1; rank < std::ssize(sites_); ++rank) cluster_->send(rank, tag, bytes);
}

void ClusterJobs::submit_to_each(const std::string& input) {
  own_.submit({{0, input}});
  for (int rank = 1; rank < std::ssize(sites_); ++rank) {
    cluster_->send(rank, Tag::kJobs, encode({{static_cast<std::uint64_t>(rank), input}}));
  }
  for (Site& site : sites_) ++site.load;
}

void ClusterJobs::cancel(std::uint64_t id) {
  if (waiting_.erase(id) > 0) return replies_.push_back({id, Reply::Status::kCancelled, ""});
  own_.cancel(id);
  tell_helpers(Tag::kCancel, WireWriter().number(id).take());
}

std::size_t ClusterJobs::vacancies() const {
  std::size_t count = 0;
  for (const Site& site : sites_) count += site.width - std::min(site.width, site.load);
  return count - std::min(count, waiting_.size());
}

void ClusterJobs::hand_out() {
  if (waiting_.empty()) return;
  std::vector<int> ranks(sites_.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  std::ranges::stable_sort(ranks, {}, [&](int rank) { return sites_[rank].load; });
  for (const int rank : ranks) {
    Site& site = sites_[rank];
    const double ahead =
        std::clamp(kSecondsAhead / site.pace, 1.0, static_cast<double>(most_ahead_));
    const std::size_t quota =
        cluster_ == nullptr ? SIZE_MAX : site.width * static_cast<std::size_t>(ahead);
    std::vector<Job> jobs;
    for (; site.load < quota && !waiting_.empty(); ++site.load) {
      auto next = waiting_.extract(waiting_.begin());
      jobs.push_back({next.key(), std::move(next.mapped())});
    }
    if (cluster_ == nullptr || rank == 0) {
      own_.submit(std::move(jobs));
    } else if (!jobs.empty()) {
      cluster_->send(rank, Tag::kJobs, encode(jobs));
    }
  }
}

void ClusterJobs::accept(int rank, std::vector<Reply> replies) {
  Site& site = sites_[rank];
  site.load -= replies.size();
  for (Reply& reply : replies) {
    if (reply.status == Reply::Status::kFailed) std::rethrow_exception(reply.failure());
    if (reply.status == Reply::Status::kUnstarted) {
      site.pace = kSecondsStuck;
      submit({reply.id, std::move(reply.text)});
    } else {
      site.pace = (3 * site.pace + reply.seconds + 1e-6) / 4;
      replies_.emplace_back(std::move(reply)).rank = rank;
    }
  }
}

std::vector<Reply> ClusterJobs::collect() {
  hand_out();
  if (cluster_ != nullptr) own_.hand_back(kSecondsStuck);
  accept(0, own_.collect(cluster_ != nullptr ? kPatienceInCluster : kPatienceAlone));
  while (const auto message = cluster_ != nullptr ? cluster_->receive() : std::nullopt) {
    if (message->tag == Tag::kCheckpoint) {
      checkpoints_->save(message->from, message->bytes);
    } else if (message->tag == Tag::kNews) {
      exchange_->accept(*message);
    } else {
      WireReader reader(message->bytes);
      sites_[message->from].width = reader.number();
      accept(message->from, decode_replies(reader));
    }
  }
  hand_out();
  if (exchange_) exchange_->send_if_due();
  if (checkpoints_ != nullptr) checkpoints_->save_if_due();
  return std::exchange(replies_, {});
}

void serve(Context& context, const std::function<Work(std::string_view topic)>& work_for) {
  for (Cluster& cluster = *context.cluster(); !cluster.is_dismissed(); cluster.await_briefing()) {
    WireReader briefing(cluster.briefing());
    const Work work = work_for(briefing.view());
    work_for_root(context, work, briefing);
    cluster.send(0, Tag::kWorkEnded, "");
  }
}

}  // namespace sente::internal
