#include "census/report.h"

#include <algorithm>
#include <array>
#include <map>

#include "io/layout.h"
#include "query/answer.h"
#include "sente/internal/game_access.h"
#include "sente/internal/recursion.h"
#include "table/columns.h"

namespace sente::app {
namespace {

constexpr std::uint64_t kListedForPerson = 20;
constexpr std::uint64_t kListedInJson = 10000;

struct Ranked {
  Game value;
  Dyadic temperature;
  const ValueCount* count;

  friend bool operator<(const Ranked& a, const Ranked& b) {
    const auto order = a.temperature <=> b.temperature;
    return std::is_neq(order) ? std::is_gt(order) : a.count->example < b.count->example;
  }
};

class Report {
 public:
  Report(Session& session, const internal::Census& census, const CensusRequest& request,
         const std::vector<ValueCount>& counts, Output& output)
      : session_(session), census_(census), request_(request), output_(output) {
    for (const ValueCount& count : counts) {
      internal::poll(session.store().budget());
      const Game value = internal::GameAccess::game(session.store(), count.value);
      const Ranked ranked{value, value.temperature(), &count};
      all_.add(count);
      outcomes_[value.outcome()] += count.classes;
      if (!hottest_ || ranked < *hottest_) hottest_ = ranked;
      if (std::ranges::all_of(request.filters, [&](const Filter& f) { return f.accepts(value); })) {
        matching_.add(count);
        matches_.push_back(ranked);
      }
    }
    if (!hottest_) throw InputError("the rules allow no position on this board");
    distinct_ = counts.size();
  }

  void for_person() {
    const auto figure = [](std::uint64_t count) { return std::to_string(count); };
    std::string outcomes;
    for (const Outcome outcome : kOutcomes) {
      outcomes += (outcomes.empty() ? "" : ", ") + outcome_letter(outcome) + " " +
                  figure(outcomes_[outcome]);
    }
    const auto say = [&](const char* heading, const std::string& text) {
      output_.write(padded(heading, 11) + text + "\n");
    };
    say("positions", figure(all_.classes) + " up to symmetry, of " + figure(all_.positions));
    say("outcomes", outcomes);
    say("values", figure(distinct_));
    say("hottest", "temperature " + session_.text(temperature(*hottest_)) + ", as in " +
                       census_.position(hottest_->count->example));
    if (!request_.filters.empty()) {
      say("matching",
          "positions " + figure(matching_.classes) + ", values " + figure(matches_.size()));
    }
    const std::size_t listed = rank(kListedForPerson);
    if (listed == 0) return;
    output_.write("\n");
    as_table(listed);
    if (listed < matches_.size()) {
      output_.write("and " + figure(matches_.size() - listed) + " more; --limit all lists them\n");
    }
  }

  void for_program() {
    Json outcomes;
    for (const Outcome outcome : kOutcomes) {
      outcomes[outcome_letter(outcome)] = outcomes_[outcome];
    }
    const std::size_t listed = rank(kListedInJson);
    std::string text = json_text(Json{
        {"ruleset", request_.ruleset},
        {"board", request_.board},
        {"symmetries", census_.symmetries()},
        {"positions", all_.classes},
        {"all_positions", all_.positions},
        {"outcomes", std::move(outcomes)},
        {"distinct_values", distinct_},
        {"max_temperature", session_.text(temperature(*hottest_))},
        {"hottest", Json::parse(json_row(*hottest_))},
        {"matching_positions", matching_.classes},
        {"matching_values", matches_.size()},
        {"all_listed", listed == matches_.size()},
    });
    // The list is too long to go through a Json.
    text.back() = ',';
    text += "\"values\":[";
    for (std::size_t i = 0; i < listed; ++i) {
      text += (i > 0 ? "," : "") + json_row(matches_[i]);
      write_if_long(text);
    }
    output_.write(text + "],\"stats\":" + json_text(json_stats(session_)) +
                  ",\"warnings\":" + json_text(Console::warnings()) + "}\n");
  }

  // Puts those that will be listed first, and counts them.
  std::size_t rank(std::uint64_t usual_limit) {
    const std::size_t listed = std::min(matches_.size(), request_.limit.value_or(usual_limit));
    std::partial_sort(matches_.begin(), matches_.begin() + static_cast<std::ptrdiff_t>(listed),
                      matches_.end());
    return listed;
  }

  void as_table(std::size_t listed) {
    const Format& format = *request_.format;
    headings_[kExample].width = census_.position(0).size();
    std::string text = format.head(headings_);
    for (std::size_t i = 0; i < listed; ++i) {
      text += format.row(headings_, cells(matches_[i]));
      write_if_long(text);
    }
    output_.write(text.append(format.foot));
  }

 private:
  static constexpr std::array kOutcomes{Outcome::kLeft, Outcome::kRight, Outcome::kNext,
                                        Outcome::kPrevious};
  static constexpr std::size_t kExample = 4;

  Game temperature(const Ranked& ranked) { return session_.store().number(ranked.temperature); }

  std::vector<Cell> cells(const Ranked& ranked) {
    const bool shorten = request_.format->name == "text" && output_.is_terminal();
    return {value_cell(session_, temperature(ranked), false),
            value_cell(session_, session_.store().number(ranked.value.mean()), false),
            {outcome_letter(ranked.value.outcome())},
            count_cell(ranked.count->classes),
            {census_.position(ranked.count->example), Cell::Kind::kCode},
            value_cell(session_, ranked.value, shorten)};
  }

  std::string json_row(const Ranked& ranked) {
    std::string text = request_.format->row(headings_, cells(ranked));
    text.pop_back();
    return text;
  }

  void write_if_long(std::string& text) {
    session_.store().budget().check();
    if (text.size() >= 1 << 16) output_.write(std::exchange(text, ""));
  }

  Session& session_;
  const internal::Census& census_;
  const CensusRequest& request_;
  Output& output_;
  std::vector<Heading> headings_{{"temperature", 0}, {"mean", 8},     {"outcome", 0},
                                 {"count", 8},       {"position", 0}, {"value", 0}};
  ValueCount all_;
  ValueCount matching_;
  std::uint64_t distinct_ = 0;
  std::map<Outcome, std::uint64_t> outcomes_;
  std::optional<Ranked> hottest_;
  std::vector<Ranked> matches_;
};

}  // namespace

void report_census(Session& session, const internal::Census& census, const CensusRequest& request,
                   const std::vector<ValueCount>& counts, Output& output) {
  Report report(session, census, request, counts, output);
  if (session.options().json) {
    report.for_program();
  } else if (request.format->name == "text") {
    report.for_person();
  } else {
    report.as_table(report.rank(UINT64_MAX));
  }
}

}  // namespace sente::app
