// One column of a table, as a picture.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "picture/picture.h"
#include "query/session.h"

namespace sente::app {

// Those that it can show, beside computed ones.
std::vector<std::string> heat_columns();

// Of the arguments it reads --columns, --compute and --misere.
Picture draw_table(Session& session, const Arguments& arguments, const Ruleset& ruleset,
                   std::span<const std::string> ranges);

}  // namespace sente::app
