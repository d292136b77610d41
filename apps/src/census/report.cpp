#include "census/report.h"

#include <algorithm>
#include <array>

#include "io/layout.h"
#include "query/answer.h"
#include "table/columns.h"

namespace sente::app {
namespace {

using internal::CensusQuestion;
using internal::CensusResult;

class Report {
 public:
  Report(Session& session, const CensusQuestion& question, const CensusResult& result,
         const Format& format, Output& output)
      : session_(session), question_(question), result_(result), format_(format), output_(output) {}

  void for_person() {
    const auto figure = [](std::uint64_t count) { return std::to_string(count); };
    std::string outcomes;
    for (const Outcome outcome : kOutcomes) {
      outcomes += (outcomes.empty() ? "" : ", ") + outcome_letter(outcome) + " " +
                  figure(count_of(outcome));
    }
    const auto say = [&](const char* heading, const std::string& text) {
      output_.write(padded(heading, 11) + text + "\n");
    };
    if (result_.has_stopped) say("stopped", "at the first match; nothing after it is counted");
    say("positions",
        figure(result_.positions) +
            (result_.symmetries ? " up to symmetry, of " + figure(result_.all_positions) : ""));
    say("outcomes", outcomes);
    say("values", figure(result_.distinct_values));
    say("hottest",
        "temperature " + session_.text(temperature(hottest())) + ", as in " + hottest().position);
    if (!question_.where.empty()) {
      say("matching", "positions " + figure(result_.matching_positions) + ", values " +
                          figure(result_.matching_values));
    }
    if (result_.rows.empty()) return;
    output_.write("\n");
    as_table();
    const std::uint64_t more = result_.matching_values - result_.rows.size();
    if (more > 0 && !question_.stops_at_first) {
      output_.write("and " + figure(more) + " more; --limit all lists them\n");
    }
  }

  void for_program() {
    Json outcomes;
    for (const Outcome outcome : kOutcomes) outcomes[outcome_letter(outcome)] = count_of(outcome);
    const bool is_board = result_.is_of_board;
    std::string text = json_text(Json{
        {"ruleset", question_.ruleset.name()},
        {is_board ? "board" : "family", result_.over.empty() ? Json() : Json(result_.over)},
        {"symmetries", result_.symmetries ? Json(*result_.symmetries) : Json()},
        {"positions", result_.positions},
        {"all_positions", result_.all_positions},
        {"outcomes", std::move(outcomes)},
        {"distinct_values", result_.distinct_values},
        {"max_temperature", session_.text(temperature(hottest()))},
        {"hottest", Json::parse(json_row(hottest()))},
        {"matching_positions", result_.matching_positions},
        {"matching_values", result_.matching_values},
        {"all_listed", result_.rows.size() == result_.matching_values},
        {"stopped", result_.has_stopped},
    });
    // The list is too long to go through a Json.
    text.back() = ',';
    text += "\"values\":[";
    for (std::size_t i = 0; i < result_.rows.size(); ++i) {
      text += (i > 0 ? "," : "") + json_row(result_.rows[i]);
      write_if_long(text);
    }
    output_.write(text + "],\"stats\":" + json_text(json_stats(session_)) +
                  ",\"warnings\":" + json_text(Console::warnings()) + "}\n");
  }

  void as_table() {
    for (const Row& row : result_.rows) {
      headings_[kExample].width = std::max(headings_[kExample].width, text_width(row.position));
    }
    std::string text = format_.head(headings_);
    for (const Row& row : result_.rows) {
      text += format_.row(headings_, cells(row));
      write_if_long(text);
    }
    output_.write(text.append(format_.foot));
  }

 private:
  using Row = CensusResult::Row;

  static constexpr std::array kOutcomes{Outcome::kLeft, Outcome::kRight, Outcome::kNext,
                                        Outcome::kPrevious};
  static constexpr std::size_t kExample = 4;

  const Row& hottest() const { return result_.hottest.value(); }
  Game temperature(const Row& row) { return session_.store().number(row.temperature); }
  std::uint64_t count_of(Outcome outcome) const {
    return result_.outcomes.contains(outcome) ? result_.outcomes.at(outcome) : 0;
  }

  std::vector<Cell> cells(const Row& row) {
    const bool shorten = format_.name == "text" && output_.is_terminal();
    return {value_cell(session_, temperature(row), false),
            value_cell(session_, session_.store().number(row.value.mean()), false),
            {outcome_letter(row.value.outcome())},
            count_cell(row.count),
            {row.position, Cell::Kind::kCode},
            value_cell(session_, row.value, shorten)};
  }

  std::string json_row(const Row& row) {
    std::string text = format_.row(headings_, cells(row));
    text.pop_back();
    return text;
  }

  void write_if_long(std::string& text) {
    session_.store().budget().check();
    if (text.size() >= 1 << 16) output_.write(std::exchange(text, ""));
  }

  Session& session_;
  const CensusQuestion& question_;
  const CensusResult& result_;
  const Format& format_;
  Output& output_;
  std::vector<Heading> headings_{{"temperature", 0}, {"mean", 8},     {"outcome", 0},
                                 {"count", 8},       {"position", 0}, {"value", 0}};
};

}  // namespace

std::uint64_t usual_limit(const Options& options, const Format& format) {
  constexpr std::uint64_t kListedForPerson = 20;
  constexpr std::uint64_t kListedInJson = 10000;
  return options.json ? kListedInJson : format.name == "text" ? kListedForPerson : UINT64_MAX;
}

void report_census(Session& session, const CensusQuestion& question, const CensusResult& result,
                   const Format& format, Output& output) {
  Report report(session, question, result, format, output);
  if (session.options().json) {
    report.for_program();
  } else if (format.name == "text") {
    report.for_person();
  } else {
    report.as_table();
  }
}

}  // namespace sente::app
