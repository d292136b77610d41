// Positions as other programs write them and as people type them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <thread>

#include "sente/catalogue.h"
#include "sente/error.h"
#include "sente/graph_text.h"
#include "sente/internal/delimited.h"
#include "sente/notation.h"
#include "sente/solver.h"
#include "sente/warning.h"
#include "support/process.h"

namespace sente::test {
namespace {

class Reading : public testing::Test {
 protected:
  std::vector<Position> read(const std::string& ruleset, const std::string& text) {
    warnings_.clear();
    const WarningScope scope([&](const std::string& message) { warnings_ += message + "\n"; });
    return catalogue_.find(ruleset).read(text);
  }

  std::string value(const std::string& ruleset, const std::string& text) {
    const std::vector<Position> positions = read(ruleset, text);
    return to_string(solver_.value(std::vector<Summand>(positions.begin(), positions.end())));
  }

  // With no `warning`, there must be none.
  void reads(const std::string& ruleset, const std::string& text, const std::string& expected,
             const std::string& warning = "") {
    SCOPED_TRACE(text);
    std::string printed;
    for (const Position& position : read(ruleset, text)) {
      printed += (printed.empty() ? "" : "+") + position.to_string();
    }
    EXPECT_EQ(printed, expected);
    if (warning.empty()) {
      EXPECT_EQ(warnings_, "");
    }
    EXPECT_THAT(warnings_, testing::HasSubstr(warning));
  }

  template <class Failure = InputError>
  void refuses(const std::string& ruleset, const std::string& text, const std::string& cause) {
    EXPECT_THAT([&] { read(ruleset, text); },
                testing::ThrowsMessage<Failure>(testing::HasSubstr(cause)))
        << text.substr(0, 200);
  }

  static std::string graphml(const std::string& keys, const std::string& body) {
    return "<graphml>" + keys + "<graph edgedefault='undirected'>" + body + "</graph></graphml>";
  }

  Catalogue catalogue_ = Catalogue::built_in();
  GameStore store_;
  Solver solver_{store_, {.threads = 1}};
  std::string warnings_;
};

TEST_F(Reading, TheFilesOfOtherPrograms) {
  const std::map<std::string, std::string> refused{
      {"igraph.gml", "GML"},     {"igraph.net", "Pajek"},   {"nauty.d6", "is directed"},
      {"networkx.gexf", "gexf"}, {"networkx.json", "JSON"}, {"igraph.lgl", "LGL"}};
  int files = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(SENTE_SOURCE_DIR "/tests/rulesets/graphs")) {
    const std::string name = file.path().filename();
    SCOPED_TRACE(name);
    if (name == "README.md") continue;
    const std::string text = read_file(file.path());
    if (refused.contains(name)) {
      refuses("snort", text, refused.at(name));
      continue;
    }
    for (const std::string line_break : {"\n", "\r\n", "\r"}) {
      std::string saved;
      for (const char letter : text) saved += letter == '\n' ? line_break : std::string{letter};
      EXPECT_EQ(value("snort", saved), "+-{3|2}");
    }
    const bool has_weights = name == "igraph.ncol" || name == "networkx-weighted.edgelist";
    EXPECT_EQ(warnings_.empty(), !has_weights) << warnings_;
    ++files;
  }
  EXPECT_GE(files, 30);
  reads("snort", read_file(SENTE_SOURCE_DIR "/tests/rulesets/graphs/yed.graphml"),
        "a-b,b-c,b-e,c-d");
}

TEST_F(Reading, AHeaderIsNoEdge) {
  for (const char* text :
       {"source\ttarget\n0\t1\n1\t2\n", "From To\n0 1\nFrom To\n1 2", "node1 node2\n0 1\n1 2",
        "0,1\n1,2\n", "Knoten;Nachbar\n0;1\n1;2", "\"V1\" \"V2\"\n0 1\n1 2",
        "id,Target,Source,weight\n7,1,0,0.5\n8,2.0,1.0,3\n,,,\n"}) {
    reads("snort", text, "0-1,1-2");
  }
  reads("snort", "source target\na b\nb c", "a-b,b-c");
  reads("snort", "source,target\n\"New York\",Oslo\nRome,", "\"New York\"-Oslo,Rome",
        "as a vertex");
  reads("snort", "My graph\nsource target\n0 1", "0-1", "above the header");
  reads("snort", "source target\ntarget a", "a-target,source-target");
  reads("hackenbush", "from,to,colour\n0,1,blue\n1,2,red", "xo");
  refuses("snort", "Source,Target,Type\n0,1,Directed", "is directed");
  reads("snort", "sep=;\nsource;target;\n0.0e+00;1.0e+00;0", "0-1");
  reads("snort", "source,target\n0,1\n1,NA", "\"0\"-\"1\",\"1\"-NA", "'NA' is read as a vertex");
  reads("snort", "0 1\n#N/A 2", "0-1", "may be a damaged edge");
  refuses("snort", "0,1\n1,2\n#REF!,2", "a spreadsheet's error");
  refuses("snort", "0,1\n1,2\n2,n/a", "'n/a' is not a vertex");
  refuses("snort", "source,target\n0,\n1,", "no edges");
  refuses("snort", "p,q,r\n0,1,5\n1,2,6", "name two of these columns");
}

TEST_F(Reading, ALineThatMayBeNoEdgeIsKeptWithAWarning) {
  reads("snort", "a b\n0 1", "\"0\"-\"1\",a-b", "'a' is read as a vertex");
  reads("snort", "Edges\n0 1", "\"0\"-\"1\",Edges", "'Edges' is read as a vertex");
  reads("snort", "3 2\n0 1\n1 2", "0-1,1-2,2-3", "'3' is read as a vertex");
  reads("snort", "3\n0 1\n1 2", "0-1,1-2,3", "'3' is read as a vertex");
  reads("snort", "who whom\na b\nb c", "a-b,b-c,who-whom", "'who' is read as a vertex");
  reads("snort", "who,whom\na,b\nb,c", "a-b,b-c,who-whom", "if it is a header");
  reads("snort", "0\n1\n", "0,1", "there is no edge");
  reads("snort", "AB", "g6:AB", "read as graph6");
  reads("hackenbush", "0 1\n1 0", "0-1:e,0-1:e", "two edges");
  reads("digraph", "a-b", "a>b", "both ways");
}

TEST_F(Reading, ImpliedVerticesAreNamedAndCanBeLeftOut) {
  EXPECT_EQ(value("node-kayles", "1-2,2-3,3-4"), "*");
  EXPECT_THAT(warnings_, testing::HasSubstr("vertex 0 is not written"));
  EXPECT_EQ(value("node-kayles", "only:1-2,2-3,3-4"), "0");
  EXPECT_EQ(warnings_, "");
  reads("snort", "path:2,4-5", "0-1,4-5,2,3", "vertices 2, 3 are");
  reads("snort", "only:\n1 2\n2 3", "1-2,2-3,0:#");
  reads("snort", "only:300-400", "\"300\"-\"400\"");
  reads("snort", "only:L,only-b", "b-only,only:L");
  reads("snort", "1-2,0:#", "1-2,0:#");
  reads("hackenbush", "0-5:x", "0-5:x");
}

TEST_F(Reading, ListsOfNeighboursAndMatrices) {
  for (const char* text : {"0: 1\n1: 0, 2\n2: 1", "0: 1\n1: 2", "0 : 1;\n1 : 0\n 2;\n2 : 1;",
                           "1 0 2\n0\n2", "0,1,0\n1,0,1\n0,1,0", "010\n101\n010"}) {
    reads("snort", text, "0-1,1-2");
  }
  reads("snort", "0 1 2\n1 0 2\n2 0 1", "0-1,0-2,1-2");
  reads("snort", "a b c\n0 1 0\n1 0 1\n0 1 0", "a-b,b-c");
  reads("hackenbush", "0: 1 1\n1: 0 0", "0-1:e,0-1:e");
  reads("hackenbush", "0 1 {'color': 'blue'}\n1 2 {'color': 'red', 'w': [1]}", "xo");
  reads("hackenbush", "0 1 blue\n1 2 red", "xo");
  refuses("snort", "0 1 2\n1 2 3", "could be an edge with its weight");
  refuses("snort", "0 1\n1 2 2 3", "could be an edge with its weight");
  refuses("snort", "0 2 0\n2 0 1\n0 1 0", "zeros and ones");
  refuses("snort", "0 1 0\n0 0 1\n0 0 0", "not symmetric");
  refuses("snort", "0: 1 2\n1: 0\n2: 1", "disagree");
  refuses("snort", "1: 2\n2: 1\n\n1: 2\n2: 1", "one graph at a time");
  refuses("snort", "0:q\n1:x", "cannot be marked 'q'");
  refuses("snort", "0-1, 1-2\n2-3, 3-", "expected a vertex");
  refuses("snort", "p edge 3 5\ne 1 2", "should have 5 edges");
  refuses("snort", "Bw\nBW\n", "several graphs");
}

TEST_F(Reading, GraphsInBrackets) {
  for (const char* text : {"(0,1),(1,2)", "(0, 1)\n(1, 2)\n", "[[0,1],[1,2]]", "{{0,1},{1,2}}",
                           R"(\{\{0,1\},\{1,2\}\})", "[(0, 1, None), (1, 2, None)]"}) {
    reads("snort", text, "0-1,1-2");
  }
  reads("snort", "[('a', 'b c')]", "a-\"b c\"");
  reads("hackenbush", "[(0, 1, {'color': 'blue'}), (1, 2, 'red')]", "xo");
  refuses("snort", "[[1,2],[0,2],[0,1]]", "edges or lists of neighbours");
  refuses("snort", "(0, 0) (1, 0) {}", "never a tuple");
  refuses("snort", "[[1],[0,2],[1]]", "expected an edge");
  refuses("snort", "[(0,1),(1,2)", "not closed");
  refuses("snort", std::string(100'000, '['), "too deeply");
}

TEST_F(Reading, GraphMlKeepsItsDefaultsAndIgnoresTheRest) {
  const std::string edge = "<edge source='a' target='b'/>";
  const std::string nodes = "<node id='a'/><node id='b'><data key='c'>white</data></node>";
  for (const std::string domain : {"for='all'", "for='node'", ""}) {
    const std::string key =
        "<key id='c' attr.name='color' " + domain + "><default>blue</default></key>";
    EXPECT_EQ(value("snort", graphml(key, nodes + edge)), "1") << domain;
  }
  const std::string fill =
      "<node id='a'><data key='c'><y:ShapeNode><y:Fill color='#0000FF'/>"
      "</y:ShapeNode></data></node><node id='b'/>";
  reads("snort", graphml("<key id='c'/>", fill + edge), "a-b", "taken for decoration");
  refuses("snort", graphml("", nodes + edge), "no key has the id 'c'");
  refuses("snort", graphml("", "<node id='a'/>" + edge), "no node has the id 'b'");
  refuses("snort", graphml("", "<node id='a'/><node id='a'/>"), "declared once");
  refuses("snort", graphml("", "<node id='a'><graph/></node>"), "nested graph");
  refuses("snort", graphml("", "<node id='a'/><edge source='a' target='a' directed='true'/>"),
          "is directed");
}

TEST_F(Reading, DotIsReadAsGraphvizReadsIt) {
  EXPECT_EQ(value("snort", "graph { {a b} -- {c d} }"), "0");
  reads("snort", "graph { a -- b; {rank=same; a; b} }", "a-b");
  reads("snort", "graph { a [label=<<b>x</b>>]; a -- é }", "a-\"é\"");
  reads("snort", "graph { a -- {b -- c} }", "a-b,a-c,b-c");
  reads("snort", "graph { a; node [color=blue]; b; a -- c -- d [color=red]; c [color=\"\"] }",
        "a-c,c:L");
  reads("hackenbush", "strict graph { 0 -- 1; 1 -- 0 [color=blue] }", "x");
  reads("snort", "# a graph\n0 1 {}", "0-1");
  reads("snort", "graph { a [fillcolor=blue] }", "\"a\"", "taken for decoration");
  reads("snort", "graph { 1a }", "\"1\",\"a\"", "two tokens");
  reads("hackenbush", "graph { 1 [name=ground]; 0 -- 1 }", "e", "labelled 'ground'");
  reads("digraph", "digraph { a -> b [color=blue]; b [start=true] }", "a>b:L,b:start");
  reads("digraph", "digraph { b; a -> b }", "a>b", "play starts at 'a'");
  refuses("digraph", "graph { a -- b }", "undirected");
  refuses("snort", "graph { a } graph { b }", "several graphs");
  refuses("snort", "\ngraph {\n a -- }", "line 3");
  std::string crowd;
  for (int v = 0; v < 10'000; ++v) crowd += " v" + std::to_string(v);
  refuses<LimitError>("snort", "graph { {" + crowd + "} -- {" + crowd + "} }", "256 vertices");
  refuses<LimitError>("snort", "graph" + std::string(100'000, '{'), "64 deep");
}

TEST_F(Reading, BadDotDoesNotSpoilTheNextOnAnyThread) {
  const Ruleset snort = catalogue_.find("snort");
  const auto work = [&] {
    for (const std::string end :
         {"/* a", "\"a", "<<a", "] \"a", "] /*", "} ; <a", "} /*", "} \""}) {
      try {
        snort.read("graph { a " + end);
      } catch (const InputError&) {  // Graphviz lets some of them pass.
      }
      EXPECT_EQ(snort.read("graph { a -- b }").at(0).to_string(), "a-b") << end;
    }
  };
  const std::jthread other(work);
  work();
}

// The orders 2, 4, 8 and 16 have a rule of their own for the last byte of sparse6.
TEST(NautyCodes, GiveTheEdgesThatNautyLists) {
  if (Process("type nauty-listg", ".").finish().status != 0) GTEST_SKIP() << "needs nauty";
  for (const std::string flags : {"-s -P2", "-s -P9", "-g -P3", "-z -P3"}) {
    const ScratchFolder folder;
    const Finished made =
        Process("for n in 1 2 3 4 5 8 9 16 17 62 63 64; do nauty-genrang -q -S$n " + flags +
                    " $n 20; done >codes; nauty-listg -eq codes",
                folder.path())
            .finish();
    std::istringstream codes(read_file(folder.path() / "codes"));
    std::istringstream listing(made.out);
    int graphs = 0;
    for (std::string code; codes >> code; ++graphs) {
      const GraphDescription graph = read_graph(code, {64, 4096, "", "", code[0] == '&'});
      std::size_t order = 0;
      std::size_t size = 0;
      listing >> order >> size;
      std::multiset<std::pair<int, int>> expected;
      for (int from = 0, to = 0; expected.size() < size && listing >> from >> to;) {
        expected.emplace(from, to);
      }
      std::multiset<std::pair<int, int>> edges;
      for (const auto& edge : graph.edges) edges.emplace(edge.from, edge.to);
      ASSERT_EQ(graph.marks.size(), order) << code;
      ASSERT_EQ(edges, expected) << code;
    }
    EXPECT_EQ(graphs, 240) << made.err;
  }
}

TEST_F(Reading, HeapsAsATuple) {
  for (const char* text :
       {"3,5,7", "3, 5, 7\n", "(3,5,7)", "[3, 5,\n 7]", "3 5 7", R"(\{3,5,7\})"}) {
    reads("nim", text, "3+5+7");
  }
  reads("kayles", "(100,200)", "100+200");
  reads("nim", "100, 200", "100+200");
  reads("nim", "3,5,100", "3+5+100");
  reads("nim", "000", "0", "a heap of its own");
  for (const char* text : {"1,000", "1,234,567", "12 345", "1,00,000", "3, 1,200", "(1,000, 2)"}) {
    refuses("nim", text, "one number or several");
  }
  refuses("nim", "1,000+5", "expected '+'");
}

TEST_F(Reading, ChompAsRowLengths) {
  EXPECT_EQ(value("chomp", "(5,5,3)"), "0");
  reads("chomp", "(3, 3, 1, 0)", ".##|...|...");
  reads("chomp", "(3,2)", "..#|...", "write 3x2");
  refuses("chomp", "(3,5,5)", "from the longest down");
  refuses("chomp", "(0,0,0)", "poisoned cell");
  refuses<LimitError>("chomp", "(99999999999,1,1)", "too large");
}

TEST_F(Reading, Rows) {
  reads("toppling-dominoes", "XO#OX", "xoeox");
  reads("domineering", R"(2 \times 3)", "2x3");
  reads("domineering", ". . # | . . .\n", "..#|...");
  reads("domineering", "..#|\n...|\n\n", "..#|...");
  reads("domineering", ".#\n\n..\n\n..", ".#|..|..");
  reads("domineering", ".. ..", "1x4", "spaces inside a row");
  reads("domineering", "..\n..\n\n..\n..", "4x2", "blank lines are skipped");
}

TEST(Cells, AreSplitAsInCsvUnlessTheyAreNotCsv) {
  using testing::ElementsAre;
  const auto cells = [](const char* text) { return internal::split_line(text, ',').cells; };
  EXPECT_THAT(cells(R"( a ," b , ""c"" " ,,"")"), ElementsAre("a", R"( b , "c" )", "", ""));
  EXPECT_THAT(cells(R"("a"-"b",5" nail,"c,d")"), ElementsAre(R"("a"-"b")", "5\" nail", "c,d"));
  EXPECT_THAT(cells("\u00a0\"a,b\"\u00a0,c"), ElementsAre("a,b", "c"));
  EXPECT_TRUE(internal::split_line("a,\"b,c", ',').is_open);
}

}  // namespace
}  // namespace sente::test
