#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "built_in.h"
#include "kits/tuple.h"
#include "sente/error.h"
#include "sente/make_ruleset.h"
#include "sente/rows.h"
#include "sente/warning.h"

namespace sente::games {
namespace {

struct Chomp {
  static constexpr bool kImpartial = true;
  static constexpr std::size_t kMaxSteps = 128;

  // The outline of the bar from its top left to its bottom right, lowest bit first: 0 is a step to
  // the right, and 1 a step down. It starts with a 0 and ends with a 1.
  using Position = __uint128_t;

  // A cell is a step right and a later step down. Its bite puts the steps down between them first.
  static void options(Position bar, Player /*player*/, auto&& emit) {
    const int steps = length(bar);
    for (int right = 0; right < steps; ++right) {
      if (goes_down(bar, right)) continue;
      Position bitten = bar;
      for (int down = right + 1, sorted = right; down < steps; ++down) {
        if (!goes_down(bar, down)) continue;
        bitten ^= Position{1} << down | Position{1} << sorted++;
        if (right == 0 && down == steps - 1) break;  // The poison.
        emit(right == 0 ? bitten >> sorted : bitten);
      }
    }
  }

  static Normal<Position> normalise(Position bar) {
    Position transposed = 0;
    for (Position rest = bar; rest != 0; rest >>= 1) transposed = transposed << 1 | (~rest & 1);
    return {std::min(bar, transposed)};
  }

  static Position read(std::string_view text) {
    const auto lengths = internal::read_tuple(text);
    const Rows rows =
        lengths ? rows_of_partition(*lengths) : read_rows(text, {".#", kMaxSteps * kMaxSteps});
    Position bar = 0;
    std::size_t above = 0;
    std::size_t height = 0;
    for (const std::string& row : rows) {
      const std::size_t cells = std::min(row.find('#'), row.size());
      if (cells < above || row.find('.', cells) != std::string::npos) {
        throw InputError("row " + std::to_string(&row - rows.data() + 1) +
                         " has a gap: a bar is bitten from the top right");
      }
      if (cells == 0) continue;
      if (cells + height >= kMaxSteps) {
        throw LimitError(LimitError::Kind::kSize,
                         "the bar is too large: rows plus columns may be at most 128");
      }
      bar |= Position{1} << (cells + height++);
      above = cells;
    }
    if (bar == 0) throw InputError("the bar must have its poisoned cell, at the bottom left");
    return bar;
  }
  static std::string print(Position bar) { return print_rows(rows_of(bar)); }
  static std::string draw(Position bar) { return draw_rows(rows_of(bar)); }
  static Diagram diagram(Position bar) { return diagram_of_rows(rows_of(bar)); }

  static std::string name_move(Position from, std::span<const Position> to) {
    const auto [row, column] = picked_cell(from, to.front());
    return cell_name(row, column);
  }
  static MoveGeometry move_geometry(Position from, std::span<const Position> to,
                                    Player /*player*/) {
    const auto [row, column] = picked_cell(from, to.front());
    const int site = row * row_lengths(from).front() + column;
    return {{{static_cast<std::size_t>(site), MoveGeometry::Role::kPicked}}};
  }
  static int size(Position bar) {
    int cells = 0;
    for (int rights = 0; bar != 0; bar >>= 1) (bar & 1) != 0 ? cells += rights : ++rights;
    return cells;
  }
  static int complexity(Position bar) { return 2 * (size(bar) - 1); }
  static Position generate(Random& random, int size) {
    const int steps = 2 + size / 2;
    return (random.next() % (std::uint64_t{1} << (steps - 2))) << 1 | Position{1} << (steps - 1);
  }

 private:
  static bool goes_down(Position bar, int step) { return (bar >> step & 1) != 0; }
  static int length(Position bar) {
    int steps = 0;
    for (; bar != 0; bar >>= 1) ++steps;
    return steps;
  }
  // Its row and its column.
  static std::pair<int, int> picked_cell(Position from, Position to) {
    const std::vector<int> before = row_lengths(from);
    std::vector<int> after = row_lengths(to);
    after.resize(before.size());
    const auto bitten = std::ranges::mismatch(after, before).in1;
    return {static_cast<int>(bitten - after.begin()), *bitten};
  }
  // A row that is too long is cut to a length that is still refused.
  static Rows rows_of_partition(const std::vector<std::uint64_t>& lengths) {
    if (!std::ranges::is_sorted(lengths, std::greater())) {
      throw InputError("give the lengths of the rows from the longest down, as in (5,5,3)");
    }
    if (lengths.size() == 2) {
      warn("the two numbers are read as the lengths of two rows; for rows by columns, write " +
           print_size({lengths[0], lengths[1]}));
    }
    Rows rows;
    for (const std::uint64_t cells : lengths) rows.emplace_back(std::min(cells, kMaxSteps), '.');
    std::ranges::reverse(rows);
    return rows;
  }
  // From the bottom.
  static std::vector<int> row_lengths(Position bar) {
    std::vector<int> lengths;
    for (int step = 0; step < length(bar); ++step) {
      if (goes_down(bar, step)) lengths.push_back(step - static_cast<int>(lengths.size()));
    }
    return {lengths.rbegin(), lengths.rend()};
  }
  static Rows rows_of(Position bar) {
    const std::vector<int> lengths = row_lengths(bar);
    Rows rows;
    for (const int cells : lengths) {
      rows.insert(rows.begin(), std::string(cells, '.') + std::string(lengths[0] - cells, '#'));
    }
    return rows;
  }
};

}  // namespace

void add_chomp(Catalogue& catalogue) {
  catalogue.add({.name = "chomp",
                 .summary = "Bite a corner off a chocolate bar, and leave the poisoned cell",
                 .rules = "Either player picks a cell, and eats it with all the cells that are "
                          "neither below it nor to its left. The bottom left cell, a1, is poisoned "
                          "and may not be picked. Whoever cannot move loses.",
                 .syntax = "RxC for R rows by C columns; or the rows, top first, joined by | or "
                           "newlines, with . for a cell and # for one that has been eaten; or the "
                           "lengths of the rows, longest first, as in (5,5,3). Rows plus columns "
                           "may be at most 128.",
                 .example = "3x5"},
                make_ruleset("chomp", Chomp()));
}

}  // namespace sente::games
