#include "table/sources.h"

#include <absl/strings/match.h>

#include <algorithm>

#include "query/sum.h"
#include "sente/internal/text.h"
#include "table/input_table.h"

namespace sente::app {

std::unique_ptr<Source> open_input(Session& session, const Ruleset& ruleset,
                                   const std::string& path) {
  return std::make_unique<InputTable>(path, session.store().budget(), [&](const std::string& text) {
    const WarningScope silence(nullptr);  // Each row gives its own warnings, with its place.
    try {
      return !text.empty() && !read_summands(ruleset, text).empty();
    } catch (const InputError&) {
      return false;
    } catch (const LimitError&) {
      return true;
    }
  });
}

std::optional<Entry> next_ready(Source& source) {
  // The batch needs its turn even if all lines are blank.
  constexpr int kMostBlanks = 4096;
  for (int blanks = 0; blanks < kMostBlanks && !source.has_ended() && source.is_ready(); ++blanks) {
    if (std::optional<Entry> entry = source.next()) return entry;
  }
  return std::nullopt;
}

std::string fault_in_ruleset(const Session& session, const Ruleset& ruleset, const Source& source,
                             const Entry& entry) {
  const std::vector<Heading>& headings = source.headings();
  const auto column = std::ranges::find_if(headings, [](const Heading& heading) {
    return absl::EqualsIgnoreCase(heading.name, "ruleset");
  });
  if (column == headings.end()) return "";
  const std::string& name = entry.cells[column - headings.begin()].text;
  if (name == ruleset.name()) return "";
  try {
    if (session.catalogue().find(name).name() == ruleset.name()) return "";
  } catch (const InputError&) {
    return "";  // It names no ruleset, so it is only a label.
  }
  return "this row is of " + internal::quoted(name) + ", and the table is of " + ruleset.name();
}

}  // namespace sente::app
