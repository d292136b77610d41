#pragma once

#include <string_view>

#include "calculator/cursor.h"

namespace sente::internal {

// Throws the InputError for what follows a complete value, where `expected` should have.
[[noreturn]] void fail_after_value(const Cursor& in, std::string_view expected);

// Throws the InputError for what stands where a value should.
[[noreturn]] void fail_for_value(const Cursor& in);

}  // namespace sente::internal
