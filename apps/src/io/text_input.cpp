#include "io/text_input.h"

#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <string_view>
#include <system_error>

#include "io/interrupt.h"
#include "sente/error.h"

namespace sente::app {
namespace {

struct Mark {
  std::string_view bytes;
  const char* encoding;  // Null for UTF-8.
};
constexpr std::array<Mark, 3> kMarks{
    {{"\xef\xbb\xbf", nullptr}, {"\xff\xfe", "UTF-16LE"}, {"\xfe\xff", "UTF-16BE"}}};

[[noreturn]] void fail_to_read(const std::string& name) {
  const std::string cause = std::generic_category().message(errno);
  throw Error("cannot read " + name + ": " + cause);
}

}  // namespace

class TextInput::Converter {
 public:
  explicit Converter(const char* encoding) : state_(iconv_open("UTF-8", encoding)) {
    if (reinterpret_cast<std::intptr_t>(state_) == -1) {
      throw Error(std::string("this system cannot convert ") + encoding);
    }
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(state_); }

  // Moves the whole characters at the front of `bytes` to `text`. False if it met a bad one.
  bool convert(std::string& bytes, std::string& text) {
    std::string out(bytes.size() / 2 * 3 + 1, '\0');
    char* from = bytes.data();
    char* to = out.data();
    std::size_t left = bytes.size();
    std::size_t room = out.size();
    const bool valid = iconv(state_, &from, &left, &to, &room) != SIZE_MAX || errno == EINVAL;
    text.append(out.data(), to);
    bytes.erase(0, bytes.size() - left);
    return valid;
  }

 private:
  iconv_t state_;
};

// O_NONBLOCK keeps a named pipe from blocking here, where Ctrl-C is not heeded.
TextInput::TextInput(const std::string& path, std::size_t max_mib)
    : name_(path == "-" ? "standard input" : path),
      max_mib_(max_mib),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (descriptor_ < 0) fail_to_read(name_);
}

TextInput::~TextInput() { close(descriptor_); }

bool TextInput::read_bytes() {
  std::array<char, 1 << 16> block;
  while (!ended_) {
    check_interrupt();
    pollfd input{descriptor_, POLLIN, 0};
    if (poll(&input, 1, 100) <= 0) continue;
    const ssize_t count = read(descriptor_, block.data(), block.size());
    if (count > 0) {
      bytes_.append(block.data(), count);
      return true;
    }
    if (count < 0 && errno != EINTR && errno != EAGAIN) fail_to_read(name_);
    ended_ = count == 0;
  }
  // Ctrl-C also ends whatever fed the pipe, and half an input must not pass for a whole one.
  check_interrupt();
  return false;
}

void TextInput::read_mark() {
  for (const Mark& mark : kMarks) {
    while (bytes_.size() < mark.bytes.size() && mark.bytes.starts_with(bytes_) && read_bytes()) {
    }
    if (!bytes_.starts_with(mark.bytes)) continue;
    bytes_.erase(0, mark.bytes.size());
    if (mark.encoding != nullptr) converter_ = std::make_unique<Converter>(mark.encoding);
    return;
  }
}

bool TextInput::read_more() {
  text_.erase(0, taken_);
  taken_ = 0;
  if (text_.size() > max_mib_ << 20) {
    throw LimitError(LimitError::Kind::kSize,
                     name_ + ": more than " + std::to_string(max_mib_) +
                         " MiB of text, which is the most we read at once");
  }
  if (!started_) {
    started_ = true;
    read_mark();
  } else if (!read_bytes() && bytes_.empty()) {
    return false;
  }
  if (!converter_) {
    text_ += bytes_;
    bytes_.clear();
  } else if (!converter_->convert(bytes_, text_) || (ended_ && !bytes_.empty())) {
    throw InputError(name_ + ": this UTF-16 text is damaged");
  }
  return true;
}

std::string TextInput::read_all() {
  // Stopping at a zero byte refuses a binary file at once, whatever its size.
  for (std::size_t seen = 0; text_.find('\0', seen) == std::string::npos;) {
    seen = text_.size() - taken_;
    if (!read_more()) break;
  }
  std::string rest = text_.substr(taken_);
  taken_ = text_.size();
  std::string text;
  Converter("UTF-8").convert(rest, text);
  const std::size_t end = std::min(text.find('\0'), text.size());
  if (end < text.size() || !rest.empty()) {
    const auto line = std::ranges::count(std::string_view(text).substr(0, end), '\n') + 1;
    throw InputError(name_ + ": line " + std::to_string(line) +
                     " is not UTF-8 text; save the file as UTF-8");
  }
  return text;
}

bool TextInput::has_line(int milliseconds) {
  for (std::size_t seen = 0; !ended_ && text_.find('\n', taken_ + seen) == std::string::npos;) {
    seen = text_.size() - taken_;
    pollfd input{descriptor_, POLLIN, 0};
    if (poll(&input, 1, milliseconds) <= 0) return false;
    read_more();
  }
  return true;
}

std::optional<std::string> TextInput::read_line() {
  std::size_t end = text_.find('\n', taken_);
  while (end == std::string::npos) {
    const std::size_t seen = text_.size() - taken_;
    if (read_more()) {
      end = text_.find('\n', seen);
    } else if (text_.empty()) {
      return std::nullopt;
    } else {
      end = text_.size();
    }
  }
  std::string line = text_.substr(taken_, end - taken_);
  taken_ = std::min(end + 1, text_.size());
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool is_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) return true;
  std::string rest(text);
  std::string converted;
  return TextInput::Converter("UTF-8").convert(rest, converted) && rest.empty();
}

}  // namespace sente::app
