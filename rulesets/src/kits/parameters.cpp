#include "kits/parameters.h"

#include <set>

#include "kits/scanner.h"
#include "sente/error.h"

namespace sente::internal {

std::vector<int> read_octal_code(std::string_view text) {
  constexpr std::size_t kMostDigits = 1000;
  if (text.empty()) throw InputError("octal needs a code, as in octal:0.07");
  Scanner scanner(text);
  std::vector<int> digits{scanner.take("4") ? 4 : 0};
  if (digits[0] == 0) scanner.take("0");
  if (!scanner.take(".") && !scanner.take("·")) {
    scanner.fail("an octal code starts with '0.' or '4.', as in octal:0.07");
  }
  for (std::size_t at = scanner.offset(); at < text.size(); ++at) {
    if (text[at] < '0' || text[at] > '7') scanner.fail("an octal code's digits are 0 to 7", at);
    digits.push_back(text[at] - '0');
  }
  if (digits.size() == 1) scanner.fail("an octal code needs digits after its point, as in 0.07");
  while (digits.size() > 2 && digits.back() == 0) digits.pop_back();
  if (digits.size() > kMostDigits) {
    throw LimitError(LimitError::Kind::kSize,
                     "an octal code may have at most " + std::to_string(kMostDigits) + " digits");
  }
  return digits;
}

std::vector<std::uint64_t> read_subtraction_set(std::string_view text, std::size_t begin,
                                                std::size_t end, std::string_view example) {
  constexpr std::uint64_t kMostTaken = 1'000'000;
  if (begin == end) throw InputError("a set of numbers is missing, as in " + std::string(example));
  Scanner scanner(text.substr(0, end));
  scanner.take(text.substr(0, begin));
  const auto read_number = [&] {
    scanner.skip_spaces();
    const std::size_t start = scanner.offset();
    if (!scanner.at_digit()) {
      scanner.fail("expected a positive number, as in " + std::string(example) + ", but found " +
                   scanner.next_quoted());
    }
    const std::uint64_t number = scanner.take_number().value_or(UINT64_MAX);
    if (number == 0) scanner.fail("a move must take at least 1 token, or play never ends", start);
    if (number > kMostTaken) {
      throw LimitError(LimitError::Kind::kSize,
                       "a move may take at most " + std::to_string(kMostTaken) + " tokens");
    }
    scanner.skip_spaces();
    return number;
  };
  const bool braced = scanner.take("{");
  std::set<std::uint64_t> set;
  do {
    const std::size_t start = scanner.offset();
    const std::uint64_t first = read_number();
    const std::uint64_t last = scanner.take("..") ? read_number() : first;
    if (last < first) scanner.fail("a range must not count down", start);
    for (std::uint64_t take = first; take <= last; ++take) set.insert(set.end(), take);
  } while (scanner.take(","));
  if ((braced && !scanner.take("}")) || !scanner.at_end()) {
    scanner.fail("expected ',' between numbers, but found " + scanner.next_quoted());
  }
  return {set.begin(), set.end()};
}

std::string print_set(const std::vector<std::uint64_t>& set) {
  constexpr std::size_t kLongRun = 10;
  std::string text;
  for (std::size_t i = 0; i < set.size(); ++i) {
    std::size_t last = i;
    while (last + 1 < set.size() && set[last + 1] == set[last] + 1) ++last;
    text += (i > 0 ? "," : "") + std::to_string(set[i]);
    if (last - i >= kLongRun) text += ".." + std::to_string(set[i = last]);
  }
  return text;
}

}  // namespace sente::internal
