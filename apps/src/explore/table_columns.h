#pragma once

#include <string>
#include <vector>

namespace sente::app::explore {

// Those that a request may ask for. Every table starts with the position.
inline std::vector<std::string> table_columns() {
  return {"size",       "value", "outcome",     "nimber",   "left_stop",
          "right_stop", "mean",  "temperature", "birthday", "genus"};
}

}  // namespace sente::app::explore
