#include "graphs/literal.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace sente::internal {
namespace {

std::string read_literal_word(Scanner& scanner) {
  for (const std::string_view quote : {"'", "\""}) {
    if (!scanner.take(quote)) continue;
    std::string word(scanner.take_while([&](char c) { return c != quote[0] && c != '\n'; }));
    if (!scanner.take(quote)) scanner.fail("a quote is not closed");
    return word;
  }
  std::string word(scanner.take_while([](unsigned char c) {
    return absl::ascii_isalnum(c) || c == '_' || c == '.' || c == '-' || c == '+';
  }));
  if (word.empty())
    scanner.fail("expected a vertex or a bracket, but found " + scanner.next_quoted());
  return word;
}

Literal read_nested_literal(Scanner& scanner, int depth) {
  constexpr int kMaxDepth = 16;
  constexpr std::string_view kOpening = "([{";
  constexpr std::string_view kClosing = ")]}";
  if (depth > kMaxDepth) scanner.fail("the graph is nested too deeply");
  Literal literal;
  literal.offset = scanner.offset();
  if (scanner.rest().starts_with("\\{")) scanner.take("\\");
  const std::size_t kind = scanner.at_end() ? kOpening.npos : kOpening.find(scanner.rest()[0]);
  if (kind == kOpening.npos) {
    literal.word = read_literal_word(scanner);
    return literal;
  }
  literal.bracket = kOpening[kind];
  scanner.take(kOpening.substr(kind, 1));
  // NumPy prints no commas.
  for (;; scanner.take(",")) {
    scanner.skip_spaces_and_lines();
    if (scanner.take(kClosing.substr(kind, 1)) || (kind == 2 && scanner.take("\\}")))
      return literal;
    if (scanner.at_end()) scanner.fail("this bracket is not closed", literal.offset);
    Literal item = read_nested_literal(scanner, depth + 1);
    scanner.skip_spaces_and_lines();
    if (literal.bracket == '{' && !item.word.empty() && scanner.take(":")) {
      scanner.skip_spaces_and_lines();
      std::string key = std::move(item.word);
      item = read_nested_literal(scanner, depth + 1);
      item.key = std::move(key);
      scanner.skip_spaces_and_lines();
    }
    literal.items.push_back(std::move(item));
  }
}

}  // namespace

std::string Literal::field(const std::string& name) const {
  const auto found = std::ranges::find(items, name, &Literal::key);
  return found != items.end() ? found->word : "";
}

Literal read_literal(Scanner& scanner) { return read_nested_literal(scanner, 0); }

}  // namespace sente::internal
