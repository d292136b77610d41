#include "sente/pattern.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "query/answer.h"
#include "query/pattern_report.h"
#include "query/progress_bar.h"
#include "query/respond.h"
#include "table/range.h"

namespace sente::app {
namespace {

PatternOptions read_pattern_options(Session& session, const Arguments& arguments) {
  PatternOptions options{.convention = convention(arguments.has("--misere"))};
  for (const std::string& list : arguments.values("--of")) {
    for (const auto word : absl::StrSplit(list, ',')) {
      options.quantities.push_back(read_quantity(std::string(word)));
    }
  }
  if (const auto text = arguments.value("--cool")) {
    const auto number =
        naming_place("--cool", [&] { return parse_game(session.store(), *text).as_number(); });
    if (!number) throw InputError("--cool needs a number, such as 1 or 3/4");
    options.cooling = *number;
  }
  return options;
}

class PatternReport {
 public:
  PatternReport(Session& session, const Range::Line& range, const Dyadic& cooling)
      : session_(session), range_(range), cooling_(cooling) {}

  std::string for_person(const Finding& finding) const {
    const std::string_view heading = quantity_name(finding.quantity).heading;
    const std::string note =
        finding.quantity == Quantity::kCooled ? "  (cooled by " + cooling_.to_string() + ")" : "";
    if (finding.undefined_at) {
      return line(heading, "none: " + range_.text(*finding.undefined_at) + " is not " +
                               (finding.quantity == Quantity::kNimber ? "a nimber" : "dicotic"));
    }
    if (!finding.pattern) return line(heading, "no period found" + note);
    const Pattern& pattern = *finding.pattern;
    std::string claim =
        std::string(status_of(pattern)) + ": period " + std::to_string(pattern.period);
    if (pattern.saltus) claim += " and saltus " + session_.text_for_person(*pattern.saltus, kRoom);
    return line(heading, claim + " from " + range_.text(pattern.preperiod) + note) +
           line("", first_terms(pattern)) +
           line("", pattern.is_proved()
                        ? "by " + pattern.theorem + " and the heaps up to " +
                              std::to_string(pattern.last)
                        : "it predicts " + std::to_string(pattern.confirmations) +
                              " positions rightly, up to " + range_.text(pattern.last));
  }

 private:
  static constexpr std::size_t kRoom = 200;

  // As many as fit on a line, and at least one.
  std::string first_terms(const Pattern& pattern) const {
    constexpr std::size_t kWidth = 84;
    std::string text;
    for (const Pattern::Term& term : pattern.terms) {
      const Game* const game = std::get_if<Game>(&term);
      const std::string next =
          game ? session_.text_for_person(*game, kRoom) : std::string(1, std::get<char>(term));
      if (!text.empty() && text.size() + next.size() >= kWidth) return text + ", ...";
      text += (text.empty() ? "" : ", ") + next;
    }
    return text;
  }

  Session& session_;
  const Range::Line& range_;
  Dyadic cooling_;
};

ExitCode run_pattern(const Arguments& arguments) {
  const std::vector<std::string> words = join_dimensions(arguments.operands);
  if (words.size() != 2) {
    throw InputError(
        "pattern takes a ruleset and a range, as in 'sente pattern domineering 2x1..40'");
  }
  const std::optional<Range::Line> range = Range(words[1]).line();
  if (!range) throw InputError("a pattern needs a range with one '..', such as 0..200 or 2x1..40");
  Session session(arguments.options);
  Family family{session.catalogue().find(words[0]), range->first, range->last};
  if (!range->before.empty() || !range->after.empty()) {
    family.member = [&](std::uint64_t n) { return family.ruleset.read(range->text(n)); };
  }
  // A bad range is refused before any work is done.
  for (const std::uint64_t end : {range->first, range->last}) family.ruleset.read(range->text(end));

  PatternOptions options = read_pattern_options(session, arguments);
  std::optional<std::uint64_t> reached;
  std::vector<Finding> findings;
  try {
    ProgressBar progress(session, "positions");
    options.progress = [&](std::uint64_t n) {
      reached = n = std::max(n, range->first);
      progress.update(n - range->first, 0, static_cast<double>(range->last - range->first) + 1);
    };
    findings = find_patterns(session.store(), session.solver(), family, options);
  } catch (const LimitError& limit) {
    if (!reached) throw;
    throw LimitError(limit.kind(), "at " + range->text(*reached) + ": " + limit.what());
  }

  const PatternReport report(session, *range, options.cooling);
  if (!arguments.options.json) {
    for (const Finding& finding : findings) session.console().print(report.for_person(finding));
    return ExitCode::kAnswered;
  }
  Json fields{{"ruleset", family.ruleset.name()}, {"range", words[1]}};
  if (arguments.has("--misere")) fields["misere"] = true;
  const Notation notation = arguments.options.notation.value_or(Notation::kStandard);
  for (const Finding& finding : findings) {
    fields["patterns"].push_back(finding_for_program(finding, options.cooling, notation));
  }
  fields["stats"] = json_stats(session);
  session.console().print(with_warnings(fields));
  return ExitCode::kAnswered;
}

}  // namespace

Command pattern_command() {
  return {.name = "pattern",
          .operands = "RULESET RANGE",
          .summary = "Periods in a family of values, each proved or marked as a conjecture",
          .details =
              "  sente pattern partizan-subtraction:1,3/2,3 0..40\n"
              "  sente pattern domineering 2x1..40 --of cooled,mean\n",
          .flags = {{"--of", "LIST",
                     "What to look at: " + absl::StrJoin(names_of(kQuantityNames), ", "),
                     names_of(kQuantityNames)},
                    {"--cool", "T", "The temperature of the cooled values (default 1)"},
                    misere_flag()},
          .run = run_pattern};
}

}  // namespace sente::app
