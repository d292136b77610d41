#include <absl/strings/ascii.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "io/layout.h"
#include "sente/error.h"
#include "sente/internal/text.h"
#include "table/sheet.h"

namespace sente::app {
namespace {

// A matrix is held until it is whole.
constexpr std::size_t kMostCells = 250000;
constexpr std::size_t kWidestInMatrix = 60;

class Matrix final : public Sheet {
 public:
  Matrix(const Format& format, std::size_t column) : format_(format), column_(column) {}

  std::string begin() override { return ""; }

  std::string add(const Entry& entry, std::vector<Cell> cells) override {
    // A line that is no position has been reported, and has no place.
    if (!entry.fault.empty()) return "";
    const auto [row, column] = place_in_matrix(entry.position);
    const std::string& first = owners_.try_emplace({row, column}, entry.position).first->second;
    if (first != entry.position && rows_[row][column].text != cells[column_].text) {
      throw InputError(internal::quoted(first) + " and " + internal::quoted(entry.position) +
                       " have the same place in a matrix; leave out --matrix");
    }
    columns_.insert(column);
    bytes_ += cells[column_].text.size();
    rows_[row][column] = std::move(cells[column_]);
    check_matrix_size(static_cast<double>(std::max(rows_.size() * columns_.size(), bytes_ >> 10)));
    return "";
  }

  std::string end() override {
    std::vector<Heading> headings{{"rows", 0}};
    for (const std::uint64_t column : columns_) headings.push_back({std::to_string(column), 0});
    std::vector<std::vector<Cell>> lines;
    for (auto& [row, cells] : rows_) {
      const std::string number = std::to_string(row);
      auto& line = lines.emplace_back(1, Cell{number, Cell::Kind::kWord, number});
      for (const std::uint64_t column : columns_) {
        line.push_back(cells.contains(column) ? std::move(cells[column])
                                              : Cell{"", Cell::Kind::kWord, "null"});
      }
      for (std::size_t i = 0; i < line.size(); ++i) {
        const std::size_t width = text_width(line[i].text);
        if (width <= kWidestInMatrix) headings[i].width = std::max(headings[i].width, width);
      }
    }
    std::string text = format_.head(headings);
    for (const std::vector<Cell>& line : lines) text += format_.row(headings, line);
    return text.append(format_.foot);
  }

 private:
  const Format& format_;
  std::size_t column_;
  std::map<std::uint64_t, std::map<std::uint64_t, Cell>> rows_;
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::string> owners_;
  std::set<std::uint64_t> columns_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::pair<std::uint64_t, std::uint64_t> place_in_matrix(const std::string& position,
                                                        bool allows_one_number) {
  std::vector<std::uint64_t> numbers;
  const char* end = position.data() + position.size();
  for (const char* at = position.data();
       (at = std::find_if(at, end, absl::ascii_isdigit)) != end;) {
    at = std::from_chars(at, end, numbers.emplace_back()).ptr;
  }
  if (numbers.size() == 1 && allows_one_number) return {0, numbers[0]};
  if (numbers.size() != 2) {
    throw InputError("a matrix needs positions with two numbers, such as 3x5, not " +
                     internal::quoted(position));
  }
  return {numbers[0], numbers[1]};
}

void check_matrix_size(double cells) {
  if (cells <= kMostCells) return;
  throw LimitError(LimitError::Kind::kSize,
                   "a matrix may have at most " + std::to_string(kMostCells) +
                       " cells, and as many KiB of text; leave out --matrix");
}

std::unique_ptr<Sheet> make_matrix(const Format& format, const std::vector<Heading>& asked) {
  const auto is_content = [](const Heading& heading) { return heading.name != "position"; };
  if (std::ranges::count_if(asked, is_content) != 1) {
    throw InputError("a matrix shows one column, as in --columns outcome");
  }
  return std::make_unique<Matrix>(format, std::ranges::find_if(asked, is_content) - asked.begin());
}

}  // namespace sente::app
