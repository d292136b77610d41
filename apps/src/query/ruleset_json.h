#pragma once

#include "io/json.h"
#include "sente/catalogue.h"

namespace sente::app {

inline Json json_ruleset(const RulesetInfo& info) {
  return {{"name", info.name},
          {"summary", info.summary},
          {"rules", info.rules},
          {"syntax", info.syntax},
          {"example", info.example},
          {"version", info.version},
          {"example_parameters", info.example_parameters}};
}

}  // namespace sente::app
