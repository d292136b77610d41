// Positions of the engines' tables as the text that people type, which any build can read.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sente/internal/rules/any_rules.h"

namespace sente::internal {

// A position in normal form, in the narrowest tree that holds it.
struct TabledPosition {
  const GameTree* tree;
  Bytes bytes;
  bool negated;  // Whether it is the negative of what was read.
};

// Nothing if the text is refused, or is not one position of the tables.
std::optional<TabledPosition> read_tabled(const AnyRules& rules, std::string_view text);

// Nothing unless the text reads back as this very position, so a faulty `print` loses a fact but
// cannot falsify one. `tree` is one of those of the rules.
std::optional<std::string> print_tabled(const AnyRules& rules, const GameTree& tree,
                                        const void* position);

}  // namespace sente::internal
