#pragma once

#include <optional>

#include "io/json.h"
#include "query/session.h"

namespace sente::app::explore {

// What the page needs before it asks anything: each ruleset with its editor, the columns of a
// table, the calculator's functions and the limits.
Json json_offer(Session& session, std::optional<double> request_seconds);

}  // namespace sente::app::explore
