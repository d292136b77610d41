// The names by which an expression asks about a solved position.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sente/internal/query/formula.h"

namespace sente::internal {

struct Fact {
  std::string_view name;
  query::Goal goal;  // kNothing if it is about the position itself.
  std::optional<Answer> (*of)(GameStore& games, const Subject& subject);
};

std::span<const Fact> all_facts();
// Null if there is none of that name.
const Fact* find_fact(std::string_view name);

}  // namespace sente::internal
