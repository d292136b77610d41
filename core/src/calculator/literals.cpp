#include "calculator/literals.h"

#include <absl/strings/ascii.h>

#include <bit>
#include <charconv>
#include <cstdint>
#include <string>

#include "calculator/respelling.h"
#include "notation/uptimals.h"

namespace sente::internal {
namespace {

// Empty unless all of `digits` is a whole number of at most `limit`.
std::optional<std::uint64_t> small_integer(std::string_view digits, std::uint64_t limit) {
  std::uint64_t n = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), n);
  if (error != std::errc() || end != digits.end() || n > limit) return std::nullopt;
  return n;
}

std::string_view take_decimal(Cursor& in) {
  const std::size_t start = in.offset();
  in.take_digits();
  if (absl::ascii_isdigit(in.peek(1)) && in.take(".")) in.take_digits();
  return in.text().substr(start, in.offset() - start);
}

std::uint64_t read_count(Cursor& in, std::uint64_t limit, const std::string& what) {
  const std::size_t start = in.offset();
  const std::string_view digits = in.take_digits();
  const std::optional<std::uint64_t> count = digits.empty() ? 1 : small_integer(digits, limit);
  if (!count) in.fail(what + " can be at most " + std::to_string(limit), start);
  return *count;
}

// Whether "<n>" or "[n]" comes next. "^<2" alone is a comparison.
bool sees_order(const Cursor& in) {
  std::size_t end = 1;
  while (absl::ascii_isdigit(in.peek(end))) ++end;
  return end > 1 &&
         ((in.peek() == '<' && in.peek(end) == '>') || (in.peek() == '[' && in.peek(end) == ']'));
}

Game read_ordered_up(Cursor& in, GameStore& store) {
  const bool nth = in.take("<");
  if (!nth) in.take("[");
  const std::size_t start = in.offset();
  const std::uint64_t order = read_count(in, kMaxUptimalOrder, "the order of an up");
  if (order == 0) in.fail("the order of an up is at least 1", start);
  in.take(nth ? ">" : "]");
  return nth ? up_nth(store, order) : up_sum(store, order);
}

// The rest of ½, or of the mixed number 2½.
Answer read_stack(Cursor& in, GameStore& store, std::string_view whole) {
  const std::size_t start = in.offset();
  const std::string_view above = in.take_digits();
  const std::string_view below = in.take(kStackBar) ? in.take_digits() : "";
  if (above.empty() || below.empty()) in.fail("expected a fraction", start);
  const Surreal divisor = Surreal::from_decimal(below);
  if (divisor.sign() == 0) in.fail("division by zero", start);
  return {store, Surreal::from_decimal(whole.empty() ? "0" : whole) +
                     Surreal::from_decimal(above) / divisor};
}

}  // namespace

bool is_downs(std::string_view word) {
  return word.starts_with('v') &&
         word.find_first_not_of("0123456789", word.find_first_not_of('v')) ==
             std::string_view::npos;
}

bool sees_numeral(const Cursor& in) {
  return absl::ascii_isdigit(in.peek(in.peek() == '.' ? 1 : 0)) || in.sees(kStack);
}

Answer read_numeral(Cursor& in, GameStore& store, bool may_be_fraction) {
  const std::string_view above = take_decimal(in);
  const std::size_t slash = in.offset();
  if (in.take(kStack)) return read_stack(in, store, above);
  const bool is_fraction = may_be_fraction && absl::ascii_isdigit(in.peek(1)) && in.take("/");
  std::string_view below = is_fraction ? take_decimal(in) : "1";
  // In 5/2^{6}, the power binds first.
  if (in.sees(kPowerSign)) {
    in.move_to(slash);
    below = "1";
  }
  const std::optional<std::uint64_t> numerator = small_integer(above, INT64_MAX);
  const std::optional<std::uint64_t> denominator = small_integer(below, UINT64_MAX);
  if (numerator && denominator && std::has_single_bit(*denominator)) {
    return Answer(
        store.number({static_cast<std::int64_t>(*numerator), std::countr_zero(*denominator)}));
  }
  const Surreal divisor = Surreal::from_decimal(below);
  if (divisor.sign() == 0) in.fail("division by zero", slash);
  return {store, Surreal::from_decimal(above) / divisor};
}

std::optional<Game> read_ups(Cursor& in, GameStore& store) {
  const bool up = in.peek() == '^';
  if (!up && !is_downs(in.word())) return std::nullopt;
  std::uint64_t count = 0;
  while (in.take(up ? "^" : "v")) ++count;
  if (count == 1 && sees_order(in)) {
    const Game game = read_ordered_up(in, store);
    return up ? game : -game;
  }
  if (count == 1) count = read_count(in, INT64_MAX, "a count of ups or downs");
  return store.number_up_star({0, static_cast<std::int64_t>(count) * (up ? 1 : -1), 0});
}

std::optional<Game> read_star(Cursor& in, GameStore& store) {
  if (!in.take("*")) return std::nullopt;
  return store.nimber(read_count(in, UINT64_MAX, "a nimber"));
}

}  // namespace sente::internal
