#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sente::internal {

// A cursor over a line that has been respelt (respelling.h).
// Offsets are into that spelling; errors point into the line as it was typed.
class Cursor {
 public:
  explicit Cursor(std::string_view typed);

  std::string_view text() const { return text_; }
  std::size_t offset() const { return offset_; }
  void move_to(std::size_t offset) { offset_ = offset; }
  bool at_end() const { return offset_ == text_.size(); }
  // Zero past the end.
  char peek(std::size_t ahead = 0) const {
    return offset_ + ahead < text_.size() ? text_[offset_ + ahead] : '\0';
  }
  bool sees(std::string_view symbol) const { return text().substr(offset_).starts_with(symbol); }
  // Whether the up or down that comes next was typed as an arrow.
  bool sees_arrow() const;
  bool take(std::string_view symbol);
  std::string_view take_digits();
  // The name that starts here, if any.
  std::string_view word() const;
  // Skips comments too.
  void skip_spaces(bool across_lines);

  [[noreturn]] void fail(const std::string& cause, std::size_t offset) const;
  [[noreturn]] void fail(const std::string& cause) const { fail(cause, offset_); }

 private:
  std::string_view typed_;
  std::string text_;
  std::vector<std::size_t> arrows_;
  std::size_t offset_ = 0;
};

}  // namespace sente::internal
