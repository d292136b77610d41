// Says what was probably meant, where the parser meets something that it did not expect.
#include "calculator/surprises.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>

#include <algorithm>
#include <string>

#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

bool is_in_word(char c) { return absl::ascii_isalnum(c) || c == '_' || c == '/' || c == '.'; }

std::string next_thing(const Cursor& in) {
  if (in.at_end()) return "the end";
  if (!in.word().empty()) return internal::quoted(in.word());
  if (in.peek() == '\\' && absl::ascii_isalpha(in.peek(1))) {
    const std::string_view rest = in.text().substr(in.offset());
    const auto* end = std::find_if_not(rest.begin() + 1, rest.end(), absl::ascii_isalpha);
    return "the LaTeX command " + internal::quoted({rest.begin(), end});
  }
  const std::string_view character = character_at(in.text(), in.offset());
  // A stray byte would make the message itself invalid UTF-8.
  if (character.size() == 1 && !absl::ascii_isascii(character[0])) {
    return "the byte " + absl::CHexEscape({character.data(), 1});
  }
  return internal::quoted(character);
}

[[noreturn]] void fail_for_star(const Cursor& in, std::size_t star) {
  const std::string_view text = in.text();
  const auto nearest_word = [](auto from, auto end) {
    from = std::find_if_not(from, end, absl::ascii_isspace);
    const std::string word(from, std::find_if_not(from, end, is_in_word));
    return word.size() <= 20 ? word : "";
  };
  std::string left = nearest_word(text.rend() - static_cast<std::ptrdiff_t>(star), text.rend());
  std::ranges::reverse(left);
  std::string right = nearest_word(text.begin() + star + 1, text.end());
  if (left.empty()) left = "G";
  if (text.substr(0, text.rfind(left, star)).ends_with('*')) left.insert(0, "*");
  const bool counts = !right.empty() && std::ranges::all_of(right, absl::ascii_isdigit);
  const std::string nimber = counts ? "*" + right : "*n";
  if (right.empty()) right = "H";
  if (left[0] == '*') right = nimber;
  const std::string sum = absl::ascii_isdigit(left[0]) ? left + nimber + " or " : "";
  in.fail("this '*' is ambiguous: write " + left + " × " + right + " or product(" + left + "," +
              right + ") to multiply, and " + sum + left + " + " + nimber + " to add a nimber",
          star);
}

}  // namespace

void fail_after_value(const Cursor& in, std::string_view expected) {
  const char next = in.peek();
  const std::size_t last = in.text().find_last_not_of(" \t", in.offset() - 1);
  const char before = last != std::string_view::npos ? in.text()[last] : '\0';
  const bool value_follows = absl::ascii_isalnum(next) || next == '(' || next == '{' || next == '_';
  if (next == '*') fail_for_star(in, in.offset());
  if (before == '*' && (value_follows || next == '^')) fail_for_star(in, last);
  if (next == '^' || (before == '^' && value_follows)) {
    in.fail(
        "'^' is up after a numeral, and a power after ω, a name or ')': write power(x,y) or "
        "(x)^y for a power, and G + ^ to add an up",
        next == '^' ? in.offset() : last);
  }
  if (next == '=') in.fail("'=' assigns to a name; write '==' to compare");
  if (next == '|') in.fail("a bar belongs inside braces, as in {1|0}");
  if (in.sees(":=")) in.fail("':=' assigns to a name, at the start of a statement");
  if (next == ':') in.fail("write ordinal_sum(G,H) for G:H");
  in.fail("expected " + std::string(expected) + ", not " + next_thing(in) +
          (value_follows ? "; write + to add, and × or product(G,H) to multiply" : ""));
}

void warn_of_ups(std::string_view numeral, std::string_view ups, bool is_arrow, bool has_star) {
  constexpr std::size_t kLongest = 60;
  const std::string x(numeral.substr(0, kLongest));
  const std::string sum = x + " + " + std::string(ups);
  const std::string_view size = numeral.substr(numeral.starts_with('-') ? 1 : 0);
  if (is_arrow) {
    if (size == "0" || size == "1" || !std::ranges::all_of(size, absl::ascii_isdigit)) return;
    return warn(x + " and an arrow are read as the sum " + sum + "; write " + x + " × " +
                std::string(ups) + " for the multiple, or " + sum + " to avoid this warning");
  }
  if (has_star || ups.size() < 2 || ups[0] != '^' || !absl::ascii_isdigit(ups[1])) return;
  const std::string count(ups.substr(1));
  const std::size_t slash = size.find('/');
  const std::string base(size.substr(slash + 1, kLongest));
  // Sente prints 2^3 and 1/4^3 so too. But m/2^k is how everyone writes a dyadic number.
  const bool as_printed =
      count != "1" && count != "2" && count[0] != '0' && size.find('.') == std::string_view::npos;
  if (as_printed && (slash == std::string_view::npos || base != "2")) return;
  warn(x + std::string(ups) + " is read as " + x + " plus " + count + " ups; write " +
       x.substr(0, x.size() - std::min(x.size(), base.size())) + "power(" + base + "," + count +
       ") for the power, or " + sum + " to avoid this warning");
}

void fail_for_value(const Cursor& in) {
  in.fail("expected a value, not " + next_thing(in) + (in.sees("√") ? "; write sqrt(x)" : ""));
}

}  // namespace sente::internal
