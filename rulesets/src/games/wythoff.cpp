#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "built_in.h"
#include "kits/scanner.h"
#include "sente/error.h"
#include "sente/heap.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

struct Wythoff {
  static constexpr bool kImpartial = true;
  static constexpr std::uint32_t kMaxHeap = 10'000'000;

  struct Position {
    std::uint32_t a;
    std::uint32_t b;
  };

  // The smallest come first, which keeps the recursion shallow.
  static void options(Position heaps, Player /*player*/, auto&& emit) {
    const auto [a, b] = heaps;
    for (std::uint32_t take = std::max(a, b); take >= 1; --take) {
      if (take <= a) emit(Position{a - take, b});
      if (take <= b) emit(Position{a, b - take});
      if (take <= a && take <= b) emit(Position{a - take, b - take});
    }
  }

  static Normal<Position> normalise(Position heaps) {
    return {{std::min(heaps.a, heaps.b), std::max(heaps.a, heaps.b)}};
  }

  static int complexity(Position heaps) { return static_cast<int>(heaps.a + heaps.b); }

  // Wythoff's theorem: the mover loses exactly if the lesser heap is the difference times the
  // golden ratio, rounded down. For x >= 1, x <= φd exactly if x(x - d) <= d².
  static std::optional<bool> is_zero(Position heaps) {
    const std::int64_t least = std::min(heaps.a, heaps.b);
    const std::int64_t gap = std::max(heaps.a, heaps.b) - least;
    return least * (least - gap) <= gap * gap && (least + 1) * (least + 1 - gap) > gap * gap;
  }

  static Position read(std::string_view text) {
    internal::Scanner scanner(text);
    const auto read_heap = [&] {
      scanner.skip_spaces_and_lines();
      if (scanner.take("-")) scanner.fail("a heap cannot be negative", scanner.offset() - 1);
      if (!scanner.at_digit()) {
        scanner.fail("expected two heaps, as in 3,5, but found " + scanner.next_quoted());
      }
      const std::uint64_t heap = scanner.take_number().value_or(UINT64_MAX);
      if (heap > kMaxHeap) {
        throw LimitError(LimitError::Kind::kSize,
                         "a heap holds at most " + std::to_string(kMaxHeap) + " tokens");
      }
      scanner.skip_spaces_and_lines();
      return static_cast<std::uint32_t>(heap);
    };
    scanner.skip_spaces_and_lines();
    const bool bracketed = scanner.take("(");
    const std::uint32_t a = read_heap();
    scanner.take(",");
    const std::uint32_t b = read_heap();
    if (bracketed && !scanner.take(")")) scanner.fail("expected ')' after the two heaps");
    scanner.skip_spaces_and_lines();
    if (!scanner.at_end()) scanner.fail("unexpected " + scanner.next_quoted() + " after two heaps");
    return {a, b};
  }

  static std::string print(Position heaps) {
    return std::to_string(heaps.a) + "," + std::to_string(heaps.b);
  }
  static std::uint32_t size(Position heaps) { return heaps.a + heaps.b; }
  static Diagram diagram(Position heaps) { return diagram_of_heaps({heaps.a, heaps.b}); }
  static Position generate(Random& random, int size) {
    const int a = random.between(0, size);
    return {static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(size - a)};
  }
};

}  // namespace

void add_wythoff(Catalogue& catalogue) {
  catalogue.add({.name = "wythoff",
                 .summary = "Take any number from one of two heaps, or the same from both",
                 .rules = "Either player takes one or more tokens from one of the two heaps, or "
                          "equally many from both. Whoever cannot move loses.",
                 .syntax = "The two heaps, as in 3,5 or (3,5), each at most 10000000.",
                 .example = "4,6"},
                make_ruleset("wythoff", Wythoff()));
}

}  // namespace sente::games
