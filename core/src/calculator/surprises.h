#pragma once

#include <string_view>

#include "calculator/cursor.h"

namespace sente::internal {

// Throws the InputError for what follows a complete value, where `expected` should have.
[[noreturn]] void fail_after_value(const Cursor& in, std::string_view expected);

// Warns if a numeral and the ups after it, as in 5/2^6 and 2↑, were probably not meant as a sum.
void warn_of_ups(std::string_view numeral, std::string_view ups, bool is_arrow, bool has_star);

// Throws the InputError for what stands where a value should.
[[noreturn]] void fail_for_value(const Cursor& in);

}  // namespace sente::internal
