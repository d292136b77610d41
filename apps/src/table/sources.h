// What tables and censuses share in taking positions from a source.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "query/session.h"
#include "table/entry.h"

namespace sente::app {

// The file of --input. Throws InputError if it is of no use as a whole.
std::unique_ptr<Source> open_input(Session& session, const Ruleset& ruleset,
                                   const std::string& path);

// The next entry that is not a blank line, or nothing if that would mean waiting.
std::optional<Entry> next_ready(Source& source);

// Empty unless the entry's `ruleset` column names another game.
std::string fault_in_ruleset(const Session& session, const Ruleset& ruleset, const Source& source,
                             const Entry& entry);

}  // namespace sente::app
