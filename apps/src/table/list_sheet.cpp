#include <absl/strings/match.h>

#include <algorithm>

#include "table/sheet.h"

namespace sente::app {
namespace {

class List final : public Sheet {
 public:
  List(const Format& format, const std::vector<Heading>& asked, std::span<const Heading> input)
      : format_(format) {
    const auto position = std::ranges::find(asked, "position", &Heading::name);
    const auto add_input = [&] {
      for (std::size_t i = 0; i < input.size(); ++i) {
        // So a table of ours can be read back: what it had is worked out again.
        const auto same = std::ranges::find_if(asked, [&](const Heading& heading) {
          return absl::EqualsIgnoreCase(heading.name, input[i].name);
        });
        if (same == asked.end() && input[i].name != "position") {
          add_column(input[i], true, i);
        } else if (same == position && position != asked.end()) {
          add_column({"position", input[i].width}, false, position - asked.begin());
        }
      }
    };
    if (position == asked.end()) add_input();
    for (auto heading = asked.begin(); heading != asked.end(); ++heading) {
      heading == position ? add_input() : add_column(*heading, false, heading - asked.begin());
    }
  }

  std::string begin() override { return format_.head(headings_); }

  std::string add(const Entry& entry, std::vector<Cell> cells) override {
    std::vector<Cell> row;
    row.reserve(picks_.size());
    for (const auto [is_input, index] : picks_) {
      row.push_back(is_input ? entry.cells[index] : cells[index]);
    }
    if (entry.extras.empty()) return format_.row(headings_, row);
    std::vector<Heading> headings = headings_;
    for (const auto& [name, cell] : entry.extras) {
      if (std::ranges::count(headings, name, &Heading::name) > 0) continue;
      headings.push_back({name, 0});
      row.push_back(cell);
    }
    return format_.row(headings, row);
  }

  std::string end() override { return std::string(format_.foot); }

 private:
  struct Pick {
    bool is_input;
    std::size_t index;
  };

  void add_column(const Heading& heading, bool is_input, std::size_t index) {
    headings_.push_back(heading);
    picks_.push_back({is_input, index});
  }

  const Format& format_;
  std::vector<Heading> headings_;
  std::vector<Pick> picks_;
};

}  // namespace

std::unique_ptr<Sheet> make_list(const Format& format, const std::vector<Heading>& asked,
                                 std::span<const Heading> input) {
  return std::make_unique<List>(format, asked, input);
}

}  // namespace sente::app
