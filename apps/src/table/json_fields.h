#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "table/format.h"

namespace sente::app {

using JsonFields = std::vector<std::pair<std::string, Cell>>;

// The fields of a JSON object, as cells that pass them on unchanged. Nothing for any other text.
std::optional<JsonFields> json_fields(std::string_view line);

}  // namespace sente::app
