#include "io/text_input.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "io/interrupt.h"
#include "sente/error.h"

namespace sente::app {
namespace {

[[noreturn]] void fail_to_read(const std::string& name) {
  const std::string cause = std::generic_category().message(errno);
  throw Error("cannot read " + name + ": " + cause);
}

}  // namespace

// O_NONBLOCK keeps a named pipe from blocking here, where Ctrl-C is not heeded.
TextInput::TextInput(const std::string& path, std::size_t max_mib)
    : name_(path == "-" ? "standard input" : path),
      max_mib_(max_mib),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (descriptor_ < 0) fail_to_read(name_);
}

TextInput::~TextInput() { close(descriptor_); }

bool TextInput::read_more() {
  text_.erase(0, taken_);
  taken_ = 0;
  if (text_.size() > max_mib_ << 20) {
    throw LimitError(LimitError::Kind::kSize,
                     name_ + ": more than " + std::to_string(max_mib_) +
                         " MiB of text, which is the most we read at once");
  }
  std::array<char, 1 << 16> block;
  while (!ended_) {
    check_interrupt();
    pollfd input{descriptor_, POLLIN, 0};
    if (poll(&input, 1, 100) <= 0) continue;
    const ssize_t count = read(descriptor_, block.data(), block.size());
    if (count < 0 && errno != EINTR && errno != EAGAIN) fail_to_read(name_);
    if (count < 0) continue;
    ended_ = count == 0;
    text_ += decoder_.decode({block.data(), static_cast<std::size_t>(count)});
    if (!ended_) return true;
  }
  // Ctrl-C also ends whatever fed the pipe, and half an input must not pass for a whole one.
  check_interrupt();
  return false;
}

std::string TextInput::read_all() {
  // Stopping at a zero byte refuses a binary file at once, whatever its size.
  for (std::size_t seen = 0; text_.find('\0', seen) == std::string::npos;) {
    seen = text_.size() - taken_;
    if (!read_more()) break;
  }
  std::string text = text_.substr(taken_);
  taken_ = text_.size();
  const std::size_t end = std::min(text.find('\0'), decoder_.find_damage(text));
  if (end != std::string::npos) {
    const auto line = std::ranges::count(std::string_view(text).substr(0, end), '\n') + 1;
    throw InputError(name_ + ": line " + std::to_string(line) + " " + kIsNotText);
  }
  return text;
}

// A CR may be the first half of a CRLF, and Python on Windows often writes CRCRLF.
std::optional<TextInput::LineEnd> TextInput::find_line_end() {
  const std::string_view rest = std::string_view(text_).substr(taken_);
  searched_ = std::min(rest.find_first_of("\r\n", searched_), rest.size());
  const std::string_view after = rest.substr(searched_, 3);
  for (const std::string_view line_break : {"\n", "\r\n", "\r\r\n"}) {
    if (after.starts_with(line_break)) return LineEnd{searched_, line_break.size()};
    if (line_break.starts_with(after) && !ended_) return std::nullopt;
  }
  return LineEnd{searched_, std::min<std::size_t>(after.size(), 1)};
}

bool TextInput::has_line(int milliseconds) {
  while (!find_line_end()) {
    pollfd input{descriptor_, POLLIN, 0};
    if (poll(&input, 1, milliseconds) <= 0) return false;
    read_more();
  }
  return true;
}

std::optional<std::string> TextInput::read_line() {
  std::optional<LineEnd> end;
  while (!(end = find_line_end())) read_more();
  if (taken_ == text_.size()) return std::nullopt;
  std::string line = text_.substr(taken_, end->length);
  taken_ += end->length + end->break_length;
  searched_ = 0;
  return line;
}

}  // namespace sente::app
