#include "table/format.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <vector>

#include "cli/command.h"
#include "io/escape.h"
#include "io/json.h"
#include "io/layout.h"

namespace sente::app {
namespace {

using Headings = std::span<const Heading>;
using Cells = std::span<const Cell>;

std::string join(Cells cells, const char* separator, std::string (*write)(const Cell&)) {
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i) text += (i > 0 ? separator : "") + write(cells[i]);
  return text;
}

// The names of the columns, written as a row.
template <auto row>
std::string names(Headings headings) {
  std::vector<Cell> cells;
  for (const auto& [name, width] : headings) {
    const bool is_plain = std::ranges::all_of(
        name, [](char letter) { return absl::ascii_islower(letter) || letter == '_'; });
    cells.push_back({name, is_plain ? Cell::Kind::kWord : Cell::Kind::kForeign});
  }
  return row(headings, cells);
}

std::string text_row(Headings headings, Cells cells) {
  std::string text;
  std::size_t column = 0;
  std::size_t width = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::size_t gap = i > 0 ? std::max(column, width + 2) - width : 0;
    text.append(gap, ' ').append(on_one_line(cells[i].text));
    width += gap + text_width(cells[i].text);
    column += std::max(headings[i].width, text_width(headings[i].name)) + 2;
  }
  return text.erase(text.find_last_not_of(' ') + 1) + "\n";
}

std::string in_quotes(const std::string& text) {
  return '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"';
}

std::string csv_cell(const Cell& cell) {
  // A '#' would start a comment for some readers, and a ';' or a tab a new cell for others.
  const std::string& text = cell.text;
  const char* marks = cell.kind == Cell::Kind::kForeign ? ",\"\r\n#\t;" : ",\"\r\n#";
  const bool is_plain = text.find_first_of(marks) == std::string::npos && !text.starts_with(' ') &&
                        !text.ends_with(' ');
  return is_plain ? text : in_quotes(text);
}

std::string csv_row(Headings /*headings*/, Cells cells) {
  const std::string text = join(cells, ",", csv_cell);
  return (text.empty() ? "\"\"" : text) + "\n";  // Readers skip an empty line.
}

// Quotes do not keep a spreadsheet from making a date of 1/2 or a formula of +-1. An apostrophe
// does.
std::string spreadsheet_row(Headings headings, Cells cells) {
  std::vector<Cell> guarded(cells.begin(), cells.end());
  for (Cell& cell : guarded) {
    constexpr std::size_t kExactDigits = 15;
    const bool is_safe = cell.kind == Cell::Kind::kWord &&
                         (cell.text.size() <= kExactDigits || !absl::ascii_isdigit(cell.text[0]));
    if (!is_safe && !cell.text.empty()) cell.text.insert(0, 1, '\'');
  }
  return csv_row(headings, guarded);
}

// The byte order mark tells Excel that it is UTF-8.
std::string spreadsheet_head(Headings headings) {
  return "\ufeff" + names<spreadsheet_row>(headings);
}

std::string tsv_cell(const Cell& cell) {
  const bool is_plain =
      cell.text.find_first_of("\t\r\n") == std::string::npos && !cell.text.starts_with('"');
  return is_plain ? cell.text : in_quotes(cell.text);
}

std::string tsv_row(Headings /*headings*/, Cells cells) {
  return join(cells, "\t", tsv_cell) + "\n";
}

std::string jsonl_head(Headings /*headings*/) { return ""; }

std::string jsonl_row(Headings headings, Cells cells) {
  std::string text = "{";
  for (std::size_t i = 0; i < cells.size(); ++i) {
    text += (i > 0 ? "," : "") + json_text(headings[i].name) + ":" +
            (cells[i].json.empty() ? json_text(cells[i].text) : cells[i].json);
  }
  return text + "}\n";
}

std::string markdown_cell(const Cell& cell) {
  if (cell.kind == Cell::Kind::kWord || cell.text.empty()) return cell.text;
  if (cell.kind == Cell::Kind::kFormula) {
    return "$" + absl::StrReplaceAll(cell.text, {{"\\|", "\\Vert "}, {"|", "\\vert "}}) + "$";
  }
  if (cell.kind == Cell::Kind::kForeign) {
    std::string text;
    for (const char letter : on_one_line(cell.text)) {
      if (std::string_view("\\`*_[]<>|&~$").find(letter) != std::string_view::npos) text += '\\';
      text += letter;
    }
    return text;
  }
  std::string fence = "`";
  while (cell.text.find(fence) != std::string::npos) fence += '`';
  const std::string gap = fence.size() > 1 ? " " : "";
  return fence + gap + absl::StrReplaceAll(on_one_line(cell.text), {{"|", "\\|"}}) + gap + fence;
}

std::string markdown_row(Headings /*headings*/, Cells cells) {
  return "| " + join(cells, " | ", markdown_cell) + " |\n";
}

std::string markdown_head(Headings headings) {
  std::string text = names<markdown_row>(headings) + "|";
  for (std::size_t i = 0; i < headings.size(); ++i) text += "---|";
  return text + "\n";
}

std::string latex_cell(const Cell& cell) {
  if (cell.kind == Cell::Kind::kFormula) return "$" + cell.text + "$";
  return latex_text(cell.text, cell.kind == Cell::Kind::kCode);
}

std::string latex_row(Headings /*headings*/, Cells cells) {
  return join(cells, " & ", latex_cell) + " \\\\\n";
}

std::string latex_head(Headings headings) {
  return "\\begin{tabular}{" + std::string(headings.size(), 'l') + "}\n\\hline\n" +
         names<latex_row>(headings) + "\\hline\n";
}

constexpr std::array<Format, 7> kFormats{{
    {"text", names<text_row>, text_row},
    {"csv", names<csv_row>, csv_row},
    {"tsv", names<tsv_row>, tsv_row},
    {"jsonl", jsonl_head, jsonl_row},
    {"markdown", markdown_head, markdown_row},
    {"latex", latex_head, latex_row, "\\hline\n\\end{tabular}\n"},
    {"spreadsheet", spreadsheet_head, spreadsheet_row},
}};

}  // namespace

std::vector<std::string> format_names() { return names_of(kFormats); }

const Format& find_format(std::string_view name) { return choose_row("format", name, kFormats); }

}  // namespace sente::app
