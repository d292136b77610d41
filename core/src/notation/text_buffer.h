#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sente/internal/charge.h"
#include "sente/notation.h"

namespace sente::internal {

// The offset of the first bracket that is nested more than kMaxNesting deep.
std::optional<std::size_t> too_deep_at(std::string_view text);

[[noreturn]] void refuse_long_text();
[[noreturn]] void refuse_deep_text();

// Text that is charged to the budget, and that drops whatever would take it past a length.
class TextBuffer {
 public:
  struct Span {
    std::size_t from;
    std::size_t to;
  };

  TextBuffer(Budget& budget, std::size_t max_bytes) : charge_(budget), max_bytes_(max_bytes) {}

  void put(std::string_view text);
  void repeat(Span span) { put(out_.text.substr(span.from, span.to - span.from)); }

  // Drops all that comes after.
  void cut_short() { out_.shortened = true; }

  std::size_t size() const { return out_.text.size(); }
  bool is_full() const { return out_.shortened; }

  ShortText take() { return std::move(out_); }
  // Throws LimitError if anything was dropped, or if the text is too deep to read back.
  std::string take_whole();

 private:
  Charge charge_;
  std::size_t charged_ = 0;
  std::size_t max_bytes_;
  ShortText out_;
};

}  // namespace sente::internal
