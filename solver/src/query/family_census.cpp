#include "query/family_census.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <deque>

#include "facade/solver_core.h"
#include "sente/internal/recursion.h"
#include "sente/internal/text.h"
#include "sente/internal/wire.h"
#include "sente/notation.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// A batch may free all games between two rows, so values are counted by their texts. Equal values
// have the same text, and others never do.
class FamilyClient final : public BatchClient {
 public:
  struct FirstMatch {};  // Ends the batch.

  std::uint64_t nodes = 0;

  FamilyClient(Context& context, const CensusQuestion& question, CensusSieve& sieve, Family& family,
               const CensusTaker::Progress& progress)
      : context_(context),
        question_(question),
        sieve_(sieve),
        family_(family),
        progress_(progress) {}

  bool has_ended() const override { return family_.has_ended(); }

  std::optional<Row> next() override {
    std::optional<Family::Member> member = family_.next(context_.budget());
    if (!member) return std::nullopt;
    Row row{member->position, member->fault, member->place.size()};
    members_.push_back(*std::move(member));
    return row;
  }

  void take(std::span<Finished> rows) override {
    for (const auto& [reply, warnings] : rows) {
      const Family::Member member = std::move(members_.front());
      members_.pop_front();
      for (const std::string& warning : warnings) warn_of(member, warning);
      if (reply.status == Reply::Status::kLimit) {
        throw LimitError(reply.limit, place_of(member) + ": " + reply.text);
      }
      if (reply.status != Reply::Status::kAnswered) {
        throw InputError(place_of(member) + ": " + reply.text);
      }
      nodes += reply.nodes;
      count(member, reply);
    }
  }

  void show_progress(std::uint64_t done, std::uint64_t resumed) override {
    if (progress_) progress_(done, resumed, std::nullopt);
  }

  std::vector<ValueRecord> records() {
    // Our own text may have a second reading for a person, but has none for us.
    const WarningScope silence(nullptr);
    std::vector<ValueRecord> list;
    for (auto& [text, counts] : by_text_) {
      poll(context_.budget());
      list.push_back({parse_game(context_.games(), text), counts.images, std::move(counts.all),
                      std::move(counts.matching)});
    }
    return list;
  }

 private:
  struct Counts {
    std::uint64_t images = 0;
    Occurrences all;
    Occurrences matching;
  };

  static std::string place_of(const Family::Member& member) {
    return member.place.empty() ? "at " + internal::quoted(member.position) : member.place;
  }

  // A file may have the same doubtful spelling on every line.
  void warn_of(const Family::Member& member, const std::string& warning) {
    constexpr std::uint64_t kMostWarnings = 10;
    if (++warnings_ <= kMostWarnings) warn(place_of(member) + ": " + warning);
    if (warnings_ == kMostWarnings + 1) warn("more warnings about positions are not shown");
  }

  void count(const Family::Member& member, const Reply& reply) {
    const auto add_to = [&](Occurrences& some) {
      if (some.count++ == 0) some = {1, reply.id, member.position};
    };
    WireReader digest(reply.text);
    Counts& counts = by_text_[digest.text()];
    counts.images += member.images;
    add_to(counts.all);
    if (digest.number() != 0) {
      add_to(counts.matching);
      if (question_.stops_at_first) throw FirstMatch();
    } else if (const std::string refusal = digest.text(); !refusal.empty()) {
      sieve_.note_refusal(member.position, refusal, 1);
    }
  }

  Context& context_;
  const CensusQuestion& question_;
  CensusSieve& sieve_;
  Family& family_;
  const CensusTaker::Progress& progress_;
  std::deque<Family::Member> members_;  // From the first that is not counted yet.
  absl::flat_hash_map<std::string, Counts> by_text_;
  std::uint64_t warnings_ = 0;
};

}  // namespace

BatchPlan plan_family_census(Context& context, const CensusQuestion& question,
                             const CensusSieve& sieve) {
  BatchPlan plan{question.ruleset, {}};
  plan.task = "census of " + question.over;
  plan.read = question.read;
  plan.digest = [&context, &sieve](const query::Question& asked, const query::Answer& answer) {
    const Game value = answer.value.value();
    const auto [matches, refusal] = sieve.judge(context.games(), asked.sum, value);
    return WireWriter()
        .text(to_string(value, Notation::kShared))
        .number(matches)
        .text(refusal)
        .take();
  };
  return plan;
}

std::vector<ValueRecord> count_family(Context& context, const CensusQuestion& question,
                                      CensusSieve& sieve, Family& family,
                                      const CensusTaker::Progress& show_progress) {
  FamilyClient client(context, question, sieve, family, show_progress);
  try {
    run_batch(context, plan_family_census(context, question, sieve), client);
  } catch (const FamilyClient::FirstMatch&) {
    // The match stands, even if it came with the last of the time.
    context.stop_clock();
  }
  // The solver's own count lacks the rows that had one thread each.
  Solver& solver = context.solver();
  solver.core().other_nodes += client.nodes - std::min(client.nodes, solver.nodes());
  return client.records();
}

}  // namespace sente::internal
