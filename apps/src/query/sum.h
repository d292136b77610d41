// Sums as people type them: "domineering 3x3 2 x 4 + nim 3+5 + value -1/2".
#pragma once

#include <span>
#include <string>
#include <vector>

#include "query/session.h"
#include "sente/internal/query/ask.h"
#include "sente/ruleset.h"
#include "sente/solver.h"

namespace sente::app {

using internal::rulesets_of;
using Sum = std::vector<Summand>;

// The help's account of the syntax.
std::string sum_help();

// Never empty. Throws InputError.
Sum read_sum(Session& session, std::span<const std::string> words);

// The text of a position, or of several joined by '+'.
Sum read_summands(const Ruleset& ruleset, const std::string& text);
// One word: a position's text, @FILE, or - for stdin.
Sum read_position(const Ruleset& ruleset, const std::string& word);

// Joins what the shell split: {"2", "x", "3"} becomes {"2x3"}.
std::vector<std::string> join_dimensions(std::span<const std::string> words);

// A summand or a sum, as the `ruleset` and `position` of a report. A plain value has the ruleset
// "value"; a sum that mixes rulesets has "sum", and its position names each.
struct Label {
  std::string ruleset;
  std::string position;
};
Label label(const Session& session, std::span<const Summand> sum);

}  // namespace sente::app
