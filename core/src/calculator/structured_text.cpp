#include "calculator/structured_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include <map>
#include <optional>
#include <string>

#include "calculator/cursor.h"
#include "calculator/literals.h"
#include "sente/notation.h"

namespace sente::internal {

PartialOrder parse_partial_order(std::string_view text) {
  Cursor in(text);
  std::map<std::string_view, std::size_t> numbers;
  const auto element = [&] {
    in.skip_spaces(true);
    std::string_view name = in.take_digits();
    if (name.empty() && !(name = in.word()).empty()) in.take(name);
    if (name.empty()) in.fail("expected the name of an element, as in \"a<b<d, a<c, e\"");
    in.skip_spaces(false);
    return numbers.try_emplace(name, numbers.size()).first->second;
  };
  PartialOrder order;
  for (in.skip_spaces(true); !in.at_end(); in.skip_spaces(true)) {
    for (std::size_t last = element(); in.peek() == '<' || in.peek() == '>';) {
      const bool rises = in.take("<") || !in.take(">");
      const std::size_t next = element();
      order.pairs.emplace_back(rises ? last : next, rises ? next : last);
      last = next;
    }
    if (!in.at_end() && !in.take(",") && !in.take(";") && !in.take("\n"))
      in.fail("expected '<', '>' or ','");
  }
  order.count = numbers.size();
  return order;
}

UptimalExpansion parse_uptimal(GameStore& store, std::string_view text) {
  Cursor in(text);
  const std::size_t point = in.text().find_first_not_of("-/0123456789");
  if (point == std::string_view::npos || in.text()[point] != '.') {
    in.fail("expected a number, a point and digits, as in \"0.21*\"");
  }
  const std::optional<Dyadic> number =
      point == 0 ? Dyadic() : parse_game(store, in.text().substr(0, point)).as_number();
  UptimalExpansion expansion{number.value_or(0)};
  if (in.sees("-0.") || in.sees("-."))
    in.fail(
        "the minus sign belongs to the number alone; write -uptimal(\"0.21\") for the negative");
  in.move_to(point + 1);
  while (absl::ascii_isdigit(in.peek()) || in.peek() == '(') {
    const bool is_long = in.take("(");
    const std::size_t start = in.offset();
    const std::size_t length = is_long ? in.text().find(')', start) - start : 1;
    if ((is_long && in.text().find(')', start) == std::string_view::npos) ||
        !absl::SimpleAtoi(std::string(in.text().substr(start, length)),
                          &expansion.digits.emplace_back())) {
      in.fail("expected a whole number and then ')'");
    }
    in.move_to(start + length + (is_long ? 1 : 0));
  }
  if (const std::optional<Game> star = read_star(in, store)) {
    expansion.nimber = star->as_number_up_star().value_or(NumberUpStar()).nimber;
  }
  if (!in.at_end()) in.fail("expected a digit or a nimber; a negative digit is written as (-1)");
  return expansion;
}

}  // namespace sente::internal
