#include "query/jobs/exchange.h"

#include <bit>
#include <utility>

#include "facade/solver_core.h"
#include "sente/internal/wire.h"

namespace sente::internal {
namespace {

// The least worth that is passed on between two threads. A rank must take in what all threads find,
// so it rises by one as those double.
constexpr unsigned kLeastSharedValue = 6;
constexpr unsigned kLeastSharedProof = 3;
// The root passes each message on to every rank, so more ranks must write less often.
constexpr double kSecondsPerRank = 0.001;

}  // namespace

Exchange::Exchange(Context& context, std::span<const Ruleset> rulesets, Convention convention)
    : cluster_(*context.cluster()),
      crew_(context.solver().core().crew),
      news_(context.solver().core().write_news(rulesets, convention, false)),
      sent_nodes_(crew_.nodes()),
      cadence_(kSecondsPerRank * cluster_.size(), 0.5) {
  crew_.expect_company();
  for (int rank = 0; rank < cluster_.size(); ++rank) {
    sources_.push_back({context.solver().core().read_news(rulesets, convention), {}});
  }
  const unsigned doublings = std::bit_width(1U * cluster_.size() * crew_.size() - 1) - 1;
  news_->set_least_worth(kLeastSharedValue + doublings, kLeastSharedProof + doublings);
}

Exchange::~Exchange() {
  for (const Source& source : sources_) crew_.replace_foreign_marks(source.marks, {});
}

void Exchange::send_if_due() {
  if (!cadence_.is_due()) return;
  cadence_.run([&] {
    // The marks come first, so that a position is never seen as neither busy nor done.
    std::vector<Crew::Mark> marks = crew_.own_marks();
    const std::string news = news_->write();
    if (news.empty() && marks == sent_marks_) return;
    WireWriter writer;
    const std::uint64_t nodes = crew_.nodes();
    writer.number(cluster_.rank()).number(nodes - std::exchange(sent_nodes_, nodes)).text(news);
    for (const Crew::Mark mark : marks) writer.number(mark);
    sent_marks_ = std::move(marks);
    pass_on(cluster_.rank(), writer.take());
  });
}

void Exchange::pass_on(int origin, const std::string& bytes) {
  if (!cluster_.is_root()) return cluster_.send(0, Cluster::Tag::kNews, bytes);
  for (int rank = 1; rank < cluster_.size(); ++rank) {
    if (rank != origin) cluster_.send(rank, Cluster::Tag::kNews, bytes);
  }
}

void Exchange::accept(const Cluster::Message& message) {
  WireReader reader(message.bytes);
  const auto origin = static_cast<int>(reader.number());
  if (cluster_.is_root()) pass_on(origin, message.bytes);
  Source& source = sources_.at(origin);
  others_nodes_ += reader.number();
  const std::string_view news = reader.view();
  try {
    if (source.reader) source.reader->read(news);
  } catch (const LimitError& limit) {
    if (limit.kind() == LimitError::Kind::kTime) throw;
    source.reader.reset();  // This rank has no room for more, and the rest would make no sense.
  }
  std::vector<Crew::Mark> marks;
  while (!reader.at_end()) marks.push_back(reader.number());
  crew_.replace_foreign_marks(source.marks, marks);
  source.marks = std::move(marks);
}

}  // namespace sente::internal
