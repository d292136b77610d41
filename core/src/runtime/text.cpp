#include "sente/internal/text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "sente/error.h"

namespace sente {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

std::size_t count_characters(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  for (int step = 0; step < 3; ++step) {
    if (offset > 0 && offset < text.size() && continues_character(text[offset])) --offset;
  }
  return std::min(offset, text.size());
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const bool differ = absl::ascii_tolower(letter) != absl::ascii_tolower(b[j - 1]);
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (differ ? 1 : 0)});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

std::string point_at(const std::string& cause, std::string_view text, std::size_t offset) {
  constexpr std::size_t kContext = 36;
  offset = character_start(text, offset);
  const std::string_view head = text.substr(0, offset);
  const std::size_t line_start = head.rfind('\n') + 1;  // npos wraps round to 0.
  const std::size_t line_end = std::min(text.find_first_of("\r\n", offset), text.size());
  const std::size_t from = character_start(text, offset - std::min(offset - line_start, kContext));
  const std::size_t to =
      std::max(offset, character_start(text, std::min(line_end, offset + kContext)));

  std::string place = "column " + std::to_string(count_characters(head.substr(line_start)) + 1);
  if (text.find('\n') != std::string_view::npos) {
    place = "line " + std::to_string(std::ranges::count(head, '\n') + 1) + ", " + place;
  }
  const std::string lead = from > line_start ? "  ..." : "  ";
  std::string excerpt(text.substr(from, to - from));
  std::ranges::replace_if(excerpt, absl::ascii_iscntrl, ' ');
  return cause + " (" + place + ")\n" + lead + excerpt + (to < line_end ? "..." : "") + "\n" +
         std::string(lead.size() + count_characters(head.substr(from)), ' ') + "^";
}

}  // namespace

InputError::InputError(const std::string& cause, std::string_view text, std::size_t offset)
    : Error(point_at(cause, text, offset)), offset_(offset) {}

namespace internal {

std::string_view character_at(std::string_view text, std::size_t offset) {
  std::size_t length = 1;
  while (length < 4 && offset + length < text.size() &&
         continues_character(text[offset + length])) {
    ++length;
  }
  return text.substr(offset, length);
}

std::string quoted(std::string_view text) {
  const std::string_view shown = text.substr(0, character_start(text, 60));
  std::string out = "'";
  for (const char byte : shown) {
    out += absl::ascii_iscntrl(byte) ? absl::CHexEscape({&byte, 1}) : std::string(1, byte);
  }
  return out + (shown.size() < text.size() ? "...'" : "'");
}

std::string did_you_mean(std::string_view name, std::span<const std::string> candidates) {
  name = name.substr(0, 100);
  const std::string* nearest = nullptr;
  std::size_t least = name.size() / 2 + 1;
  for (const std::string& candidate : candidates) {
    const bool abbreviates = name.size() >= 3 && candidate.starts_with(name);
    const std::size_t distance = abbreviates ? 1 : edit_distance(name, candidate);
    if (distance < least) {
      least = distance;
      nearest = &candidate;
    }
  }
  return nearest != nullptr ? " (did you mean " + internal::quoted(*nearest) + "?)" : "";
}

}  // namespace internal
}  // namespace sente
