#include "kits/scanner.h"

#include <absl/strings/ascii.h>

#include <charconv>

#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente::internal {

bool Scanner::at_digit() const { return !at_end() && absl::ascii_isdigit(text_[offset_]); }

bool Scanner::is_blank() const {
  Scanner ahead = *this;
  ahead.skip_spaces_and_lines();
  return ahead.at_end();
}

bool Scanner::take(std::string_view token) {
  if (!text_.substr(offset_).starts_with(token)) return false;
  offset_ += token.size();
  return true;
}

bool Scanner::take_line_break() { return take("\r\n") || take("\n") || take("\r"); }

bool Scanner::take_times_sign() { return take("x") || take("X") || take("×") || take("\\times"); }

std::string_view Scanner::take_line() {
  return take_while([](unsigned char letter) { return letter != '\n' && letter != '\r'; });
}

std::string_view Scanner::take_name() {
  return take_while([](unsigned char c) { return absl::ascii_isalnum(c) || c == '_'; });
}

void Scanner::skip_spaces() {
  while (take(" ") || take("\t") || take("\u00A0") || take("\u202F") || take("\u200B") ||
         take("\uFEFF")) {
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
