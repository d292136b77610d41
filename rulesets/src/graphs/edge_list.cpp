// Edge lists: "0-1,1-2,5", "a-b-c:red", or one "0 1" to a line.
#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente {
namespace {

using internal::Scanner;

// The first word for a letter is the one that is printed.
constexpr std::array<std::pair<std::string_view, char>, 10> kMarks{{{"x", 'x'},
                                                                    {"o", 'o'},
                                                                    {"e", 'e'},
                                                                    {"L", 'L'},
                                                                    {"R", 'R'},
                                                                    {"#", '#'},
                                                                    {"start", 's'},
                                                                    {"blue", 'x'},
                                                                    {"red", 'o'},
                                                                    {"green", 'e'}}};

std::string mark_text(char letter) {
  if (letter == 0) return "";
  return ":" +
         std::string(std::ranges::find(kMarks, letter, [](auto m) { return m.second; })->first);
}

bool in_name(unsigned char letter) { return absl::ascii_isalnum(letter) || letter == '_'; }
bool in_line(unsigned char letter) { return letter != '\n' && letter != '\r'; }

// Whether the first two names are usual ones for columns, and all the others are numbers.
bool heads_numbers(const std::vector<std::string>& names) {
  constexpr std::array<std::string_view, 9> kStarts{"node", "vertex", "source", "target", "from",
                                                    "to",   "id",     "start",  "end"};
  const auto is_usual = [&](const std::string& name) {
    const std::string word = absl::AsciiStrToLower(name);
    return word == "u" || word == "v" || word == "v1" || word == "v2" ||
           std::ranges::any_of(kStarts, [&](auto start) { return word.starts_with(start); });
  };
  return names.size() > 2 && is_usual(names[0]) && is_usual(names[1]) &&
         std::all_of(names.begin() + 2, names.end(),
                     [](const std::string& name) { return internal::vertex_number(name); });
}

class EdgeListReader {
 public:
  EdgeListReader(Scanner& scanner, const GraphSyntax& syntax, const GraphDescription& start)
      : in_(scanner), syntax_(syntax), builder_(syntax), numbered_(start.names.empty()) {
    for (int v = 0; v < std::ssize(start.marks); ++v) {
      builder_.vertex(numbered_ ? std::to_string(v) : start.names[v]);
    }
    graph_.marks = start.marks;
    graph_.edges = start.edges;
  }

  GraphDescription read(bool only_written) {
    int lines_with_commas = 0;
    int lines = 0;
    for (; !in_.at_end(); in_.skip_spaces_and_lines()) {
      if (in_.rest().starts_with('#')) {
        const std::string_view comment = in_.take_line();
        if (internal::is_spreadsheet_error(comment)) {
          warn(internal::quoted(comment) + " is skipped as a comment, but may be a damaged edge");
        }
        continue;
      }
      if (!read_pair()) lines_with_commas += read_line() ? 1 : 0;
      if (++lines == 1) first_line_vertices_ = graph_.names.size();
    }
    if (graph_.edges.empty() && lines_with_commas > 1) {
      throw InputError("commas separate edges: write an edge as 0-1, or as 0 1 on its own line");
    }
    const bool is_unmarked = graph_.marks.find_first_not_of('\0') == std::string::npos;
    if (graph_.edges.empty() && is_unmarked && !bare_word_.empty() && !syntax_.directed) {
      throw InputError(
          internal::quoted(bare_word_) +
          " would be one vertex, in a graph with no edge: put it in quotation marks if "
          "so, or write a family as in complete:4, cycle:5 or path:4");
    }
    if (pairs_ > 0 && pairs_ == graph_.edges.size()) check_lines_of_pairs();
    if (graph_.edges.empty() && lines > 1) {
      warn("each line is read as a vertex, and there is no edge; write an edge as 0 1 on one line");
    }
    if (has_dash_ && syntax_.directed) {
      warn("a-b is read as a>b; for an edge that goes both ways, write a>b,b>a");
    }
    if (numbered_ && only_written) return builder_.finish();
    if (numbered_) {
      number_all_vertices();
    } else {
      internal::sort_vertices(graph_);
    }
    return std::move(graph_);
  }

 private:
  void number_all_vertices() {
    internal::number_vertices(graph_, 0, syntax_);
    // Where only edges are played, a vertex without one changes nothing.
    if (syntax_.vertex_marks.find('#') == std::string_view::npos && !syntax_.edge_marks.empty()) {
      return;
    }
    std::vector<std::string> implied;
    for (const std::string& name : internal::first_numbers(graph_.marks.size())) {
      if (!builder_.has(name)) implied.push_back(name);
    }
    if (implied.empty()) return;
    warn((implied.size() == 1 ? "vertex " + implied[0] + " is"
                              : "vertices " + absl::StrJoin(implied, ", ") + " are") +
         " not written but implied, as numbers run from 0; put 'only:' before the list for just "
         "the vertices in it");
  }

  // Files with a pair on each line often have other lines, which read as edges and vertices too.
  void check_lines_of_pairs() const {
    const std::vector<std::string>& names = graph_.names;
    std::vector<std::size_t> degrees(names.size());
    std::set<std::pair<int, int>> arcs;
    for (const auto& edge : graph_.edges) {
      ++degrees[edge.from];
      ++degrees[edge.to];
      arcs.emplace(edge.from, edge.to);
    }
    // The words of a header are on no other line. Refusing it leaves it to read_graph_table.
    for (const auto& [from, to] : arcs) {
      const auto meets = [&, a = from, b = to](const std::pair<int, int>& arc) {
        return arc.first == a || arc.first == b || arc.second == a || arc.second == b;
      };
      const bool is_header = internal::name_edge_columns(names[from], names[to]) ||
                             (from == 0 && heads_numbers(names));
      if (is_header && arcs.size() > 1 && std::ranges::count_if(arcs, meets) == 1) {
        throw InputError("a header can stand only above a table of edges, one to a line");
      }
    }
    if (const std::optional<std::string> stray = find_stray(degrees)) {
      warn(internal::quoted(*stray) +
           " is read as a vertex; if its line is a title, a header or a count, start it with #");
    }
    const auto is_doubled = [&](const auto& arc) { return arcs.contains({arc.second, arc.first}); };
    if (!syntax_.edge_marks.empty() && arcs.size() > 1 && std::ranges::all_of(arcs, is_doubled)) {
      warn("every edge is listed both ways, and is read as two edges; list it once for one");
    }
  }

  // A name that seems to come from a line about the graph.
  std::optional<std::string> find_stray(const std::vector<std::size_t>& degrees) const {
    const std::vector<std::string>& names = graph_.names;
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(
        names, [](const std::string& name) { return internal::vertex_number(name).has_value(); }));
    if (names.size() == 2 && internal::name_edge_columns(names[0], names[1])) return names[0];
    if (names.size() <= first_line_vertices_) return std::nullopt;
    if (numbers == names.size()) {
      // The first line may give the number of vertices, and then that of the edges.
      const std::size_t first = internal::vertex_number(names[0]).value();
      const bool is_highest = std::ranges::all_of(
          names, [&](const std::string& name) { return internal::vertex_number(name) <= first; });
      const bool counts_edges = names[first_line_vertices_ - 1] == std::to_string(pairs_ - 1) &&
                                graph_.edges[0].from == 0;
      return is_highest && (degrees[0] == 0 || counts_edges) ? std::optional(names[0])
                                                             : std::nullopt;
    }
    for (std::size_t v = 0; v < names.size() && 2 * numbers >= names.size(); ++v) {
      if (degrees[v] <= 1 && !internal::vertex_number(names[v]) && names[v] != "ground") {
        return names[v];
      }
    }
    const bool stands_apart = first_line_vertices_ == 1 ? degrees[0] == 0 && names[0].size() > 1
                                                        : degrees[0] == 1 && degrees[1] == 1;
    return stands_apart ? std::optional(names[0]) : std::nullopt;
  }

  // A line of just "0 1", or "0 1 {}" as NetworkX writes it.
  bool read_pair() {
    Scanner ahead = in_;
    for (int i = 0; i < 2; ++i) {
      if (ahead.take_name().empty()) return false;
      ahead.skip_spaces();
    }
    ahead.take("{}");
    ahead.skip_spaces();
    if (!ahead.at_end() && !ahead.take_line_break()) return false;
    if (syntax_.directed) return false;
    const int from = read_vertex();
    builder_.add_edge(from, read_vertex());
    ++pairs_;
    in_ = ahead;
    return true;
  }

  // Returns whether it had a comma.
  bool read_line() {
    for (bool comma = false;; in_.skip_spaces()) {
      if (in_.at_end() || in_.take_line_break()) return comma;
      const bool had_edge = read_item();
      if (in_.take(",") || in_.take(";")) {
        comma = true;
      } else if (!had_edge && !in_.at_end() && in_line(in_.rest()[0])) {
        in_.fail(std::string("expected ") + (syntax_.directed ? "'>'" : "'-'") +
                 " or ',' after a vertex, but found " + in_.next_quoted());
      }
    }
  }

  // A vertex or a path, and its mark. Returns whether it was a path.
  bool read_item() {
    const std::size_t first_edge = graph_.edges.size();
    int vertex = read_vertex();
    while (take_link()) {
      const int from = std::exchange(vertex, read_vertex());
      builder_.add_edge(from, vertex);
    }
    const bool path = graph_.edges.size() > first_edge;
    const std::size_t start = in_.offset();
    if (!in_.take(":")) return path;
    const char mark = path ? read_mark("an edge", syntax_.edge_marks)
                           : read_mark("a vertex", syntax_.vertex_marks);
    for (std::size_t i = first_edge; i < graph_.edges.size(); ++i) graph_.edges[i].mark = mark;
    if (!path && std::exchange(graph_.marks[vertex], mark) != 0) {
      in_.fail("vertex " + internal::quoted(graph_.names[vertex]) + " is marked twice", start);
    }
    return path;
  }

  bool take_link() {
    const std::size_t start = in_.offset();
    const bool arrow = in_.take("->") || in_.take(">") || in_.take("→");
    if (arrow && !syntax_.directed)
      in_.fail("this game's edges have no direction: write 0-1", start);
    const bool linked = arrow || in_.take("--") || in_.take("-") || in_.take("–") || in_.take("−");
    has_dash_ = has_dash_ || (linked && !arrow);
    in_.skip_spaces();
    return linked;
  }

  int read_vertex() {
    const bool quoted = in_.take("\"");
    const std::string name(
        quoted ? in_.take_while([](unsigned char c) { return c != '"' && !absl::ascii_iscntrl(c); })
               : in_.take_name());
    if (name.empty()) in_.fail("expected a vertex, but found " + in_.next_quoted());
    if (quoted && !in_.take("\"")) in_.fail("expected '\"', but found " + in_.next_quoted());
    in_.skip_spaces();
    if (!quoted && !internal::vertex_number(name) && bare_word_.empty()) bare_word_ = name;
    numbered_ = numbered_ && !quoted && internal::vertex_number(name);
    return builder_.vertex(name);
  }

  char read_mark(const std::string& what, std::string_view allowed) {
    in_.skip_spaces();
    const std::size_t start = in_.offset();
    const std::string_view word = in_.take("#") ? "#" : in_.take_name();
    const char mark = internal::mark_letter(word);
    if (allowed.find(mark) == std::string_view::npos) {
      std::string choices;
      for (const char letter : allowed) choices += " " + mark_text(letter);
      in_.fail(what + " cannot be marked " + internal::quoted(word) + " in this game" +
                   (choices.empty() ? "" : "; its marks are" + choices),
               start);
    }
    in_.skip_spaces();
    return mark;
  }

  Scanner& in_;
  const GraphSyntax& syntax_;
  internal::GraphBuilder builder_;
  GraphDescription& graph_ = builder_.graph();
  bool numbered_;
  bool has_dash_ = false;
  std::string bare_word_;  // The first name that is neither a number nor quoted.
  std::size_t pairs_ = 0;  // How many lines read_pair has read.
  std::size_t first_line_vertices_ = 0;
};

}  // namespace

char internal::mark_letter(std::string_view word) {
  const auto* found = std::ranges::find(kMarks, word, [](auto mark) { return mark.first; });
  return found != kMarks.end() ? found->second : '\0';
}

GraphDescription internal::read_edge_list(Scanner& scanner, const GraphSyntax& syntax,
                                          bool only_written, const GraphDescription& start) {
  return EdgeListReader(scanner, syntax, start).read(only_written);
}

std::string print_graph(const GraphDescription& graph, const GraphSyntax& syntax) {
  const bool numbered = graph.names.empty();
  // Bare, a name that is a number would be read as one, and a lone word as a family.
  const auto spelled = [&](std::size_t vertex) {
    if (numbered) return std::to_string(vertex);
    const std::string& name = graph.names[vertex];
    const bool bare =
        std::ranges::all_of(name, in_name) && !absl::ascii_isdigit(name[0]) && !graph.edges.empty();
    return bare ? name : '"' + name + '"';
  };
  std::string text;
  std::vector<bool> linked(graph.marks.size());
  for (const auto& edge : graph.edges) {
    text += spelled(edge.from) + (syntax.directed ? ">" : "-") + spelled(edge.to) +
            mark_text(edge.mark);
    text += ',';
    linked[edge.from] = linked[edge.to] = true;
  }
  const bool marks_gaps = numbered && syntax.vertex_marks.find('#') != std::string_view::npos;
  const std::size_t end = graph.marks.find_last_not_of('#') + 1;
  for (std::size_t vertex = 0; vertex < end; ++vertex) {
    const char mark = graph.marks[vertex];
    if (mark == '#' ? marks_gaps : mark != 0 || !linked[vertex]) {
      text += spelled(vertex) + mark_text(mark) + ',';
    }
  }
  return text.empty() ? "path:0" : text.substr(0, text.size() - 1);
}

std::string random_graph(Random& random, int vertices, std::string_view vertex_marks,
                         std::string_view edge_marks) {
  const auto pick = [&](std::string_view marks) {
    return marks.empty() ? '\0' : marks[random.between(0, static_cast<int>(marks.size()) - 1)];
  };
  const int extra_edge_in = random.one_in(4) ? 2 : 2 * vertices;
  const int mark_in = random.between(1, 6);
  GraphDescription graph;
  for (int to = 0; to < vertices; ++to) {
    graph.marks += random.one_in(mark_in) ? pick(vertex_marks) : '\0';
    const int parent = random.one_in(16) ? -1 : random.between(std::max(0, to - 4), to - 1);
    for (int from = 0; from < to; ++from) {
      if (from == parent || random.one_in(extra_edge_in)) {
        graph.edges.push_back({from, to, pick(edge_marks)});
      }
    }
  }
  return print_graph(graph, {graph.marks.size(), graph.edges.size(), vertex_marks, edge_marks});
}

}  // namespace sente
