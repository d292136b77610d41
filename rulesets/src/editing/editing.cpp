#include "sente/internal/editing.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "graphs/builder.h"
#include "sente/error.h"
#include "sente/graph_text.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/internal/text.h"
#include "sente/rows.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

using Style = Diagram::Style;

constexpr std::size_t kMostSketched = 1 << 16;

CellRules cell_rules_in(const Ruleset& ruleset) {
  return RulesetAccess::rules(ruleset).cell_rules();
}

// Nothing if the ruleset refuses the text, or reads it as a sum.
std::optional<Position> read_quietly(const Ruleset& ruleset, const std::string& text) {
  const WarningScope quiet({});
  try {
    const std::vector<Position> sum = ruleset.read(text);
    if (sum.size() == 1) return sum.front();
  } catch (const Error&) {
    return std::nullopt;
  }
  return std::nullopt;
}

std::string text_of_cells(const Ruleset& ruleset, const Diagram& sketch) {
  double rows = 0;
  double columns = 0;
  for (const auto& [name, letter, x, y] : sketch.sites) {
    if (!(x >= 0 && y >= 0) || x != std::floor(x) || y != std::floor(y)) {
      throw InputError("a cell's row and column must be whole numbers, from 0");
    }
    if (letter <= ' ' || letter == '|')
      throw InputError("a cell cannot hold " + quoted({&letter, 1}));
    rows = std::max(rows, y + 1);
    columns = std::max(columns, x + 1);
  }
  if (sketch.sites.empty()) throw InputError("the board has no cells");
  if (rows * columns > kMostSketched) {
    throw LimitError(LimitError::Kind::kSize, "the board is too large");
  }
  const CellRules rules = cell_rules_in(ruleset);
  const char blocked = rules.has_one_row && !rules.letters.empty() ? rules.letters[0] : '#';
  Rows board(static_cast<std::size_t>(rows),
             std::string(static_cast<std::size_t>(columns), blocked));
  for (const auto& [name, letter, x, y] : sketch.sites) {
    board[static_cast<std::size_t>(rows - 1 - y)][static_cast<std::size_t>(x)] = letter;
  }
  // Some games read only a size, and in others a size is not the empty board.
  const std::string text = join_rows(board);
  return read_quietly(ruleset, text) ? text : print_rows(board);
}

std::string text_of_heaps(const Diagram& sketch) {
  std::map<double, std::size_t> tokens;
  std::map<double, std::string, std::greater<>> sizes;
  for (const auto& [name, mark, x, y] : sketch.sites) {
    if (std::isnan(y)) throw InputError("a token must be in a row");
    if (mark == '#' && !vertex_number(name)) throw InputError(quoted(name) + " is no heap's size");
    sizes[y] = mark == '#' ? name : std::to_string(++tokens[y]);
  }
  std::vector<std::string> heaps;
  for (const auto& [y, size] : sizes) heaps.push_back(size);
  if (heaps.size() > 1) return "(" + absl::StrJoin(heaps, ", ") + ")";
  return heaps.empty() ? "0" : heaps.front();
}

char graph_mark(char letter, std::string_view allowed) {
  if (letter != '.' && allowed.find(letter) == std::string_view::npos) {
    throw InputError("a graph has no mark " + quoted({&letter, 1}));
  }
  return letter == '.' ? '\0' : letter;
}

std::string text_of_graph(const Diagram& sketch) {
  const GraphSyntax syntax{kMostSketched, kMostSketched, "", "", sketch.is_directed};
  const bool has_names =
      std::ranges::any_of(sketch.sites, [](const auto& site) { return !site.name.empty(); });
  GraphBuilder builder(syntax);
  for (std::size_t i = 0; i < sketch.sites.size(); ++i) {
    const std::string name = has_names ? sketch.sites[i].name : std::to_string(i);
    if (builder.has(name)) throw InputError("two vertices are named " + quoted(name));
    builder.vertex(name);
    const char mark = graph_mark(sketch.sites[i].mark, "xoeLR");
    // The token of a directed graph is drawn as either player's piece.
    builder.graph().marks[i] = sketch.is_directed && mark == 'e' ? 's' : mark;
  }
  for (const auto [from, to, mark] : sketch.edges) {
    if (std::max(from, to) >= sketch.sites.size()) {
      throw InputError("an edge ends at a vertex that is not there");
    }
    builder.add_edge(static_cast<int>(from), static_cast<int>(to));
    builder.graph().edges.back().mark = graph_mark(mark, "xoeLR");
  }
  const GraphDescription graph = builder.finish();
  const bool has_gaps = graph.marks.find('#') != std::string::npos;
  return (has_gaps ? "only:" : "") + print_graph(graph, syntax);
}

std::optional<Position> read_sketch(const Ruleset& ruleset, const Diagram& sketch) {
  try {
    return read_quietly(ruleset, text_of(ruleset, sketch));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// How the letter is drawn, if some cell of the sketch can hold it.
std::optional<char> mark_of_letter(const Ruleset& ruleset, const Diagram& sketch, char letter) {
  for (std::size_t i = 0; i < sketch.sites.size(); ++i) {
    Diagram edited = sketch;
    edited.sites[i].mark = letter;
    const std::optional<Position> position = read_sketch(ruleset, edited);
    if (!position) continue;
    const Diagram read = sketch_of(*position).value();
    if (read.sites.size() != edited.sites.size() || read.sites[i].mark != letter) continue;
    return position->diagram().value().sites[i].mark;
  }
  return std::nullopt;
}

Palette palette_of_cells(const Ruleset& ruleset, const Diagram& sketch) {
  const CellRules rules = cell_rules_in(ruleset);
  Palette palette{rules.has_one_row ? Palette::Kind::kRow : Palette::Kind::kBoard};
  // A game that does not list its letters is tried with the usual ones, and those in sight.
  std::string letters(rules.letters.empty() ? "#.xoe" : rules.letters);
  for (const Diagram::Site& site : sketch.sites) {
    if (letters.find(site.mark) == std::string::npos) letters += site.mark;
  }
  for (const char letter : letters) {
    const std::optional<char> mark = mark_of_letter(ruleset, sketch, letter);
    if (mark || !rules.letters.empty()) palette.sites.push_back({letter, mark.value_or(letter)});
  }
  return palette;
}

// The marks that a graph with one edge keeps when it is read.
Palette palette_of_graph(const Ruleset& ruleset, Diagram sketch) {
  const auto keeps = [&](char site, char edge, const auto& holds) {
    sketch.sites = {{"0"}, {"1", site}};
    sketch.edges = {{0, 1, edge}};
    const std::optional<Position> position = read_sketch(ruleset, sketch);
    const Diagram read = position ? position->diagram().value() : Diagram();
    return read.sites.size() == 2 && read.edges.size() == 1 && holds(read);
  };
  Palette palette{Palette::Kind::kGraph};
  for (const char mark : std::string_view(".xoeLR")) {
    if (keeps(mark, '.', [&](const Diagram& read) { return read.sites[1].mark == mark; })) {
      palette.sites.push_back({mark, mark});
    }
    if (keeps('.', mark, [&](const Diagram& read) { return read.edges[0].mark == mark; })) {
      palette.edges.push_back({mark, mark});
    }
  }
  return palette;
}

}  // namespace

Palette palette_of(const Position& position) {
  const Ruleset& ruleset = position.ruleset();
  const std::optional<Diagram> sketch = sketch_of(position);
  const std::optional<Position> again = sketch ? read_sketch(ruleset, *sketch) : std::nullopt;
  // A diagram that does not read back is only a picture.
  if (!again || text_of(ruleset, sketch_of(*again).value()) != text_of(ruleset, *sketch)) return {};
  if (sketch->style == Style::kCells) return palette_of_cells(ruleset, *sketch);
  if (sketch->style == Style::kTokens) return {Palette::Kind::kHeaps};
  return palette_of_graph(ruleset, *sketch);
}

std::optional<Diagram> sketch_of(const Position& position) {
  std::optional<Diagram> sketch = position.diagram();
  if (!sketch || sketch->style != Style::kCells) return sketch;
  // A game that lists its letters prints them as rows, or prints the size of an empty board.
  const std::string letters(cell_rules_in(position.ruleset()).letters);
  const std::string text = position.to_string();
  if (letters.empty() || text.find_first_not_of(letters + "#|") != std::string::npos) return sketch;
  Rows rows = absl::StrSplit(text, '|');
  std::ranges::reverse(rows);
  for (auto& [name, mark, x, y] : sketch->sites) {
    if (!(y >= 0 && y < static_cast<double>(rows.size()))) continue;
    const std::string& row = rows[static_cast<std::size_t>(y)];
    if (x >= 0 && x < static_cast<double>(row.size())) mark = row[static_cast<std::size_t>(x)];
  }
  return sketch;
}

std::string text_of(const Ruleset& ruleset, const Diagram& sketch) {
  if (sketch.style == Style::kCells) return text_of_cells(ruleset, sketch);
  return sketch.style == Style::kTokens ? text_of_heaps(sketch) : text_of_graph(sketch);
}

}  // namespace sente::internal
