#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace sente::app {

// A file or stdin as UTF-8 text without a byte order mark; UTF-16 is converted. Waiting for it
// obeys Ctrl-C. Throws Error if it cannot be read, and InputError if it is not text.
class TextInput {
 public:
  // "-" is stdin. A call that would return more than about `max_mib` throws LimitError.
  explicit TextInput(const std::string& path, std::size_t max_mib = 64);
  TextInput(const TextInput&) = delete;
  TextInput& operator=(const TextInput&) = delete;
  ~TextInput();

  // For messages.
  const std::string& name() const { return name_; }

  std::string read_all();
  // Without its LF or CRLF, as soon as it has come; empty at the end. Its bytes are not checked.
  std::optional<std::string> read_line();
  // Whether read_line would not have to wait. It waits about that long for more.
  bool has_line(int milliseconds = 0);

 private:
  class Converter;
  friend bool is_utf8(std::string_view text);

  bool read_bytes();
  void read_mark();
  bool read_more();

  std::string name_;
  std::size_t max_mib_;
  int descriptor_;
  bool started_ = false;
  bool ended_ = false;
  std::unique_ptr<Converter> converter_;  // Null for UTF-8.
  std::string bytes_;                     // Read, but not yet converted.
  std::string text_;
  std::size_t taken_ = 0;  // How much of text_ has been returned.
};

bool is_utf8(std::string_view text);

}  // namespace sente::app
