#include "kits/scanner.h"

#include <absl/strings/ascii.h>

#include <charconv>

#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente::internal {

Scanner::Scanner(std::string_view text) : text_(text) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  if (text_.starts_with(kByteOrderMark)) text_.remove_prefix(kByteOrderMark.size());
}

bool Scanner::at_digit() const { return !at_end() && absl::ascii_isdigit(text_[offset_]); }

bool Scanner::take(std::string_view token) {
  if (!text_.substr(offset_).starts_with(token)) return false;
  offset_ += token.size();
  return true;
}

bool Scanner::take_line_break() { return take("\r\n") || take("\n") || take("\r"); }

void Scanner::skip_spaces() {
  while (take(" ") || take("\t") || take("\u00A0") || take("\u202F") || take("\u200B")) {
  }
}

void Scanner::skip_spaces_and_lines() {
  do {
    skip_spaces();
  } while (take_line_break());
}

std::optional<std::uint64_t> Scanner::take_number() {
  std::uint64_t number = 0;
  const auto [end, error] =
      std::from_chars(text_.data() + offset_, text_.data() + text_.size(), number);
  offset_ = end - text_.data();
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

std::string Scanner::next_quoted() const {
  return at_end() ? "the end" : internal::quoted(character_at(text_, offset_));
}

void Scanner::fail(const std::string& cause, std::size_t offset) const {
  throw InputError(cause, text_, offset);
}

}  // namespace sente::internal
