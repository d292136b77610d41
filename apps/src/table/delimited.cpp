#include "table/delimited.h"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>

namespace sente::app {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::size_t closing_quote(std::string_view text, std::size_t opening) {
  std::size_t at = text.find('"', opening + 1);
  while (at != kNowhere && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  return at;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  // The last is a byte order mark, which joining two files leaves in the middle.
  constexpr std::array<std::string_view, 7> kSpaces{" ",      "\t",     "\x1a",  "\u00a0",
                                                    "\u200b", "\u202f", "\ufeff"};
  for (std::size_t before = kNowhere; text.size() != before;) {
    before = text.size();
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

SplitLine split_line(std::string_view text, char separator) {
  SplitLine line;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    const std::string_view plain = trimmed(text.substr(start, end - start));
    line.cells.emplace_back(plain);
    if (!plain.starts_with('"')) continue;
    const std::size_t opening = plain.data() - text.data();
    const std::size_t closing = closing_quote(text, opening);
    if (closing == kNowhere) {
      line.is_open = true;
      break;
    }
    const std::size_t after = std::min(text.find(separator, closing), text.size());
    if (!trimmed(text.substr(closing + 1, after - closing - 1)).empty()) {
      line.has_stray_quote = true;
      continue;
    }
    line.cells.back() = absl::StrReplaceAll(
        std::string(text.substr(opening + 1, closing - opening - 1)), {{"\"\"", "\""}});
    end = after;
  }
  return line;
}

}  // namespace sente::app
