// A position's number has a digit for each cell, the first cell's being the lowest.
#include "sente/internal/census/census.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>

#include "census/cell_maps.h"
#include "census/subset_values.h"
#include "sente/error.h"
#include "sente/internal/bits.h"
#include "sente/internal/game_access.h"
#include "sente/internal/hash.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

constexpr std::uint64_t kMostParts = 1024;
constexpr std::uint64_t kLeastInPart = 1 << 12;
constexpr int kSizeShift = Census::kMostPositionBits;

struct Mix {
  std::size_t operator()(std::uint64_t word) const { return mix(word); }
};

std::uint64_t count_positions(const Ruleset& ruleset, std::uint64_t rows, std::uint64_t columns) {
  const CellRules rules = RulesetAccess::rules(ruleset).cell_rules();
  if (rules.letters.empty()) {
    throw InputError("a census is of the positions inside a board, and " + ruleset.name() +
                     " has no board whose cells can be filled in every way");
  }
  if (rows == 0 || columns == 0) throw InputError("a board needs at least one row and one column");
  if (rows > 1 && rules.has_one_row) {
    throw InputError(ruleset.name() + " is played on one row, so give the board as 1x" +
                     std::to_string(columns));
  }
  constexpr std::uint64_t kMost = std::uint64_t{1} << Census::kMostPositionBits;
  std::uint64_t count = 1;
  for (std::uint64_t row = 0; row < rows; ++row) {
    for (std::uint64_t column = 0; column < columns; ++column) {
      if ((count *= rules.letters.size()) <= kMost) continue;
      throw LimitError(LimitError::Kind::kSize,
                       "the board is too large: a census takes at most 2^" +
                           std::to_string(Census::kMostPositionBits) + " positions");
    }
  }
  return count;
}

}  // namespace

class Census::Impl {
 public:
  Impl(GameStore& games, const Ruleset& ruleset, std::uint64_t rows, std::uint64_t columns,
       Route route)
      : total(count_positions(ruleset, rows, columns)),
        part_size(std::max(kLeastInPart, (total + kMostParts - 1) / kMostParts)),
        games_(games),
        ruleset_(ruleset),
        rows_(static_cast<int>(rows)),
        columns_(static_cast<int>(columns)) {
    const AnyRules& rules = RulesetAccess::rules(ruleset);
    const CellRules cell_rules = rules.cell_rules();
    letters_ = cell_rules.letters;
    maps = cell_maps(rows_, columns_, cell_rules);
    if (route == Route::kQuickest && rules.has_cell_options() &&
        SubsetValues::fits(rows_ * columns_, games.budget())) {
      subsets.emplace(GameAccess::arithmetic(games), rules, rows_, columns_, maps);
    }
  }

  std::vector<ValueCount> count(Solver& solver, std::uint64_t begin, std::uint64_t end) {
    absl::flat_hash_map<std::uint64_t, ValueCount, Mix> counts;
    const auto note = [&](std::uint64_t number, std::uint64_t size, int fixed, Value value) {
      const std::uint64_t images = fixed == 1 ? maps.size() + 1 : (maps.size() + 1) / fixed;
      counts[value.word()].add({value, 1, images, size << kSizeShift | number});
    };
    if (subsets) {
      subsets->for_each_class(
          begin, end, [&](std::uint64_t cells) { return solve(solver, cells).value(); },
          [&](std::uint64_t cells, int fixed, Value value) {
            note(cells, popcount(cells), fixed, value);
          });
    }
    for (std::uint64_t number = begin; !subsets && number < end; ++number) {
      poll(games_.budget());
      const std::vector<std::uint8_t> cells = digits(number);
      const int fixed = count_fixing(number, cells);
      if (const auto value = fixed > 0 ? solve(solver, number) : std::nullopt) {
        note(number, cells.size() - std::ranges::count(cells, 0), fixed, *value);
      }
    }
    std::vector<ValueCount> list;
    list.reserve(counts.size());
    for (const auto& [word, count] : counts) list.push_back(count);
    return list;
  }

  std::string text(std::uint64_t number) const {
    const std::vector<std::uint8_t> cells = digits(number);
    std::string rows;
    for (int row = rows_; row-- > 0;) {
      for (int column = 0; column < columns_; ++column) {
        rows += letters_[cells[row * columns_ + column]];
      }
      if (row > 0) rows += '|';
    }
    return rows;
  }

  const std::uint64_t total;
  const std::uint64_t part_size;
  std::vector<CellMap> maps;
  std::optional<SubsetValues> subsets;

 private:
  std::vector<std::uint8_t> digits(std::uint64_t number) const {
    std::vector<std::uint8_t> cells(static_cast<std::size_t>(rows_) * columns_);
    for (std::uint8_t& cell : cells) {
      cell = number % letters_.size();
      number /= letters_.size();
    }
    return cells;
  }

  // How many symmetries leave the position as it is; 0 if one gives it a lower number.
  int count_fixing(std::uint64_t number, const std::vector<std::uint8_t>& cells) const {
    int fixed = 1;
    for (const CellMap& map : maps) {
      std::uint64_t image = 0;
      for (std::size_t cell = cells.size(); cell-- > 0;) {
        image = image * letters_.size() + cells[map[cell]];
      }
      if (image < number) return 0;
      fixed += image == number ? 1 : 0;
    }
    return fixed;
  }

  // Nothing if the rules do not allow the position.
  std::optional<Value> solve(Solver& solver, std::uint64_t number) const {
    std::vector<Position> parts;
    try {
      parts = ruleset_.read(text(number));
    } catch (const InputError&) {
      return std::nullopt;
    }
    return GameAccess::value(solver.value(std::vector<Summand>(parts.begin(), parts.end())));
  }

  GameStore& games_;
  Ruleset ruleset_;
  int rows_;
  int columns_;
  std::string_view letters_;
};

Census::Census(GameStore& games, const Ruleset& ruleset, std::uint64_t rows, std::uint64_t columns,
               Route route)
    : impl_(std::make_unique<Impl>(games, ruleset, rows, columns, route)) {}

Census::~Census() = default;

int Census::symmetries() const { return static_cast<int>(impl_->maps.size()) + 1; }

std::uint64_t Census::parts() const {
  return (impl_->total + impl_->part_size - 1) / impl_->part_size;
}

std::vector<ValueCount> Census::count(Solver& solver, std::uint64_t part) {
  const std::uint64_t begin = part * impl_->part_size;
  return impl_->count(solver, begin, std::min(impl_->total, begin + impl_->part_size));
}

void Census::keep_journal() {
  if (impl_->subsets) impl_->subsets->keep_journal();
}

std::vector<NumberedValue> Census::read_journal() {
  return impl_->subsets ? impl_->subsets->read_journal() : std::vector<NumberedValue>();
}

void Census::assume(NumberedValue known) {
  if (impl_->subsets) impl_->subsets->remember(known.number, known.value, true);
}

std::string Census::position(std::uint64_t example) const {
  return impl_->text(example & ((std::uint64_t{1} << kSizeShift) - 1));
}

}  // namespace sente::internal
