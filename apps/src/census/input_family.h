#pragma once

#include <memory>
#include <string>

#include "query/session.h"
#include "sente/internal/census/family.h"

namespace sente::app {

// The positions in the file of --input, which is read as it is for a table.
std::unique_ptr<internal::Family> open_family(Session& session, const Ruleset& ruleset,
                                              const std::string& path);

}  // namespace sente::app
