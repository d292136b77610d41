#include "kits/tuple.h"

#include <algorithm>
#include <string>

#include "kits/scanner.h"
#include "sente/error.h"

namespace sente::internal {
namespace {

// Whether a number of up to three digits is followed by groups of exactly three, and nothing more.
// Between brackets, only a group that starts with a zero is taken for one.
bool has_thousands(Scanner scanner, bool is_bracketed) {
  const auto take_digits = [&] {
    return scanner.take_while([](char c) { return c >= '0' && c <= '9'; });
  };
  const std::size_t head = take_digits().size();
  const bool by_commas = scanner.rest().starts_with(',');
  std::size_t groups = 0;
  bool are_triples = head <= 3 && !is_bracketed;
  for (;; ++groups) {
    if (by_commas && !scanner.take(",")) break;
    if (!by_commas) scanner.skip_spaces();
    const std::string_view group = take_digits();
    if (group.empty()) break;
    if (group.size() > 1 && group[0] == '0') return true;
    are_triples = are_triples && group.size() == 3;
  }
  return groups > 0 && are_triples;
}

}  // namespace

std::optional<std::vector<std::uint64_t>> read_tuple(std::string_view text) {
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  const std::string closing = scanner.take("(")     ? ")"
                              : scanner.take("[")   ? "]"
                              : scanner.take("{")   ? "}"
                              : scanner.take("\\{") ? "\\}"
                                                    : "";
  const auto skip = [&] {
    closing.empty() ? scanner.skip_spaces() : scanner.skip_spaces_and_lines();
  };
  std::vector<std::uint64_t> numbers;
  std::optional<std::size_t> doubtful;
  bool starts_run = true;
  for (skip(); scanner.at_digit(); skip()) {
    if (starts_run && !doubtful && has_thousands(scanner, !closing.empty())) {
      doubtful = scanner.offset();
    }
    const std::optional<std::uint64_t> number = scanner.take_number();
    if (!number) {
      throw LimitError(LimitError::Kind::kSize,
                       "a number may be at most " + std::to_string(UINT64_MAX));
    }
    numbers.push_back(*number);
    skip();
    const bool comma = scanner.take(",");
    // Each run of numbers with one kind of mark between them is looked at from its start.
    Scanner ahead = scanner;
    ahead.take_number();
    starts_run = comma ? !scanner.at_digit() : ahead.take(",");
  }
  const bool is_closed = scanner.take(closing);
  if (!is_closed || !scanner.is_blank() || numbers.size() < (closing.empty() ? 2 : 1)) {
    return std::nullopt;
  }
  if (doubtful) {
    scanner.fail("this could be one number or several: write 1200 for one, and (1, 200) for two",
                 *doubtful);
  }
  return numbers;
}

}  // namespace sente::internal
