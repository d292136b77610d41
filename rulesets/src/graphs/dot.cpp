// DOT, as Graphviz's own cgraph reads it.
#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <cgraph.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "sente/error.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// One use of cgraph. Its parser has global state, and calls back without a pointer of ours.
class DotParser {
 public:
  using Graph = std::unique_ptr<Agraph_t, int (*)(Agraph_t*)>;

  DotParser(std::string_view text, const GraphSyntax& syntax)
      : text_(text),
        open_angles_(std::ranges::count(text, '<')),
        syntax_(syntax),
        outer_level_(agseterr(AGMAX)) {
    current = this;
    ids_.idregister = count;
    ids_.map = give_id;
    io_.afread = feed;
    discipline_.id = &ids_;
    discipline_.io = &io_;
    agreseterrors();
    agerr(AGWARN, "%s", "");  // So that no older message is the last.
  }
  DotParser(const DotParser&) = delete;
  DotParser& operator=(const DotParser&) = delete;
  ~DotParser() {
    // A comment, string or HTML label that is left open would go on into the next text. This line
    // closes whichever it is, and opens none.
    const std::string closing = " //*/ //\" //" + std::string(open_angles_, '>') + "\n";
    text_ = closing;
    io_.afread = [](void* /*channel*/, char* buffer, int room) {
      return current->take(buffer, room);
    };
    agread(this, &discipline_);
    agseterr(outer_level_);
    current = nullptr;
  }

  // It must not outlive the parser.
  Graph parse() {
    Graph graph(agread(this, &discipline_), agclose);
    // Reading to the end also leaves nothing in the lexer for the next text.
    bool has_more = false;
    while (graph && Graph(agread(this, &discipline_), agclose)) has_more = true;
    if (has_more) throw InputError("this DOT holds several graphs; give one at a time");
    check_graph_size(made_[AGNODE], made_[AGEDGE], syntax_);
    if (is_too_large()) {
      throw LimitError(LimitError::Kind::kSize,
                       "DOT may have at most " + std::to_string(kMostSubgraphs) +
                           " subgraphs, nested " + std::to_string(kMostDepth) + " deep, and " +
                           std::to_string(kMostAttributes) + " names of attributes");
    }
    const std::string said = last_complaint();
    if (!graph || has_failed()) throw InputError("cannot read the graph as DOT: " + said);
    if (!said.empty()) warn("in this DOT, " + said);
    return graph;
  }

 private:
  static constexpr std::size_t kMostSubgraphs = 5000;
  static constexpr std::size_t kMostDepth = 64;
  static constexpr std::size_t kMostAttributes = 200;

  static void count(void* state, int kind, void* object) {
    AgIdDisc.idregister(state, kind, object);
    if (kind == AGRAPH && current->root_ == nullptr)
      current->root_ = static_cast<Agraph_t*>(object);
    ++current->made_.at(kind);
    std::size_t depth = 0;
    for (auto* graph = static_cast<Agraph_t*>(kind == AGRAPH ? object : nullptr); graph != nullptr;
         graph = agparent(graph))
      ++depth;
    current->depth_ = std::max(current->depth_, depth);
  }
  // One statement can make any number of edges, so those past the limit are denied an id.
  static long give_id(void* state, int kind, char* name, IDTYPE* id, int create) {
    if (kind == AGEDGE && current->made_[AGEDGE] > current->syntax_.max_edges) return 0;
    return AgIdDisc.map(state, kind, name, id, create);
  }
  // The text comes in small pieces, so that it can end as soon as the graph is too large.
  static int feed(void* /*channel*/, char* buffer, int room) {
    return has_failed() || current->is_too_large() ? 0 : current->take(buffer, std::min(room, 256));
  }
  int take(char* buffer, int room) {
    // Newer versions drop what they were given beyond the end of a graph, which may be another.
    const std::size_t brace = text_.substr(0, room).find('}');
    const std::size_t size = text_.copy(buffer, brace != std::string_view::npos ? brace + 1 : room);
    text_.remove_prefix(size);
    return static_cast<int>(size);
  }

  static bool has_failed() { return agerrors() >= AGERR; }
  bool is_too_large() {
    // An error frees the graph.
    for (const int kind : {AGRAPH, AGNODE, AGEDGE}) {
      if (root_ == nullptr || has_failed()) break;
      std::size_t names = 0;
      for (Agsym_t* name = nullptr; (name = agnxtattr(root_, kind, name)) != nullptr;) ++names;
      attribute_names_ = std::max(attribute_names_, names);
    }
    return made_[AGNODE] > syntax_.max_vertices || made_[AGEDGE] > syntax_.max_edges ||
           made_[AGRAPH] > kMostSubgraphs || depth_ > kMostDepth ||
           attribute_names_ > kMostAttributes;
  }
  static std::string last_complaint() {
    const std::unique_ptr<char, void (*)(void*)> said(aglasterr(), std::free);
    const std::string_view words = said ? said.get() : "";
    return std::string(words.substr(0, std::min<std::size_t>(words.find('\n'), 200)));
  }

  // NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
  static inline std::mutex mutex;
  static inline DotParser* current = nullptr;
  // NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

  std::lock_guard<std::mutex> lock_{mutex};
  std::string_view text_;
  std::size_t open_angles_;
  const GraphSyntax& syntax_;
  agerrlevel_t outer_level_;
  Agiddisc_t ids_ = AgIdDisc;
  Agiodisc_t io_ = AgIoDisc;
  Agdisc_t discipline_{};
  Agraph_t* root_ = nullptr;
  std::array<std::size_t, 4> made_{};  // By kind of object.
  std::size_t depth_ = 0;
  std::size_t attribute_names_ = 0;
};

// Whether its first word, past any comments, opens a graph.
bool is_dot(Scanner scanner) {
  for (scanner.skip_spaces_and_lines();; scanner.skip_spaces_and_lines()) {
    if (scanner.take("#") || scanner.take("//")) {
      scanner.take_line();
    } else if (scanner.take("/*")) {
      while (!scanner.at_end() && !scanner.take("*/")) scanner.take(scanner.rest().substr(0, 1));
    } else {
      break;
    }
  }
  const std::string word = absl::AsciiStrToLower(std::string(scanner.take_name()));
  return (word == "graph" || word == "digraph" || word == "strict") &&
         scanner.rest().find('{') != std::string_view::npos;
}

GraphBuilder::Attributes attributes_of(void* object) {
  return [object](std::string name) -> std::string {
    const char* value = agget(object, name.data());
    return value != nullptr ? value : "";
  };
}

}  // namespace

std::optional<GraphDescription> read_dot(std::string_view text, const GraphSyntax& syntax) {
  if (!is_dot(Scanner(text))) return std::nullopt;
  // Graphviz takes every character beyond ASCII for a letter, and ends lines only at LF. Older
  // versions also count lines on from the last text, unless they are told their number.
  const std::string plain = "#line 1\n" + absl::StrReplaceAll(std::string(text), {{"\r\n", "\n"},
                                                                                  {"\r", "\n"},
                                                                                  {"\uFEFF", ""},
                                                                                  {"\u00A0", " "},
                                                                                  {"\u202F", " "},
                                                                                  {"\u200B", ""}});
  DotParser parser(plain, syntax);
  const DotParser::Graph parsed = parser.parse();
  Agraph_t* const graph = parsed.get();
  check_direction(agisdirected(graph) != 0, "DOT", syntax);

  GraphBuilder builder(syntax);
  std::vector<Agedge_t*> edges;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    builder.add_vertex(agnameof(node), attributes_of(node));
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge)) {
      edges.push_back(edge);
    }
  }
  std::ranges::sort(edges, {}, [](Agedge_t* edge) -> std::size_t { return AGSEQ(edge); });
  for (Agedge_t* edge : edges) {
    // agnameof may reuse its buffer.
    const std::string from = agnameof(agtail(edge));
    builder.add_edge(from, agnameof(aghead(edge)), attributes_of(edge));
  }
  return builder.finish();
}

}  // namespace sente::internal
