#pragma once

#include <exception>
#include <span>

namespace sente::app {

// `solve --json` and `outcome --json` print one object however they end. This prints it for a
// failure that came before the question was asked, even in the command line's `words` themselves.
void print_failure_if_json(std::span<char* const> words, const std::exception& failure) noexcept;

}  // namespace sente::app
