#include "notation/text_buffer.h"

#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente::internal {

std::optional<std::size_t> too_deep_at(std::string_view text) {
  std::size_t depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if ((c == '{' || c == '(' || c == '[') && ++depth > kMaxNesting) return i;
    if ((c == '}' || c == ')' || c == ']') && depth > 0) --depth;
  }
  return std::nullopt;
}

void refuse_long_text() {
  throw LimitError(LimitError::Kind::kTextSize, "the text of this value is longer than " +
                                                    std::to_string(kMaxTextBytes >> 20) + " MiB");
}

void refuse_deep_text() {
  throw LimitError(LimitError::Kind::kTextSize, "the text of this value is nested more than " +
                                                    std::to_string(kMaxNesting) + " deep");
}

void TextBuffer::put(std::string_view text) {
  if (out_.shortened) return;
  if (text.size() > max_bytes_ - size()) {
    std::size_t kept = 0;
    for (std::size_t next = 0; next <= max_bytes_ - size();
         next += character_at(text, next).size()) {
      kept = next;
    }
    text = text.substr(0, kept);
    out_.shortened = true;
  }
  if (size() + text.size() > charged_) {
    const std::size_t more = charged_ + text.size();
    charge_.add(more);
    charged_ += more;
  }
  out_.text += text;
}

std::string TextBuffer::take_whole() {
  if (out_.shortened) refuse_long_text();
  if (too_deep_at(out_.text)) refuse_deep_text();
  return std::move(out_.text);
}

}  // namespace sente::internal
