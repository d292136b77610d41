#include "io/layout.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <utility>

namespace sente::app {

std::size_t text_width(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

std::string padded(std::string text, std::size_t width) {
  text.append(width - std::min(width, text_width(text)), ' ');
  return text;
}

std::string wrapped(const std::string& text, const std::string& indent) {
  constexpr std::size_t kWidth = 79;
  std::string lines;
  std::string line;
  for (const auto word : absl::StrSplit(text, absl::ByAnyChar(" \n"), absl::SkipEmpty())) {
    if (!line.empty() && text_width(line) + 1 + word.size() > kWidth) {
      lines += std::exchange(line, "") + "\n";
    }
    line += (line.empty() ? indent : " ") + std::string(word);
  }
  return lines + line + "\n";
}

}  // namespace sente::app
