// What a request says. Unlike the command line's readers, none of these can reach a file. All throw
// InputError.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "explore/desk.h"
#include "io/json.h"
#include "query/sum.h"
#include "sente/calculator.h"
#include "sente/diagram.h"

namespace sente::app::explore {

inline constexpr std::size_t kMostRequestBytes = 256 << 10;
inline constexpr std::size_t kMostSummands = 64;
inline constexpr std::size_t kMostTableRows = 2500;

// An object.
Json parse_request(const std::string& body);

std::string text_field(const Json& object, const char* name);
std::string text_field(const Json& object, const char* name, const std::string& otherwise);
// These two are false, or empty, if the field is left out.
bool flag_field(const Json& object, const char* name);
std::vector<std::string> texts_field(const Json& object, const char* name);

// A ruleset with the text or the sketch of a position, or "value" with an expression.
struct Term {
  std::string ruleset;
  std::string position;
  std::optional<Diagram> sketch;
};
// The field "sum".
std::vector<Term> terms_field(const Json& request);
// One term may be several summands, as the heaps "3+5" are. `origins` gets the term of each.
Sum read_terms(Desk& desk, const std::vector<Term>& terms,
               std::vector<std::size_t>* origins = nullptr);

// The field "range", in words as a shell would split it.
std::vector<std::string> range_field(const Json& request);
void check_table_size(double rows);

// For game("RULESET", "POSITION") in the calculator.
PositionValues positions_at(Desk& desk);

}  // namespace sente::app::explore
