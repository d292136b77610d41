// Graphs in brackets: "[(0, 1), (1, 2)]", "{0: [1], 1: [2]}" or "[[0, 1], [1, 0]]".
#include <algorithm>
#include <set>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "graphs/literal.h"
#include "sente/error.h"

namespace sente::internal {
namespace {

class BracketReader {
 public:
  BracketReader(Scanner scanner, const GraphSyntax& syntax) : in_(scanner), builder_(syntax) {}

  GraphDescription read() {
    Literal whole = read_sequence();
    const Literal& first = whole.items[0];
    const auto is_part = [](const Literal& item) { return item.is_list(); };
    if (whole.items.size() == 1 && std::ranges::all_of(first.items, is_part))
      whole = Literal(first);
    if (whole.items.empty()) in_.fail("the graph is empty: give its edges, as in 0-1,1-2", 0);
    if (!whole.items[0].key.empty()) {
      read_dictionary(whole);
    } else if (!read_matrix(whole)) {
      for (const Literal& edge : whole.items) read_edge(edge);
      refuse_if_neighbours(whole);
    }
    return builder_.finish();
  }

 private:
  // The outer brackets may be left out.
  Literal read_sequence() {
    Literal sequence;
    do {
      sequence.items.push_back(read_literal(in_));
      in_.skip_spaces();
      const bool is_parted = in_.take(",") || in_.take(";") || in_.take_line_break();
      in_.skip_spaces_and_lines();
      if (!is_parted && !in_.at_end()) {
        in_.fail("expected ',' between edges, but found " + in_.next_quoted() +
                 "; a vertex is a number or a name, and never a tuple");
      }
    } while (!in_.at_end());
    return sequence;
  }

  const std::string& name_of(const Literal& vertex) const {
    // A dash would be an edge that is half in our own spelling.
    if (vertex.is_list() || !vertex.key.empty() ||
        (vertex.word.find('-') != std::string::npos && vertex_number(vertex.word.substr(0, 1)))) {
      in_.fail("a vertex is a number or a name", vertex.offset);
    }
    return vertex.word;
  }

  void read_dictionary(const Literal& whole) {
    std::vector<GraphBuilder::Names> lists;
    for (const Literal& entry : whole.items) {
      if (entry.key.empty() || !entry.is_list()) {
        in_.fail("expected a vertex and its neighbours, as in 0: [1, 2]", entry.offset);
      }
      lists.push_back({entry.key});
      for (const Literal& neighbour : entry.items) {
        if (!neighbour.word.empty() && !neighbour.key.empty()) {
          in_.fail("labels in a dictionary are not read; list the edges", neighbour.offset);
        }
        if (!neighbour.field("color").empty() ||
            std::ranges::any_of(neighbour.items, &Literal::is_list)) {
          in_.fail("colours and parallel edges in a dictionary are not read; list the edges",
                   neighbour.offset);
        }
        lists.back().push_back(neighbour.key.empty() ? name_of(neighbour) : neighbour.key);
      }
    }
    builder_.add_neighbours(lists);
  }

  bool read_matrix(const Literal& whole) {
    std::vector<GraphBuilder::Names> rows;
    for (const Literal& row : whole.items) {
      if (row.bracket != '[' && whole.items.size() < 3) return false;
      rows.emplace_back();
      for (const Literal& entry : row.items) rows.back().push_back(entry.word);
    }
    if (!is_adjacency_matrix(rows)) return false;
    builder_.add_matrix(first_numbers(rows.size()), rows);
    return true;
  }

  // NetworkX puts a dictionary after the ends, and Sage a label or None.
  void read_edge(const Literal& edge) {
    const std::vector<Literal>& parts = edge.items;
    const Literal data = parts.size() == 3 ? parts[2] : Literal();
    const bool is_colour = data.word.size() > 1 && mark_letter(data.word) != 0;
    const bool is_data = data.bracket == '{' || data.word == "None" || is_colour;
    if (!edge.key.empty() || (parts.size() != 2 && !is_data)) {
      in_.fail("expected an edge, as in (0, 1); for lists of neighbours write {0: [1, 2]}",
               edge.offset);
    }
    builder_.add_edge(name_of(parts[0]), name_of(parts[1]), [&](const std::string& name) {
      return is_colour && name == "color" ? data.word : data.field(name);
    });
  }

  // Where every vertex has two neighbours, their lists look like edges.
  void refuse_if_neighbours(const Literal& whole) const {
    for (const std::size_t base : {0, 1}) {
      std::set<std::pair<std::string, std::string>> arcs;
      for (std::size_t v = 0; v < whole.items.size(); ++v) {
        if (whole.items[v].bracket != '[') return;
        for (const Literal& end : whole.items[v].items) {
          arcs.emplace(std::to_string(v + base), end.word);
        }
      }
      if (std::ranges::all_of(arcs, [&](const auto& arc) {
            return arc.first != arc.second && arcs.contains({arc.second, arc.first});
          })) {
        throw InputError(
            "these could be edges or lists of neighbours: write edges as (0, 1), or neighbours "
            "as {0: [1, 2]}");
      }
    }
  }

  Scanner in_;
  GraphBuilder builder_;
};

}  // namespace

std::optional<GraphDescription> read_bracketed_graph(Scanner scanner, const GraphSyntax& syntax) {
  if (scanner.rest().find_first_of("([{") != 0 && !scanner.rest().starts_with("\\{")) {
    return std::nullopt;
  }
  return BracketReader(scanner, syntax).read();
}

}  // namespace sente::internal
