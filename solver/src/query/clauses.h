// The words `and`, `or` and `not`, which join the calculator's tests in a formula.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sente::internal {

struct Clause {
  enum class Kind { kLine, kAnd, kOr, kNot };

  Kind kind = Kind::kLine;
  std::string line{};  // For the calculator.
  std::vector<Clause> parts{};
  std::vector<std::string> names{};  // The variables that `line` mentions.
};

// `or` binds more loosely than `and`, and parentheses group. The names are not filled in. Throws
// InputError if the groups are nested too deep.
Clause read_clause(std::string_view text);

}  // namespace sente::internal
