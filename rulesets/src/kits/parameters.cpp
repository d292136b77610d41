#include "kits/parameters.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <set>

#include "kits/scanner.h"
#include "sente/error.h"

namespace sente::internal {

namespace {

constexpr std::string_view kCodeDigits = "0123456789ABCDEF";

// It is 16 or more if the text does not go on with a digit.
std::size_t next_digit(std::string_view text, const Scanner& scanner) {
  return scanner.at_end() ? kCodeDigits.size()
                          : kCodeDigits.find(absl::ascii_toupper(text[scanner.offset()]));
}

std::size_t read_digits(std::string_view text, int base, Scanner& scanner, Code& code) {
  const std::size_t before = code.digits.size();
  for (std::size_t digit = next_digit(text, scanner); digit < kCodeDigits.size();
       digit = next_digit(text, scanner)) {
    if (static_cast<int>(digit) >= base) {
      scanner.fail("an octal code's digits are 0 to 7; 8 to F need 'hexadecimal:' before the code");
    }
    code.digits.push_back(static_cast<int>(digit));
    scanner.take(text.substr(scanner.offset(), 1));
  }
  return code.digits.size() - before;
}

void read_tail(std::string_view text, int base, Scanner& scanner, Code& code) {
  const std::size_t start = scanner.offset();
  if (scanner.take("...") || scanner.take("…")) {
    const std::size_t count = code.digits.size();
    if (count < 2 || (count > 2 && code.digits[count - 1] != code.digits[count - 2])) {
      scanner.fail("put the digits that repeat in parentheses, as in 0.1(23)", start);
    }
    code.repeating = 1;
  } else if (scanner.take("(") || scanner.take("[")) {
    code.repeating = read_digits(text, base, scanner, code);
    if (code.repeating == 0 || !scanner.take(text[start] == '(' ? ")" : "]")) {
      scanner.fail("expected the digits that repeat and a closing bracket, as in 4.(3)");
    }
  }
}

// One game gets one name, so 0.3(33) becomes 0.(3), and 0.70(0) becomes 0.7.
void shorten(Code& code) {
  std::vector<int>& digits = code.digits;
  const std::size_t tail = digits.size() - code.repeating;
  for (std::size_t length = 1; length < code.repeating; ++length) {
    const auto first = digits.begin() + static_cast<std::ptrdiff_t>(tail);
    if (code.repeating % length == 0 &&
        std::equal(first + static_cast<std::ptrdiff_t>(length), digits.end(), first)) {
      digits.resize(tail + length);
      code.repeating = length;
    }
  }
  if (code.repeating == 1 && digits.back() == 0) code.repeating = 0;
  while (digits.size() > std::max<std::size_t>(code.repeating, 1) + 1 &&
         digits.back() == (code.repeating == 0 ? 0 : digits[digits.size() - 1 - code.repeating])) {
    digits.pop_back();
  }
}

}  // namespace

Code read_code(std::string_view text, int base) {
  constexpr std::size_t kMostDigits = 1000;
  const bool is_octal = base == 8;
  const std::string kind = is_octal ? "an octal code" : "a hexadecimal code";
  const std::string example = is_octal ? "octal:0.07" : "hexadecimal:0.28";
  if (text.empty()) {
    throw InputError(example.substr(0, example.find(':')) + " needs a code, as in " + example);
  }
  Scanner scanner(text);
  Code code{{0}};
  if (const std::size_t first = next_digit(text, scanner);
      first % 4 == 0 && first < static_cast<std::size_t>(base)) {
    code.digits[0] = static_cast<int>(first);
    scanner.take(text.substr(0, 1));
  }
  if (!scanner.take(".") && !scanner.take("·")) {
    scanner.fail(kind + " starts with " + (is_octal ? "'0.' or '4.'" : "'0.', '4.', '8.' or 'C.'") +
                 ", as in " + example);
  }
  read_digits(text, base, scanner, code);
  read_tail(text, base, scanner, code);
  if (!scanner.at_end()) {
    scanner.fail(code.repeating > 0 ? "a code ends with the digits that repeat"
                                    : kind + "'s digits are 0 to " + kCodeDigits[base - 1]);
  }
  if (code.digits.size() == 1) {
    scanner.fail(kind + " needs digits after its point, as in " + (is_octal ? "0.07" : "0.28"));
  }
  shorten(code);
  if (code.digits.size() > kMostDigits) {
    throw LimitError(LimitError::Kind::kSize,
                     kind + " may have at most " + std::to_string(kMostDigits) + " digits");
  }
  return code;
}

std::string print_code(const Code& code) {
  std::string text;
  for (std::size_t place = 0; place < code.digits.size(); ++place) {
    if (place + code.repeating == code.digits.size()) text += '(';
    text += kCodeDigits[code.digits[place]];
    if (place == 0) text += '.';
  }
  return code.repeating > 0 ? text + ')' : text;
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
