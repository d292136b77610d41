#include "cli/numbers.h"

#include <absl/strings/numbers.h>

#include <algorithm>
#include <cmath>

#include "sente/internal/text.h"

namespace sente::app {
namespace {

std::optional<std::uint64_t> whole_number(std::string text) {
  // Only a mark between groups of three digits is taken for a separator.
  for (std::size_t end = text.size(); end > 4 && (text[end - 4] == ',' || text[end - 4] == '_');
       end -= 4) {
    text.erase(end - 4, 1);
  }
  const std::size_t mark = std::min(text.find('e'), text.size());
  std::uint64_t number = 0;
  unsigned power = 0;
  if (!absl::SimpleAtoi(text.substr(0, mark), &number) ||
      (mark < text.size() && !absl::SimpleAtoi(text.substr(mark + 1), &power))) {
    return std::nullopt;
  }
  for (; power > 0 && number != 0; --power) {
    if (__builtin_mul_overflow(number, 10, &number)) return std::nullopt;
  }
  return number;
}

}  // namespace

std::optional<std::uint64_t> read_count(const Arguments& arguments, const std::string& flag,
                                        std::uint64_t least, std::uint64_t most) {
  const auto text = arguments.value(flag);
  if (!text) return std::nullopt;
  const auto number = whole_number(*text);
  if (number && *number >= least && *number <= most) return number;
  throw InputError(flag + " takes a whole number from " + std::to_string(least) + " to " +
                   std::to_string(most) + ", not " + internal::quoted(*text));
}

std::optional<double> read_seconds(const Arguments& arguments, const std::string& flag) {
  const auto text = arguments.value(flag);
  double seconds = 0;
  if (!text) return std::nullopt;
  if (absl::SimpleAtod(*text, &seconds) && std::isfinite(seconds) && seconds > 0) return seconds;
  throw InputError(flag + " takes a positive number of seconds, not " + internal::quoted(*text));
}

}  // namespace sente::app
