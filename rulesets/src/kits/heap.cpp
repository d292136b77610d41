#include "sente/heap.h"

#include "kits/scanner.h"
#include "kits/tuple.h"
#include "sente/error.h"
#include "sente/warning.h"

namespace sente {

Diagram diagram_of_heaps(const std::vector<std::uint64_t>& heaps) {
  constexpr std::uint64_t kMostShown = 40;
  Diagram diagram{.style = Diagram::Style::kTokens};
  double y = 0;
  for (const std::uint64_t heap : heaps) {
    if (heap == 0 || heap > kMostShown) diagram.sites.push_back({std::to_string(heap), '#', 0, y});
    for (std::uint64_t token = 0; heap <= kMostShown && token < heap; ++token) {
      diagram.sites.push_back({"", '.', static_cast<double>(token), y});
    }
    --y;
  }
  return diagram;
}

std::vector<HeapRules::Position> HeapRules::read(std::string_view text) {
  if (auto heaps = internal::read_tuple(text)) return *std::move(heaps);
  internal::Scanner scanner(text);
  std::vector<Position> heaps;
  scanner.skip_spaces_and_lines();
  for (;;) {
    const std::size_t start = scanner.offset();
    if (scanner.take("-") || scanner.take("−")) scanner.fail("a heap cannot be negative", start);
    if (!scanner.at_digit()) {
      scanner.fail("expected the size of a heap, as in 10 or 3+5+10, but found " +
                   scanner.next_quoted());
    }
    const auto heap = scanner.take_number();
    if (!heap) {
      throw LimitError(LimitError::Kind::kSize,
                       "a heap holds at most " + print(UINT64_MAX) + " tokens");
    }
    heaps.push_back(*heap);
    if (text[start] == '0' && scanner.offset() - start == 3) {
      warn("'" + std::string(text.substr(start, 3)) +
           "' is read as a heap of its own; write a large heap without spaces, as in 1000");
    }
    scanner.skip_spaces();
    const bool new_line = scanner.take_line_break();
    scanner.skip_spaces_and_lines();
    if (scanner.at_end()) return heaps;
    if (!scanner.take("+") && !new_line) {
      scanner.fail("expected '+' between heaps, but found " + scanner.next_quoted());
    }
    scanner.skip_spaces_and_lines();
  }
}

}  // namespace sente
