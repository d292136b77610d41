// McKay's graph6, sparse6 and digraph6. nauty's own reader ends the program on a damaged one.
#include <absl/strings/ascii.h>

#include <algorithm>
#include <bit>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

bool in_code(unsigned char letter) { return letter >= '?' && letter <= '~'; }

// Six bits to a byte: first the number of vertices, and then the edges.
class SixBitCode {
 public:
  explicit SixBitCode(std::string_view text) : text_(text) {
    const std::size_t escapes = text.starts_with("~~") ? 2 : text.starts_with('~') ? 1 : 0;
    const std::size_t size_bits = escapes == 0 ? 6 : 18 * escapes;
    next_ = 6 * escapes;
    has_size_ = bits_left() >= size_bits;
    // The square of the size must not overflow.
    if (has_size_) vertices_ = std::min<std::size_t>(take(size_bits), INT32_MAX);
  }

  std::size_t vertices() const { return vertices_; }
  bool has_size() const { return has_size_; }
  std::size_t bits_left() const { return 6 * text_.size() - next_; }
  // Whether just so many bits are left, but for those that fill the last byte.
  bool holds(std::size_t bits) const { return has_size_ && bits_left() == (bits + 5) / 6 * 6; }
  bool holds_triangle() const { return holds(vertices_ * (vertices_ - 1) / 2); }

  std::size_t take(std::size_t bits) {
    std::size_t number = 0;
    for (; bits > 0; --bits, ++next_) {
      number = number << 1 | ((text_[next_ / 6] - '?') >> (5 - next_ % 6) & 1);
    }
    return number;
  }

 private:
  std::string_view text_;
  std::size_t next_ = 0;
  std::size_t vertices_ = 0;
  bool has_size_ = false;
};

void read_triangle(SixBitCode& code, GraphDescription& graph) {
  for (int to = 1; to < std::ssize(graph.marks); ++to) {
    for (int from = 0; from < to; ++from) {
      if (code.take(1) != 0) graph.edges.push_back({from, to});
    }
  }
}

void read_square(SixBitCode& code, GraphDescription& graph) {
  for (int from = 0; from < std::ssize(graph.marks); ++from) {
    for (int to = 0; to < std::ssize(graph.marks); ++to) {
      if (code.take(1) != 0) graph.edges.push_back({from, to});
    }
  }
}

// A bit says whether to step to the next vertex. The number after it is a later vertex to jump to,
// or else a neighbour. False if it goes on past the last vertex by more than the filling.
bool read_sparse(SixBitCode& code, GraphDescription& graph, const GraphSyntax& syntax) {
  const std::size_t width = code.vertices() > 0 ? std::bit_width(code.vertices() - 1) : 0;
  for (std::size_t vertex = 0; code.bits_left() > width;) {
    const bool is_last_byte = code.bits_left() < 6;
    vertex += code.take(1);
    const std::size_t other = code.take(width);
    if (std::max(vertex, other) >= code.vertices()) return is_last_byte;
    if (other > vertex) {
      vertex = other;
    } else {
      graph.edges.push_back({static_cast<int>(other), static_cast<int>(vertex)});
      check_graph_size(0, graph.edges.size(), syntax);
    }
  }
  return code.bits_left() < 6;
}

}  // namespace

bool is_graph6(std::string_view word) {
  return std::ranges::all_of(word, in_code) && SixBitCode(word).holds_triangle();
}

std::optional<GraphDescription> read_nauty_code(Scanner scanner, const GraphSyntax& syntax) {
  const bool prefixed = !syntax.directed && scanner.take("g6:");
  const bool announced = scanner.take(">>graph6<<") || scanner.take(">>sparse6<<") ||
                         scanner.take(">>digraph6<<") || prefixed;
  const std::size_t start = scanner.offset();
  const bool sparse = scanner.take(":");
  const bool directed = !sparse && scanner.take("&");
  const bool bare = !announced && !sparse && !directed;
  const std::string_view word = scanner.take_while(in_code);
  scanner.skip_spaces_and_lines();
  if (bare && (syntax.directed || !is_graph6(word) || !scanner.at_end())) return std::nullopt;
  if (!scanner.at_end()) {
    scanner.fail("unexpected " + scanner.next_quoted() +
                 " after the graph; 'sente table --input' reads a graph from each line");
  }

  const std::string format = sparse ? "sparse6" : directed ? "digraph6" : "graph6";
  const auto refuse = [&] {
    scanner.fail("this " + format + " has the wrong length for its number of vertices", start);
  };
  check_direction(directed, format, syntax);
  SixBitCode code(word);
  if (!(sparse     ? code.has_size()
        : directed ? code.holds(code.vertices() * code.vertices())
                   : code.holds_triangle())) {
    refuse();
  }
  check_graph_size(code.vertices(), 0, syntax);
  GraphDescription graph{std::string(code.vertices(), 0), {}, {}, ""};
  if (sparse) {
    if (!read_sparse(code, graph, syntax)) refuse();
  } else if (directed) {
    read_square(code, graph);
    if (!graph.marks.empty() && syntax.vertex_marks.find('s') != std::string_view::npos) {
      graph.marks[0] = 's';
    }
  } else {
    read_triangle(code, graph);
    graph.title = "g6:" + std::string(word);
    // No program fills the last byte with ones.
    if (bare && code.take(code.bits_left()) != 0) {
      warn(internal::quoted(word) + " is read as graph6; if it names vertices, write a-b");
    }
  }
  return graph;
}

}  // namespace sente::internal
