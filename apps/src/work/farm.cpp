#include "work/farm.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sente/internal/sums/solver_access.h"
#include "sente/internal/wire.h"

namespace sente::app {
namespace {

using internal::WireReader;
using internal::WireWriter;
using Status = Reply::Status;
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
    writer.number(reply.nodes).real(reply.seconds);
  }
  return writer.take();
}

std::vector<Reply> decode_replies(WireReader& reader) {
  std::vector<Reply> replies;
  while (!reader.at_end()) {
    replies.push_back({reader.number(), static_cast<Status>(reader.number()), reader.text(),
                       reader.number(), reader.real()});
  }
  return replies;
}

std::string encode(const std::vector<Job>& jobs) {
  WireWriter writer;
  for (const Job& job : jobs) writer.number(job.id).text(job.question);
  return writer.take();
}

std::vector<Job> decode_jobs(WireReader& reader) {
  std::vector<Job> jobs;
  while (!reader.at_end()) jobs.push_back({reader.number(), reader.text()});
  return jobs;
}

}  // namespace

Farm::Farm(Session& session, Cluster& cluster, std::span<const Ruleset> rulesets, const Work& work,
           Checkpoints* checkpoints)
    : cluster_(cluster),
      checkpoints_(checkpoints),
      pool_(session, work),
      most_ahead_(work.threads == Work::Threads::kAllOnEach ? 1 : kMostJobsAhead),
      sites_(cluster.size()) {
  sites_[0].width = pool_.width();
  if (cluster.size() == 1) return;
  WireWriter briefing;
  briefing.number(rulesets.size());
  for (const Ruleset& ruleset : rulesets) {
    briefing.text(ruleset.name()).text(session.catalogue().info(ruleset.name()).version);
  }
  briefing.number(checkpoints != nullptr ? 1 : 0);
  if (checkpoints != nullptr) {
    for (const std::string& snapshot : checkpoints->load()) briefing.text(snapshot);
  }
  cluster.brief(briefing.take());
}

Farm::~Farm() {
  pool_.stop();
  if (checkpoints_ != nullptr && std::uncaught_exceptions() > 0) checkpoints_->save_last();
}

void Farm::cancel(std::uint64_t id) {
  if (waiting_.erase(id) > 0) return replies_.push_back({id, Status::kCancelled, ""});
  pool_.cancel(id);
  for (int rank = 1; rank < cluster_.size(); ++rank) {
    cluster_.send(rank, Tag::kCancel, WireWriter().number(id).take());
  }
}

std::size_t Farm::vacancies() const {
  std::size_t count = 0;
  for (const Site& site : sites_) count += site.width - std::min(site.width, site.load);
  return count - std::min(count, waiting_.size());
}

void Farm::hand_out() {
  if (waiting_.empty()) return;
  std::vector<int> ranks(sites_.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  std::ranges::stable_sort(ranks, {}, [&](int rank) { return sites_[rank].load; });
  for (const int rank : ranks) {
    Site& site = sites_[rank];
    const double ahead =
        std::clamp(kSecondsAhead / site.pace, 1.0, static_cast<double>(most_ahead_));
    const std::size_t quota =
        sites_.size() == 1 ? SIZE_MAX : site.width * static_cast<std::size_t>(ahead);
    std::vector<Job> jobs;
    for (; site.load < quota && !waiting_.empty(); ++site.load) {
      auto next = waiting_.extract(waiting_.begin());
      jobs.push_back({next.key(), std::move(next.mapped())});
    }
    if (rank == 0) {
      pool_.submit(std::move(jobs));
    } else if (!jobs.empty()) {
      cluster_.send(rank, Tag::kJobs, encode(jobs));
    }
  }
}

void Farm::accept(int rank, std::vector<Reply> replies) {
  Site& site = sites_[rank];
  site.load -= replies.size();
  for (Reply& reply : replies) {
    if (reply.status == Status::kFailed) throw Error(reply.text);
    if (reply.status == Status::kUnstarted) {
      site.pace = kSecondsStuck;
      submit({reply.id, std::move(reply.text)});
    } else {
      site.pace = (3 * site.pace + reply.seconds + 1e-6) / 4;
      replies_.emplace_back(std::move(reply)).rank = rank;
    }
  }
}

std::vector<Reply> Farm::collect() {
  hand_out();
  if (sites_.size() > 1) pool_.hand_back(kSecondsStuck);
  accept(0, pool_.collect(sites_.size() > 1 ? kPatienceInCluster : kPatienceAlone));
  while (const auto message = cluster_.receive()) {
    if (message->tag == Tag::kCheckpoint) {
      checkpoints_->save(message->from, message->bytes);
    } else {
      WireReader reader(message->bytes);
      sites_[message->from].width = reader.number();
      accept(message->from, decode_replies(reader));
    }
  }
  hand_out();
  if (checkpoints_ != nullptr) checkpoints_->save_if_due();
  return std::exchange(replies_, {});
}

ExitCode serve(Session& session, Cluster& cluster, const Work& work) {
  WireReader briefing(cluster.briefing());
  std::vector<Ruleset> rulesets;
  for (std::uint64_t count = briefing.number(); count > 0; --count) {
    const std::string name = briefing.text();
    if (session.catalogue().info(name).version != briefing.view()) {
      throw Error("the rules of " + name + " differ between the ranks");
    }
    rulesets.push_back(session.catalogue().find(name));
  }
  const bool keeps_checkpoints = briefing.number() != 0;
  while (!briefing.at_end()) Checkpoints::restore(session, rulesets, briefing.view());

  Pool pool(session, work);
  Cadence cadence = Checkpoints::cadence();
  cluster.send(0, Tag::kReplies, encode(pool.width(), {}));
  while (!cluster.is_dismissed()) {
    pool.hand_back(kSecondsStuck);
    const std::vector<Reply> replies = pool.collect(kPatienceInCluster);
    if (!replies.empty()) cluster.send(0, Tag::kReplies, encode(pool.width(), replies));
    while (const auto message = cluster.receive()) {
      WireReader reader(message->bytes);
      if (message->tag == Tag::kJobs) pool.submit(decode_jobs(reader));
      if (message->tag == Tag::kCancel) pool.cancel(reader.number());
    }
    if (keeps_checkpoints && cadence.is_due()) {
      cadence.run([&] {
        cluster.send(0, Tag::kCheckpoint, internal::SolverAccess::snapshot(session.solver()));
      });
    }
  }
  return ExitCode::kAnswered;
}

}  // namespace sente::app
