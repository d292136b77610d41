// Graphs with a line for each edge or for each vertex, as other programs save them. Many of these
// look alike, so a shape is read only if it can be no other, and otherwise the choice is named.
#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "graphs/literal.h"
#include "sente/error.h"
#include "sente/internal/delimited.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

using Names = GraphBuilder::Names;

struct GraphLine {
  std::string_view text;
  std::size_t offset;
  Names cells{};          // Without any empty ones at its end.
  std::size_t width = 0;  // With them.
  Literal attributes{};   // The dictionary that NetworkX writes after an edge.
};
using GraphLines = std::vector<GraphLine>;

// Those that are neither blank nor comments.
GraphLines lines_of(std::string_view text) {
  constexpr std::size_t kMostLines = 50'000;
  GraphLines lines;
  for (Scanner scanner(text); !scanner.at_end(); scanner.take_line_break()) {
    if (lines.size() > kMostLines) {
      throw LimitError(LimitError::Kind::kSize,
                       "a graph's table may have at most " + std::to_string(kMostLines) + " lines");
    }
    const std::size_t offset = scanner.offset();
    const std::string_view line = scanner.take_line();
    if (is_spreadsheet_error(trimmed(line))) {
      throw InputError("a spreadsheet's error stands where a vertex should", text, offset);
    }
    // Excel may name the separator in a line of its own.
    if (!trimmed(line).empty() && trimmed(line).find_first_of("#%") != 0 &&
        !line.starts_with("sep=")) {
      lines.push_back({line, offset});
    }
  }
  return lines;
}

Names words_of(std::string_view text, const char* separators = " \t") {
  Names words;
  for (const auto word :
       absl::StrSplit(absl::string_view(text.data(), text.size()), absl::ByAnyChar(separators))) {
    const std::string_view core = trimmed({word.data(), word.size()});
    if (!core.empty()) words.emplace_back(core);
  }
  return words;
}

bool is_figure(const std::string& text) {
  double number = 0;
  return text.find_first_of("0123456789") != std::string::npos && absl::SimpleAtod(text, &number);
}

bool is_whole(const std::string& text) { return vertex_number(text).has_value(); }

// Spreadsheets, pandas and NumPy may write the vertex 1 as 1.0 or 1.000e+00.
void simplify_number(std::string& cell) {
  double number = 0;
  if (cell.find_first_of(".+") != std::string::npos && absl::SimpleAtod(cell, &number) &&
      number >= 0 && number < 1e9 && number == std::floor(number)) {
    cell = std::to_string(static_cast<int>(number));
  }
}

// It has nothing that could be a mistyped edge, such as a dash or an arrow (whose UTF-8 starts
// with 0xE2).
bool is_plain_name(const std::string& name) {
  return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
    return absl::ascii_isalnum(c) || c == '_' || (c >= 0x80 && c != 0xe2);
  });
}

// "p edge 5 4", and then "e 1 2" for each edge.
std::optional<GraphDescription> read_dimacs(std::string_view text, GraphLines lines,
                                            const GraphSyntax& syntax) {
  std::erase_if(lines, [](const GraphLine& line) { return words_of(line.text).at(0) == "c"; });
  const Names head = lines.empty() ? Names() : words_of(lines[0].text);
  if (head.size() != 4 || head[0] != "p" || !is_whole(head[2]) || !is_whole(head[3])) {
    return std::nullopt;
  }
  check_direction(false, "DIMACS", syntax);
  GraphBuilder builder(syntax);
  for (std::size_t v = 1; v <= vertex_number(head[2]); ++v) builder.vertex(std::to_string(v));
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Names edge = words_of(lines[i].text);
    if (edge.size() != 3 || edge[0] != "e" || !builder.has(edge[1]) || !builder.has(edge[2])) {
      throw InputError("expected 'e' and two vertices from 1 to " + head[2], text, lines[i].offset);
    }
    builder.add_edge(edge[1], edge[2]);
  }
  // Some files list each edge once and count it twice.
  const std::size_t edges = lines.size() - 1;
  if (vertex_number(head[3]) != edges && vertex_number(head[3]) != 2 * edges) {
    throw InputError("this DIMACS graph should have " + head[3] + " edges, but has " +
                     std::to_string(edges));
  }
  return builder.finish();
}

// "1: 2 3", as the House of Graphs writes, or "1 : 2 3;" over one or more lines, as nauty does.
std::optional<GraphDescription> read_neighbour_lines(const GraphLines& lines,
                                                     const GraphSyntax& syntax) {
  const bool has_semicolons = trimmed(lines.back().text).ends_with(';');
  std::vector<Names> lists;
  bool is_open = false;
  for (const GraphLine& line : lines) {
    const std::size_t colon = line.text.find(':');
    if (is_open != (colon == std::string_view::npos)) return std::nullopt;
    if (!is_open) lists.push_back({std::string(trimmed(line.text.substr(0, colon)))});
    for (std::string& name : words_of(line.text.substr(colon + 1), " \t,;")) {
      lists.back().push_back(std::move(name));
    }
    is_open = has_semicolons && !trimmed(line.text).ends_with(';');
  }
  // A word that has no list of its own is more likely a mistyped mark than a vertex.
  std::set<std::string> heads;
  for (const Names& list : lists) heads.insert(list[0]);
  for (const Names& list : lists) {
    for (const std::string& name : list) {
      if (!is_whole(name) && !(heads.contains(name) && is_plain_name(name))) return std::nullopt;
    }
  }
  GraphBuilder builder(syntax);
  builder.add_neighbours(lists);
  return builder.finish();
}

class GraphTable {
 public:
  GraphTable(std::string_view text, GraphLines lines, const GraphSyntax& syntax)
      : text_(text), lines_(std::move(lines)), syntax_(syntax), builder_(syntax) {}

  // Splits the lines into cells. False if they are no table.
  bool split() {
    const std::string_view last = lines_.back().text.substr(0, lines_.back().text.find('{'));
    const std::size_t mark = last.find_first_of("\t,;");
    separator_ = mark != std::string_view::npos ? last[mark] : ' ';
    for (GraphLine& line : lines_) {
      std::string_view plain = line.text;
      if (const std::size_t brace = plain.find('{');
          brace != std::string_view::npos && trimmed(plain).ends_with('}')) {
        Scanner scanner(text_.substr(0, line.offset + plain.size()));
        scanner.take(text_.substr(0, line.offset + brace));
        line.attributes = read_literal(scanner);
        plain = plain.substr(0, brace);
      }
      SplitLine split = split_line(plain, separator_);
      if (split.is_open || split.has_stray_quote) return false;
      line.cells = std::move(split.cells);
      if (separator_ == ' ') std::erase(line.cells, "");
      line.width = line.cells.size();
      while (!line.cells.empty() && line.cells.back().empty()) line.cells.pop_back();
      std::ranges::for_each(line.cells, simplify_number);
    }
    std::erase_if(lines_, [](const GraphLine& line) { return line.cells.empty(); });
    return !lines_.empty();
  }

  std::optional<GraphDescription> read_matrix() {
    std::vector<Names> rows = cells();
    Names names = first_numbers(rows.size());
    if (rows.size() > 1 && rows.back().size() == 1) {
      // nauty leaves out the spaces.
      for (Names& row : rows) {
        if (row.size() != 1) return std::nullopt;
        row = Names(absl::StrSplit(std::string(row[0]), absl::ByLength(1)));
      }
    } else if (!is_adjacency_matrix(rows) && rows.size() > 2) {
      // The names stand above the columns, and perhaps before the rows too.
      names = rows[0];
      rows.erase(rows.begin());
      if (names.size() == rows.size() + 1 && !is_figure(names[0])) names.erase(names.begin());
      if (names.size() != rows.size()) return std::nullopt;
      const bool has_labels = rows[0].size() > names.size();
      for (std::size_t i = 0; has_labels && i < rows.size(); ++i) {
        if (rows[i][0] != names[i]) return std::nullopt;
        rows[i].erase(rows[i].begin());
      }
      // Three lines of two could be edges, and four lines of three could be edges with weights.
      if (!has_labels && names.size() <= 3 && std::ranges::any_of(names, is_figure)) {
        return std::nullopt;
      }
    }
    if (!is_adjacency_matrix(rows)) return std::nullopt;
    builder_.add_matrix(names, rows);
    return builder_.finish();
  }

  std::optional<GraphDescription> read() {
    if (find_header()) return read_edges();
    if (auto graph = read_matrix()) return graph;
    if (!has_plain_names()) return std::nullopt;
    if (lines_.size() > 1 && !std::ranges::any_of(lines_[0].cells, is_figure) &&
        std::all_of(lines_.begin() + 1, lines_.end(), [](const GraphLine& line) {
          return line.cells.size() >= 2 && is_whole(line.cells[0]) && is_whole(line.cells[1]);
        })) {
      if (lines_[0].cells.size() > 2)
        fail("name two of these columns source and target", lines_[0]);
      take_header(0);
      return read_edges();
    }
    return read_without_header();
  }

 private:
  [[noreturn]] void fail(const std::string& cause, const GraphLine& line) const {
    throw InputError(cause, text_, line.offset);
  }

  std::vector<Names> cells() const {
    std::vector<Names> rows;
    for (const GraphLine& line : lines_) rows.push_back(line.cells);
    return rows;
  }

  // Where most cells are numbers, it is a table all the same, and the odd cell is blamed.
  bool has_plain_names() const {
    std::size_t count = 0;
    std::size_t figures = 0;
    std::optional<std::pair<const GraphLine*, std::string>> odd;
    for (const GraphLine& line : lines_) {
      const bool has_quotes = line.text.find('"') != std::string_view::npos;
      for (std::size_t i = 0; i < line.cells.size(); ++i, ++count) {
        const std::string& cell = line.cells[i];
        figures += is_figure(cell) ? 1 : 0;
        if (odd || is_plain_name(cell) || (i >= 2 && is_figure(cell))) continue;
        if (!has_quotes || line.text.find('"' + cell + '"') == std::string::npos)
          odd = {&line, cell};
      }
    }
    if (odd && lines_.size() > 1 && 3 * figures > 2 * count) {
      fail(odd->second.empty()
               ? "this line has an empty cell, and the table is no square of zeros and ones"
               : internal::quoted(odd->second) +
                     " is not a vertex; if its line is a title or a note, start it with #",
           *odd->first);
    }
    return !odd;
  }

  bool find_header() {
    constexpr std::size_t kMostColumns = 100;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
      const Names& names = lines_[row].cells;
      for (from_ = 0; from_ < names.size() && names.size() <= kMostColumns; ++from_) {
        for (to_ = 0; to_ < names.size(); ++to_) {
          if (!name_edge_columns(names[from_], names[to_])) continue;
          take_header(row);
          return true;
        }
      }
      // A title may stand above the header, but edges may not.
      if (std::ranges::count_if(names, is_figure) > 1) break;
    }
    from_ = 0;
    to_ = 1;
    return false;
  }

  void take_header(std::size_t row) {
    header_ = lines_[row].cells;
    const std::size_t width = lines_[row].width;
    if (row > 0) warn(internal::quoted(lines_[0].text) + " is above the header, so is skipped");
    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(row));
    // Files that were joined repeat it.
    std::erase_if(lines_, [&](const GraphLine& line) { return line.cells == header_; });
    header_.resize(width);
    for (std::string& name : header_) {
      absl::AsciiStrToLower(&name);
      if (name == "colour") name = "color";
    }
  }

  GraphDescription read_edges() {
    for (const GraphLine& line : lines_) {
      const auto cell = [&](std::size_t i) { return i < line.cells.size() ? line.cells[i] : ""; };
      const auto attribute = [&](const std::string& name) {
        const std::size_t column = std::ranges::find(header_, name) - header_.begin();
        return column < header_.size() ? cell(column) : line.attributes.field(name);
      };
      if (line.cells.size() > header_.size()) fail("this line has too many cells", line);
      if (cell(from_).empty()) fail("this edge lacks its first vertex", line);
      if (!attribute("type").empty() && absl::AsciiStrToLower(attribute("type")) == "directed") {
        check_direction(true, "table's", syntax_);  // As Gephi marks them.
      }
      if (!cell(to_).empty()) {
        builder_.add_edge(cell(from_), cell(to_), attribute);
      } else {
        builder_.vertex(cell(from_));
        if (is_whole(cell(from_))) continue;
        warn(internal::quoted(line.text) +
             " is read as a vertex; if it is a note, start it with #");
      }
    }
    const Names& names = builder_.graph().names;
    if (builder_.graph().edges.empty()) throw InputError("this table has no edges");
    // A missing number is often written as a word, such as NA.
    const auto is_word = [](const std::string& name) {
      return !is_whole(name) && name != "ground";
    };
    const auto word = std::ranges::find_if(names, is_word);
    if (word != names.end() && 2 * std::ranges::count_if(names, is_word) < std::ssize(names)) {
      warn(internal::quoted(*word) + " is read as a vertex, though most vertices are numbers");
    }
    return builder_.finish();
  }

  std::optional<GraphDescription> read_without_header() {
    const std::vector<Names> rows = cells();
    const auto [narrowest, widest] = std::ranges::minmax_element(rows, {}, &Names::size);
    const bool has_dictionaries = std::ranges::any_of(
        lines_, [](const GraphLine& line) { return line.attributes.is_list(); });
    header_ = {"", ""};
    if (widest->size() == 1 || (rows.size() == 1 && separator_ != ' ')) return std::nullopt;
    if (widest->size() == 2) {
      if (narrowest->size() == 1 && (has_dictionaries || separator_ != ' ')) return std::nullopt;
      warn_of_unknown_header(rows);
      return read_edges();
    }
    if (has_dictionaries) return std::nullopt;
    const bool is_rectangle = narrowest->size() == widest->size();
    if (are_neighbour_lists(rows, is_rectangle)) {
      builder_.add_neighbours(rows);
      return builder_.finish();
    }
    if (is_rectangle && widest->size() == 3 && find_third_column(rows)) {
      warn_of_unknown_header(rows);
      return read_edges();
    }
    fail(
        "this line could be an edge with its weight, a vertex with its neighbours, or a row of a "
        "matrix: add a header such as 'source target weight', write neighbours as '0: 1 2', or "
        "give a square of zeros and ones",
        lines_[widest - rows.begin()]);
  }

  void warn_of_unknown_header(const std::vector<Names>& rows) const {
    const auto meets_first = [&](const Names& row) {
      return std::ranges::find_first_of(row, rows[0]) != row.end();
    };
    if (rows.size() > 1 && !is_whole(rows[0][0]) && std::ranges::count_if(rows, meets_first) == 1) {
      warn(internal::quoted(lines_[0].text) +
           " is read as an edge; if it is a header, name the columns source and target");
    }
  }

  // Each vertex then starts one line. If all lines are as long, each edge is also at both its ends.
  static bool are_neighbour_lists(const std::vector<Names>& rows, bool is_rectangle) {
    std::set<std::string> heads;
    std::set<std::pair<std::string, std::string>> arcs;
    for (const Names& row : rows) {
      if (!heads.insert(row[0]).second) return false;
      for (std::size_t i = 1; i < row.size(); ++i) {
        if (!arcs.emplace(row[0], row[i]).second && is_rectangle) return false;
      }
    }
    return std::ranges::all_of(arcs, [&](const auto& arc) {
      return heads.contains(arc.second) &&
             (!is_rectangle || (arc.first != arc.second && arcs.contains({arc.second, arc.first})));
    });
  }

  // Whether the third column holds colours, or weights that cannot be neighbours.
  bool find_third_column(const std::vector<Names>& rows) {
    const auto is_colour = [](const Names& row) {
      return row[2].size() > 1 && mark_letter(row[2]) != 0;
    };
    if (std::ranges::all_of(rows, is_colour)) {
      header_.emplace_back("color");
      return true;
    }
    // A symmetric square may be a matrix of weights.
    if (rows.size() == 3 && rows[0][1] == rows[1][0] && rows[0][2] == rows[2][0] &&
        rows[1][2] == rows[2][1]) {
      return false;
    }
    std::set<std::string> heads;
    bool is_no_neighbour = false;
    for (const Names& row : rows) {
      if (!is_figure(row[2]) || row[0] == row[1]) return false;
      is_no_neighbour = is_no_neighbour || !is_whole(row[2]) || !is_whole(row[0]) ||
                        !heads.insert(row[0]).second || row[2] == row[0] || row[2] == row[1];
    }
    if (!is_no_neighbour) return false;
    warn("the third column is taken for the weights of the edges, and is ignored");
    header_.emplace_back("weight");
    return true;
  }

  std::string_view text_;
  GraphLines lines_;
  const GraphSyntax& syntax_;
  GraphBuilder builder_;
  char separator_ = ' ';
  Names header_;
  std::size_t from_ = 0;  // The columns of an edge's ends.
  std::size_t to_ = 1;
};

// nauty's listg starts with "Graph 1, order 5.", or with just the order.
std::optional<std::size_t> stated_order(const GraphLine& line) {
  const Names words = words_of(line.text, " ,.");
  const bool is_title = words.size() == 4 && words[0] == "Graph" && words[2] == "order";
  return is_title || words.size() == 1 ? vertex_number(words.back()) : std::nullopt;
}

std::optional<GraphDescription> read_listing(std::string_view text, GraphLines lines,
                                             const GraphSyntax& syntax) {
  const std::optional<std::size_t> order = stated_order(lines[0]);
  if (!order || lines.size() == 1) return std::nullopt;
  lines.erase(lines.begin());
  std::optional<GraphDescription> graph = read_neighbour_lines(lines, syntax);
  if (GraphTable table(text, lines, syntax); !graph && table.split()) graph = table.read_matrix();
  if (graph && std::ssize(graph->marks) - std::ranges::count(graph->marks, '#') !=
                   static_cast<std::ptrdiff_t>(*order)) {
    throw InputError("the graph does not have the " + std::to_string(*order) +
                     " vertices that its first line states");
  }
  return graph;
}

}  // namespace

std::optional<GraphDescription> read_graph_table(std::string_view text, const GraphSyntax& syntax) {
  const GraphLines lines = lines_of(text);
  if (lines.empty()) return std::nullopt;
  if (auto graph = read_dimacs(text, lines, syntax)) return graph;
  if (auto graph = read_listing(text, lines, syntax)) return graph;
  if (lines.size() > 1) {
    if (auto graph = read_neighbour_lines(lines, syntax)) return graph;
  }
  GraphTable table(text, lines, syntax);
  return table.split() ? table.read() : std::nullopt;
}

// The vertices 1, 2, ... with their labels, a line of just '#', and the edges. No edge list has
// that shape, as a label is a word or its own vertex's number.
std::optional<GraphDescription> read_tgf(std::string_view text, const GraphSyntax& syntax) {
  Scanner scanner(text);
  std::size_t count = 0;
  bool has_labels = false;
  for (scanner.skip_spaces_and_lines(); !scanner.take("#"); scanner.skip_spaces_and_lines()) {
    const std::string id = std::to_string(++count);
    if (scanner.take_name() != id) return std::nullopt;
    const std::string label(trimmed(scanner.take_line()));
    if (!label.empty() && label != id && !absl::ascii_isalpha(label[0])) return std::nullopt;
    if (label == "ground") return std::nullopt;  // It is an edge of Hackenbush.
    has_labels = has_labels || !label.empty();
  }
  if (!has_labels || !trimmed(scanner.take_line()).empty()) return std::nullopt;
  GraphBuilder builder(syntax);
  for (std::size_t v = 1; v <= count; ++v) builder.vertex(std::to_string(v));
  for (const GraphLine& line : lines_of(scanner.rest())) {
    const Names edge = words_of(line.text);
    if (edge.size() < 2 || !builder.has(edge[0]) || !builder.has(edge[1])) return std::nullopt;
    builder.add_edge(edge[0], edge[1], [&](const std::string& name) {
      return name == "color" && edge.size() > 2 ? edge[2] : "";
    });
  }
  return builder.graph().edges.empty() ? std::nullopt : std::optional(builder.finish());
}

}  // namespace sente::internal
