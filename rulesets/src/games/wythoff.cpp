#include <algorithm>
#include <climits>
#include <cstdint>
#include <numbers>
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
  static constexpr std::uint32_t kMaxHeap = 4'000'000'000;
  // Past this, a search for the winning move through all the moves would take a noticeable time.
  static constexpr std::uint32_t kLargeHeap = 1 << 16;

  struct Position {
    std::uint32_t a;
    std::uint32_t b;

    friend bool operator==(Position, Position) = default;
  };

  // The smallest come first, which keeps the recursion shallow. From large heaps, a winning move
  // comes before them all.
  static void options(Position heaps, Player /*player*/, auto&& emit) {
    const auto [a, b] = heaps;
    const Position first = std::max(a, b) > kLargeHeap ? winning_option(heaps) : heaps;
    if (first != heaps) emit(first);
    const auto emit_other = [&](Position option) {
      if (option != first) emit(option);
    };
    for (std::uint32_t take = std::max(a, b); take >= 1; --take) {
      if (take <= a) emit_other({a - take, b});
      if (take <= b) emit_other({a, b - take});
      if (take <= a && take <= b) emit_other({a - take, b - take});
    }
  }

  // The winning move that takes most from a heap, or `heaps` itself if there is none. The heaps of
  // a lost position are in the golden ratio, to within a token or two. So floating point proposes
  // a few moves, and is_zero decides.
  static Position winning_option(Position heaps) {
    const std::int64_t a = heaps.a;
    const std::int64_t b = heaps.b;
    Position best = heaps;
    std::int64_t most_taken = 0;
    const auto propose = [&](bool from_a, bool from_b, std::int64_t heap, double leave) {
      const std::int64_t near = heap - static_cast<std::int64_t>(leave);
      for (std::int64_t take = near - 2; take <= near + 2; ++take) {
        if (take <= most_taken || take > heap) continue;
        const Position option{static_cast<std::uint32_t>(from_a ? a - take : a),
                              static_cast<std::uint32_t>(from_b ? b - take : b)};
        if (!*is_zero(option)) continue;
        best = option;
        most_taken = take;
      }
    };
    using std::numbers::phi;
    for (const double ratio : {phi, 1 / phi}) propose(true, false, a, ratio * heaps.b);
    for (const double ratio : {phi, 1 / phi}) propose(false, true, b, ratio * heaps.a);
    propose(true, true, std::min(a, b), phi * static_cast<double>(std::max(a, b) - std::min(a, b)));
    return best;
  }

  static Normal<Position> normalise(Position heaps) {
    return {{std::min(heaps.a, heaps.b), std::max(heaps.a, heaps.b)}};
  }

  static int complexity(Position heaps) {
    return static_cast<int>(std::min<std::uint64_t>(size(heaps), INT_MAX / 64));
  }

  // Wythoff's theorem: the mover loses exactly if the lesser heap is the difference times the
  // golden ratio, rounded down. For x >= 1, x <= φd exactly if x(x - d) <= d².
  static std::optional<bool> is_zero(Position heaps) {
    const __int128_t least = std::min(heaps.a, heaps.b);
    const __int128_t gap = std::max(heaps.a, heaps.b) - least;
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
  static std::uint64_t size(Position heaps) { return std::uint64_t{heaps.a} + heaps.b; }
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
                 .syntax = "The two heaps, as in 3,5 or (3,5), each at most 4000000000.",
                 .example = "4,6"},
                make_ruleset("wythoff", Wythoff()));
}

}  // namespace sente::games
