// What must hold of the parsers on any bytes at all. Both the fuzzers and the tests call these.
#pragma once

#include <string_view>

namespace sente::test {

// Each says whether the text was accepted. It throws if the property fails; a clean refusal is
// fine.

// Every ruleset prints what it has read as one line, which it reads back as the same position.
bool check_position(std::string_view text);

// The value of an expression reads back from its text, in every notation that is meant to be read.
bool check_expression(std::string_view text);

}  // namespace sente::test
