#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "io/text_input.h"
#include "sente/budget.h"
#include "table/entry.h"

namespace sente::app {

// The file of --input: a position on each line, or CSV, TSV or JSON Lines with a `position` column.
// Its first lines show which. It is read as it is needed.
class InputTable final : public Source {
 public:
  using Test = std::function<bool(const std::string&)>;

  // Throws InputError if the file as a whole is of no
  // use.
  InputTable(const std::string& path, const Budget& budget, const Test& is_position);

  const std::vector<Heading>& headings() const override { return headings_; }
  std::string place(const Entry& entry) const override {
    return name() + ", line " + std::to_string(entry.line);
  }
  bool is_ready() override { return !lines_.empty() || input_.has_line(); }
  std::optional<Entry> next() override;
  bool has_ended() const override { return ended_ && lines_.empty(); }
  std::optional<double> size() const override;

 private:
  struct Line {
    std::uint64_t number;
    std::string text;
  };

  const std::string& name() const { return input_.name(); }
  bool has_lines(std::size_t count);
  bool find_header();
  void name_columns(std::vector<std::string> names);
  std::vector<bool> used_columns();
  [[noreturn]] void refuse_width() const;
  [[noreturn]] void refuse_columns(const Line& line) const;
  void find_json_columns();
  void refuse_unless_list(const Test& is_position) const;
  std::optional<Entry> parse_front();
  void parse_json_line(const std::string& text, Entry& entry) const;
  bool parse_cells(std::string text, Entry& entry);

  TextInput input_;
  const Budget& budget_;
  std::optional<std::uintmax_t> file_bytes_;
  std::deque<Line> lines_;  // Read, but not yet parsed.
  std::uint64_t lines_read_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool ended_ = false;

  bool is_json_ = false;
  char separator_ = '\0';                // None for a single column.
  std::vector<std::string> header_;      // As the file has it.
  std::vector<std::size_t> sources_{0};  // Which cell of a line each heading takes.
  std::vector<Heading> headings_{{"position", 0}};
  std::map<std::string, std::size_t> json_columns_;  // The heading of each field.
  std::size_t position_ = 0;                         // Among the headings.
};

}  // namespace sente::app
