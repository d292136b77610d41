// The values that are written as one word: -1/2, 0.75, ^^*, v[3], 1/2^*2.
#pragma once

#include <optional>
#include <string_view>

#include "calculator/cursor.h"
#include "sente/answer.h"

namespace sente::internal {

// Whether a word such as "v", "vv" or "v3" is downs, and so no name.
bool is_downs(std::string_view word);

bool sees_numeral(const Cursor& in);

// Digits, perhaps with a point, and then, if allowed, a slash and more of the same.
Answer read_numeral(Cursor& in, GameStore& store, bool may_be_fraction);

// Each is empty, and reads nothing, if something else comes next.
std::optional<Game> read_ups(Cursor& in, GameStore& store);
std::optional<Game> read_star(Cursor& in, GameStore& store);

}  // namespace sente::internal
