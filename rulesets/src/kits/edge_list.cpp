// Edge lists: "0-1,1-2,5", "a-b-c:red", or one "0 1" to a line.
#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "kits/graph_formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"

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

class EdgeListReader {
 public:
  EdgeListReader(Scanner& scanner, const GraphSyntax& syntax, GraphDescription start)
      : in_(scanner), syntax_(syntax), graph_(std::move(start)), numbered_(graph_.names.empty()) {
    graph_.title.clear();
    for (int v = 0; v < std::ssize(graph_.marks); ++v) {
      if (numbered_) graph_.names.push_back(std::to_string(v));
      numbers_.emplace(graph_.names[v], v);
    }
  }

  GraphDescription read() {
    int lines_with_commas = 0;
    for (; !in_.at_end(); in_.skip_spaces_and_lines()) {
      if (in_.take("#")) {
        in_.take_while(in_line);
      } else if (!read_pair()) {
        lines_with_commas += read_line() ? 1 : 0;
      }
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
    if (numbered_) {
      internal::number_vertices(graph_, 0, syntax_);
    } else {
      internal::sort_vertices(graph_);
    }
    return std::move(graph_);
  }

 private:
  // A line of just "0 1", or "0 1 {}" as NetworkX writes it.
  bool read_pair() {
    Scanner ahead = in_;
    for (int i = 0; i < 2; ++i) {
      if (ahead.take_while(in_name).empty()) return false;
      ahead.skip_spaces();
    }
    ahead.take("{}");
    ahead.skip_spaces();
    if (!ahead.at_end() && !ahead.take_line_break()) return false;
    if (syntax_.directed) return false;
    const int from = read_vertex();
    add_edge(from, read_vertex());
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
      add_edge(from, vertex);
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
    in_.skip_spaces();
    return linked;
  }

  int read_vertex() {
    const bool quoted = in_.take("\"");
    const std::string name(
        quoted ? in_.take_while([](unsigned char c) { return c != '"' && !absl::ascii_iscntrl(c); })
               : in_.take_while(in_name));
    if (name.empty()) in_.fail("expected a vertex, but found " + in_.next_quoted());
    if (quoted && !in_.take("\"")) in_.fail("expected '\"', but found " + in_.next_quoted());
    in_.skip_spaces();
    if (!quoted && !internal::vertex_number(name) && bare_word_.empty()) bare_word_ = name;
    numbered_ = numbered_ && !quoted && internal::vertex_number(name);
    const auto [place, added] = numbers_.emplace(name, numbers_.size());
    if (added) {
      internal::check_size(numbers_.size(), 0, syntax_);
      graph_.names.push_back(name);
      graph_.marks += '\0';
    }
    return place->second;
  }

  char read_mark(const std::string& what, std::string_view allowed) {
    in_.skip_spaces();
    const std::size_t start = in_.offset();
    const std::string_view word = in_.take("#") ? "#" : in_.take_while(in_name);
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

  void add_edge(int from, int to) {
    graph_.edges.push_back({from, to});
    internal::check_size(0, graph_.edges.size(), syntax_);
  }

  Scanner& in_;
  const GraphSyntax& syntax_;
  GraphDescription graph_;
  bool numbered_;
  std::string bare_word_;  // The first name that is neither a number nor quoted.
  std::map<std::string, int> numbers_;
};

}  // namespace

char internal::mark_letter(std::string_view word) {
  const auto* found = std::ranges::find(kMarks, word, [](auto mark) { return mark.first; });
  return found != kMarks.end() ? found->second : '\0';
}

GraphDescription internal::read_edge_list(Scanner& scanner, const GraphSyntax& syntax,
                                          GraphDescription start) {
  return EdgeListReader(scanner, syntax, std::move(start)).read();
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
