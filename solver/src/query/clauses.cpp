#include "query/clauses.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "query/facts.h"
#include "sente/error.h"

namespace sente::internal {
namespace {

constexpr int kDeepestClause = 100;

std::string_view without_margins(std::string_view text) {
  while (!text.empty() && absl::ascii_isspace(text.front())) text.remove_prefix(1);
  while (!text.empty() && absl::ascii_isspace(text.back())) text.remove_suffix(1);
  return text;
}

bool is_name_letter(char letter) { return absl::ascii_isalnum(letter) || letter == '_'; }

// The text with spaces in place of all that is inside brackets or quotation marks.
std::string outermost(std::string_view text) {
  std::string outer(text);
  int depth = 0;
  char quote = 0;
  for (char& place : outer) {
    const char letter = place;
    if (quote == 0 && (letter == ')' || letter == ']' || letter == '}')) --depth;
    if (quote != 0 || depth > 0) place = ' ';
    if (quote == 0 && (letter == '(' || letter == '[' || letter == '{')) ++depth;
    if (letter == quote) {
      quote = 0;
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    }
  }
  return outer;
}

std::vector<std::string_view> split_at_word(std::string_view text, std::string_view word) {
  const std::string outer = " " + outermost(text) + " ";
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  for (std::size_t at = 0; (at = outer.find(word, at + 1)) != std::string::npos;) {
    if (is_name_letter(outer[at - 1]) || is_name_letter(outer[at + word.size()])) continue;
    pieces.push_back(text.substr(start, at - 1 - start));
    start = at - 1 + word.size();
  }
  pieces.push_back(text.substr(start));
  return pieces;
}

// A comparison that starts with a fact may be spelt more freely than the calculator allows:
// "Outcome = n", or "value == a={1|0}; {a|-1}".
std::string respelt_comparison(std::string_view text) {
  const std::string_view word =
      text.substr(0, std::find_if_not(text.begin(), text.end(), is_name_letter) - text.begin());
  const std::string name = absl::AsciiStrToLower(std::string(word));
  const std::string_view rest = without_margins(text.substr(word.size()));
  std::string relation(rest.substr(0, rest.find_first_not_of("=!<>|")));
  std::string operand(without_margins(rest.substr(relation.size())));
  if (find_fact(name) == nullptr || relation.empty()) return std::string(text);
  if (name == "outcome" && relation != "=" && relation != "==" && relation != "!=") {
    throw InputError("outcomes are compared with == or !=");
  }
  if (relation == "=") relation = "==";
  if (name == "outcome" && operand.size() == 1) absl::AsciiStrToUpper(&operand);
  if (outermost(operand).find(';') != std::string::npos) operand = "(" + operand + "\n)";
  return name + " " + relation + " " + operand;
}

Clause read_clause_at(std::string_view text, int depth) {
  if (depth > kDeepestClause) {
    throw InputError("this is nested more than " + std::to_string(kDeepestClause) + " deep");
  }
  text = without_margins(text);
  for (const auto& [word, kind] :
       {std::pair("or", Clause::Kind::kOr), {"and", Clause::Kind::kAnd}}) {
    const std::vector<std::string_view> pieces = split_at_word(text, word);
    if (pieces.size() == 1) continue;
    Clause joined{kind};
    for (const auto piece : pieces) joined.parts.push_back(read_clause_at(piece, depth + 1));
    return joined;
  }
  std::string shape = outermost(text);
  std::erase_if(shape, absl::ascii_isspace);
  if ((shape == "()" || shape == "not()") && text.ends_with(')')) {
    const std::size_t start = text.find('(') + 1;
    Clause inner = read_clause_at(text.substr(start, text.size() - start - 1), depth + 1);
    return shape == "()" ? inner : Clause{Clause::Kind::kNot, "", {std::move(inner)}};
  }
  return {Clause::Kind::kLine, respelt_comparison(text)};
}

}  // namespace

Clause read_clause(std::string_view text) { return read_clause_at(text, 0); }

}  // namespace sente::internal
