#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sente::internal {

// Steps through the text of a position, as people type and save it.
class Scanner {
 public:
  // Skips a byte order mark.
  explicit Scanner(std::string_view text);

  std::size_t offset() const { return offset_; }
  bool at_end() const { return offset_ == text_.size(); }
  bool at_digit() const;

  // Steps over `token` if it comes next.
  bool take(std::string_view token);
  bool take_line_break();
  // Spaces, tabs and their Unicode kin.
  void skip_spaces();
  void skip_spaces_and_lines();
  // Reads the digits that come next. Nothing if they do not fit.
  std::optional<std::uint64_t> take_number();

  // What comes next, for a message.
  std::string next_quoted() const;
  [[noreturn]] void fail(const std::string& cause) const { fail(cause, offset_); }
  [[noreturn]] void fail(const std::string& cause, std::size_t offset) const;

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace sente::internal
