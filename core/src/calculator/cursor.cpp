#include "calculator/cursor.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <utility>

#include "calculator/respelling.h"
#include "sente/error.h"

namespace sente::internal {

Cursor::Cursor(std::string_view typed) : typed_(typed) {
  Respelt respelt = respell(typed);
  text_ = std::move(respelt.text);
  arrows_ = std::move(respelt.arrows);
}

bool Cursor::sees_arrow() const { return std::ranges::binary_search(arrows_, offset_); }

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
    if (peek() == '#' || sees("//")) offset_ = std::min(text_.find('\n', offset_), text_.size());
    if (!absl::ascii_isspace(peek()) || (peek() == '\n' && !across_lines)) return;
  }
}

void Cursor::fail(const std::string& cause, std::size_t offset) const {
  throw InputError(cause, typed_, offset_as_typed(typed_, offset));
}

}  // namespace sente::internal
