#include "sente/internal/query/census_taker.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>

#include <algorithm>

#include "query/census_sieve.h"
#include "query/family_census.h"
#include "sente/internal/game_access.h"
#include "sente/internal/query/census_run.h"
#include "sente/internal/recursion.h"
#include "sente/internal/text.h"

namespace sente::internal {
namespace {

std::pair<std::uint64_t, std::uint64_t> read_board_size(const std::string& text) {
  const std::string plain = absl::StrReplaceAll(text, {{"X", "x"}, {"×", "x"}});
  const std::size_t by = plain.find('x');
  std::pair<std::uint64_t, std::uint64_t> size;
  if (by == std::string::npos || !absl::SimpleAtoi(plain.substr(0, by), &size.first) ||
      !absl::SimpleAtoi(plain.substr(by + 1), &size.second)) {
    throw InputError("census needs the size of one board, such as 4x5, not " +
                     internal::quoted(text));
  }
  return size;
}

struct RankedValue {
  Game value;
  Dyadic temperature;
  const Occurrences* positions;

  friend bool operator<(const RankedValue& a, const RankedValue& b) {
    const auto order = a.temperature <=> b.temperature;
    return std::is_neq(order) ? std::is_gt(order) : a.positions->first < b.positions->first;
  }
};

}  // namespace

class CensusTaker::Impl {
 public:
  Impl(Context& context, CensusQuestion question)
      : context_(context), question_(std::move(question)), sieve_(context, question_.where) {
    const Ruleset& ruleset = question_.ruleset;
    if (ruleset.is_loopy()) {
      throw InputError(ruleset.name() + " is loopy, and a census is of short games");
    }
    if (question_.stops_at_first && question_.where.empty()) {
      throw InputError("to stop at the first match, a census needs a test such as 'value == *2'");
    }
    if (question_.over.empty()) return;
    if (absl::ascii_isalpha(question_.over[0])) {
      family_ = read_family(context.solver(), ruleset, question_.over);
      return;
    }
    const auto [rows, columns] = read_board_size(question_.over);
    if (sieve_.needs_position()) {
      throw InputError("the census of a board tests only values, and not the size or the position");
    }
    board.emplace(context.games(), ruleset, rows, columns);
    question_.over = std::to_string(rows) + "x" + std::to_string(columns);
  }

  Work work() {
    return board ? census_work(context_, *board)
                 : batch_work(context_, plan_family_census(context_, question_, sieve_));
  }

  CensusResult take(const Progress& show_progress, Family* given) {
    Family* family = family_ ? family_.get() : given;
    if (!board && family == nullptr) throw InputError("a census needs a board or positions");
    const std::vector<ValueRecord> records =
        board ? count_board(show_progress)
              : count_family(context_, question_, sieve_, *family, show_progress);
    if (records.empty()) {
      throw InputError(board ? "the rules allow no position on this board"
                             : "there is no position to take a census of");
    }
    CensusResult result = summary(records);
    result.symmetries = board ? board->symmetries() : family->symmetries();
    sieve_.report_refusals(result.positions);
    return result;
  }

  std::optional<Census> board;

 private:
  std::vector<ValueRecord> count_board(const Progress& show_progress) {
    std::vector<ValueCount> counts =
        run_census(context_, question_.ruleset, *board, question_.over,
                   [&](std::uint64_t done, std::uint64_t resumed) {
                     if (show_progress)
                       show_progress(done, resumed, static_cast<double>(board->parts()));
                   });
    // So that a warning names the same position on every run.
    std::ranges::sort(counts, {}, &ValueCount::example);
    std::vector<ValueRecord> records;
    records.reserve(counts.size());
    for (const ValueCount& count : counts) {
      poll(context_.budget());
      const Game value = GameAccess::game(context_.games(), count.value);
      const Occurrences all{count.classes, count.example};
      const auto [matches, refusal] = sieve_.judge(context_.games(), {}, value);
      if (!refusal.empty()) sieve_.note_refusal(board->position(all.first), refusal, all.count);
      records.push_back({value, count.positions, all, matches ? all : Occurrences()});
    }
    return records;
  }

  CensusResult::Row row(const RankedValue& ranked) const {
    const Occurrences& some = *ranked.positions;
    return {ranked.value, ranked.temperature, some.count,
            board ? board->position(some.first) : some.position};
  }

  CensusResult summary(const std::vector<ValueRecord>& records) const {
    CensusResult result{.over = question_.over,
                        .is_of_board = board.has_value(),
                        .distinct_values = records.size()};
    std::optional<RankedValue> hottest;
    std::vector<RankedValue> matches;
    for (const ValueRecord& record : records) {
      poll(context_.budget());
      const RankedValue ranked{record.value, record.value.temperature(), &record.all};
      result.positions += record.all.count;
      result.all_positions += record.images;
      result.outcomes[record.value.outcome()] += record.all.count;
      result.matching_positions += record.matching.count;
      if (!hottest || ranked < *hottest) hottest = ranked;
      if (record.matching.count > 0) {
        matches.push_back({ranked.value, ranked.temperature, &record.matching});
      }
    }
    result.hottest = row(hottest.value());
    result.matching_values = matches.size();
    if (question_.stops_at_first && !matches.empty()) {
      const auto rank = [](const RankedValue& match) { return match.positions->first; };
      matches = {std::ranges::min(matches, {}, rank)};
      result.has_stopped = !board;
    }
    const auto end = matches.begin() +
                     static_cast<std::ptrdiff_t>(std::min(matches.size(), question_.most_listed));
    std::partial_sort(matches.begin(), end, matches.end());
    for (auto match = matches.begin(); match != end; ++match) result.rows.push_back(row(*match));
    return result;
  }

  Context& context_;
  CensusQuestion question_;
  CensusSieve sieve_;
  std::unique_ptr<Family> family_;
};

CensusTaker::CensusTaker(Context& context, CensusQuestion question)
    : impl_(std::make_unique<Impl>(context, std::move(question))) {}

CensusTaker::~CensusTaker() = default;

bool CensusTaker::is_of_board() const { return impl_->board.has_value(); }

Work CensusTaker::work() { return impl_->work(); }

CensusResult CensusTaker::take(const Progress& show_progress, Family* given) {
  return impl_->take(show_progress, given);
}

}  // namespace sente::internal
