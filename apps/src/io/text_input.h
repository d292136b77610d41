#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/decoder.h"

namespace sente::app {

// The end of a message about a damaged line.
inline constexpr const char* kIsNotText =
    "is not UTF-8 text (or its UTF-16 text is damaged); save the file as UTF-8";

// A file or stdin as UTF-8 text. Waiting for it obeys Ctrl-C. Throws Error if it cannot be read,
// and InputError if it is not text.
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
  // Without its LF, CRLF or CR, as soon as it has come; empty at the end. It may be damaged.
  std::optional<std::string> read_line();
  // Whether read_line would not have to wait. It waits about that long for more.
  bool has_line(int milliseconds = 0);

  // Whether some of this text, which it has given, stands for bytes that were not text.
  bool is_damaged(std::string_view text) const {
    return decoder_.find_damage(text) != std::string_view::npos;
  }

 private:
  struct LineEnd {
    std::size_t length;
    std::size_t break_length;
  };

  // False once there is no more.
  bool read_more();
  // Nothing if more must be read to tell.
  std::optional<LineEnd> find_line_end();

  std::string name_;
  std::size_t max_mib_;
  int descriptor_;
  bool ended_ = false;
  Decoder decoder_;
  std::string text_;
  std::size_t taken_ = 0;     // How much of text_ has been returned.
  std::size_t searched_ = 0;  // How much after that has no line break.
};

}  // namespace sente::app
