#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace sente::app {

// Its fields keep their order.
using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json);
// The same, with a newline.
inline std::string json_line(const Json& json) { return json_text(json) + "\n"; }

}  // namespace sente::app
