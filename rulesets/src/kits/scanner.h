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
  explicit Scanner(std::string_view text) : text_(text) {}

  std::size_t offset() const { return offset_; }
  bool at_end() const { return offset_ == text_.size(); }
  bool at_digit() const;
  // Whether only spaces and line breaks are left.
  bool is_blank() const;
  std::string_view rest() const { return text_.substr(offset_); }

  // Steps over `token` if it comes next.
  bool take(std::string_view token);
  bool take_line_break();
  // The x of "3x4", or another way to write it.
  bool take_times_sign();
  // Up to the next line break, which it leaves.
  std::string_view take_line();
  // ASCII letters, digits and underscores.
  std::string_view take_name();
  // Spaces, tabs and their Unicode kin.
  void skip_spaces();
  void skip_spaces_and_lines();
  // Steps over the longest run of bytes that `accept` accepts.
  template <class Accept>
  std::string_view take_while(Accept accept) {
    const std::size_t start = offset_;
    while (!at_end() && accept(static_cast<unsigned char>(text_[offset_]))) ++offset_;
    return text_.substr(start, offset_ - start);
  }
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
