#include "calculator/cursor.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <utility>

#include "sente/error.h"

namespace sente::internal {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto kSpellings = std::to_array<Spelling>({
    {"↑", "^"},      {"↓", "v"},      {"⇑", "^^"},     {"⇓", "vv"},  {"∗", "*"},   {"⋆", "*"},
    {"★", "*"},      {"±", "+-"},     {"−", "-"},      {"–", "-"},   {"·", "×"},   {"⋅", "×"},
    {"÷", "/"},      {"ω", "omega"},  {"≤", "<="},     {"≥", ">="},  {"≠", "!="},  {"∣", "|"},
    {"‖", "||"},     {"∥", "||"},     {"⧐", "!<="},    {"▷", "!<="}, {"⊳", "!<="}, {"⧏", "!>="},
    {"◁", "!>="},    {"⊲", "!>="},    {"…", "..."},    {"“", "\""},  {"”", "\""},  {"\u00a0", " "},
    {"\u2009", " "}, {"\u202f", " "}, {"\ufeff", " "},
});
constexpr auto kSuperscripts =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});

// Takes the superscript digits off the front of `rest`.
std::string take_superscript(std::string_view& rest) {
  std::string digits;
  for (;;) {
    const auto* found =
        std::ranges::find_if(kSuperscripts, [&](auto digit) { return rest.starts_with(digit); });
    if (found == kSuperscripts.end()) return digits;
    digits += static_cast<char>('0' + (found - kSuperscripts.begin()));
    rest.remove_prefix(found->size());
  }
}

// Respells the front of `rest` until `out` is longer than `length`, and returns what is left from
// the last character that it took.
std::string_view respell(std::string_view rest, std::size_t length, std::string& out) {
  char quote = 0;
  while (!rest.empty()) {
    const std::string_view before = rest;
    Spelling next{rest.substr(0, 1), rest.substr(0, 1)};
    if (!absl::ascii_isascii(rest[0])) {
      const auto* known = std::ranges::find_if(
          kSpellings, [&](const Spelling& s) { return rest.starts_with(s.first); });
      if (known != kSpellings.end() && (quote == 0 || known->second[0] == quote)) next = *known;
    }
    rest.remove_prefix(next.first.size());
    out += next.second;
    const char last = out.back();
    if (quote != 0) {
      if (last == quote) quote = 0;
    } else if (last == '"' || last == '\'' || last == '#') {
      quote = last == '#' ? '\n' : last;
    } else if (next.second == "^" || next.first == "↓" || next.first == "ω" || last == ')') {
      // Not after a digit, where ^ would be an up.
      const std::string digits = take_superscript(rest);
      if (!digits.empty()) out += last == '^' || last == 'v' ? "<" + digits + ">" : "^" + digits;
    }
    if (out.size() > length) return before;
  }
  return rest;
}

}  // namespace

Cursor::Cursor(std::string_view typed) : typed_(typed) { respell(typed, SIZE_MAX, text_); }

bool Cursor::take(std::string_view symbol) {
  if (peek() != symbol[0] || !sees(symbol)) return false;
  offset_ += symbol.size();
  return true;
}

std::string_view Cursor::take_digits() {
  const std::size_t start = offset_;
  while (absl::ascii_isdigit(peek())) ++offset_;
  return text().substr(start, offset_ - start);
}

std::string_view Cursor::word() const {
  std::size_t length = 0;
  if (absl::ascii_isdigit(peek())) return {};
  while (absl::ascii_isalnum(peek(length)) || peek(length) == '_') ++length;
  return text().substr(offset_, length);
}

void Cursor::skip_spaces(bool across_lines) {
  for (;; ++offset_) {
    if (peek() == '#') offset_ = std::min(text_.find('\n', offset_), text_.size());
    if (!absl::ascii_isspace(peek()) || (peek() == '\n' && !across_lines)) return;
  }
}

void Cursor::fail(const std::string& cause, std::size_t offset) const {
  std::string respelt;
  throw InputError(cause, typed_, typed_.size() - respell(typed_, offset, respelt).size());
}

}  // namespace sente::internal
