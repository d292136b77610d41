#include "table/format.h"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <vector>

#include "cli/command.h"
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
  for (const Heading& heading : headings) cells.push_back({heading.name});
  return row(headings, cells);
}

std::string text_row(Headings headings, Cells cells) {
  std::string text;
  std::size_t column = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i > 0) text = padded(text + "  ", column);
    text += cells[i].text;
    column += std::max(headings[i].width, headings[i].name.size()) + 2;
  }
  return text.erase(text.find_last_not_of(' ') + 1) + "\n";
}

std::string csv_cell(const Cell& cell) {
  // A '#' would start a comment for some readers.
  if (cell.text.find_first_of(",\"\r\n#") == std::string::npos) return cell.text;
  return '"' + absl::StrReplaceAll(cell.text, {{"\"", "\"\""}}) + '"';
}

std::string csv_row(Headings /*headings*/, Cells cells) {
  const std::string text = join(cells, ",", csv_cell);
  return (text.empty() ? "\"\"" : text) + "\n";  // Readers skip an empty line.
}

std::string tsv_cell(const Cell& cell) {
  return absl::StrReplaceAll(cell.text, {{"\t", " "}, {"\n", " "}, {"\r", " "}});
}

std::string tsv_row(Headings /*headings*/, Cells cells) {
  return join(cells, "\t", tsv_cell) + "\n";
}

std::string jsonl_head(Headings /*headings*/) { return ""; }

std::string jsonl_row(Headings headings, Cells cells) {
  Json::Object fields;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    fields.emplace_back(headings[i].name, cells[i].json.value_or(cells[i].text));
  }
  return json_line(std::move(fields));
}

std::string markdown_cell(const Cell& cell) {
  if (cell.kind == Cell::Kind::kWord || cell.text.empty()) return cell.text;
  if (cell.kind == Cell::Kind::kFormula) {
    return "$" + absl::StrReplaceAll(cell.text, {{"\\|", "\\Vert "}, {"|", "\\vert "}}) + "$";
  }
  std::string fence = "`";
  while (cell.text.find(fence) != std::string::npos) fence += '`';
  const std::string gap = fence.size() > 1 ? " " : "";
  return fence + gap + absl::StrReplaceAll(cell.text, {{"|", "\\|"}}) + gap + fence;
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
  const std::string text = absl::StrReplaceAll(cell.text, {{"\\", "\\textbackslash{}"},
                                                           {"^", "\\textasciicircum{}"},
                                                           {"~", "\\textasciitilde{}"},
                                                           {"{", "\\{"},
                                                           {"}", "\\}"},
                                                           {"#", "\\#"},
                                                           {"$", "\\$"},
                                                           {"%", "\\%"},
                                                           {"&", "\\&"},
                                                           {"_", "\\_"}});
  return cell.kind == Cell::Kind::kCode ? "\\texttt{" + text + "}" : text;
}

std::string latex_row(Headings /*headings*/, Cells cells) {
  return join(cells, " & ", latex_cell) + " \\\\\n";
}

std::string latex_head(Headings headings) {
  return "\\begin{tabular}{" + std::string(headings.size(), 'l') + "}\n\\hline\n" +
         names<latex_row>(headings) + "\\hline\n";
}

constexpr std::array<Format, 6> kFormats{{
    {"text", names<text_row>, text_row},
    {"csv", names<csv_row>, csv_row},
    {"tsv", names<tsv_row>, tsv_row},
    {"jsonl", jsonl_head, jsonl_row},
    {"markdown", markdown_head, markdown_row},
    {"latex", latex_head, latex_row, "\\hline\n\\end{tabular}\n"},
}};

}  // namespace

std::vector<std::string> format_names() { return names_of(kFormats); }

const Format& find_format(std::string_view name) { return choose_row("format", name, kFormats); }

}  // namespace sente::app
