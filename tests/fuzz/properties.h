// What must hold of the parsers on any bytes at all. Both the fuzzers and the tests call these.
#pragma once

#include <string_view>

namespace sente::test {

// Each says whether the text was accepted. It throws if the property fails; a clean refusal is
// fine.

// Every ruleset prints what it has read as one line, which it reads back as the same position.
bool check_position(std::string_view text);

// A graph in any format is in order, and reads back from its edge list with the same edges.
bool check_graph(std::string_view text);

// The cells of a line of CSV read back from their quoted forms. One that ends in quotes is refused.
bool check_cells(std::string_view text);

// The value of an expression reads back from its text, in every notation that is meant to be read.
bool check_expression(std::string_view text);

}  // namespace sente::test
