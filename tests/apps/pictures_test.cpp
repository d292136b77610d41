#include <absl/strings/str_split.h>

#include <map>
#include <set>

#include "apps/scratch_test.h"
#include "picture/figures.h"
#include "sente/catalogue.h"
#include "sente/notation.h"
#include "sente/order.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Pictures : public ScratchTest {
 protected:
  static std::string position_of(const RulesetInfo& info) {
    return "position " + info.example_name() + " '" + info.example + "'";
  }

  static std::vector<std::string> commands() {
    std::vector<std::string> all{
        "thermograph '{4|2||0|-1}' '+-1' 3 '{100000000000000000000|1/1024}'",
        "tree '{2|-1/2,^*}'",
        "hasse 'born_by(2)'",
        "sequence kayles --to 200",
        "sequence grundy --to 20000",
        "table domineering 1..4x1..5",
        "table domineering 1..4x1..5 --columns temperature",
        "position domineering '..#..|..#..' + nim 50+3 + value '^*'",
        R"(position snort '"<b>&\x"-"50%_#",c')"};
    for (const RulesetInfo& info : Catalogue::built_in().list()) {
      all.push_back(position_of(info));
    }
    return all;
  }
};

TEST_F(Pictures, AreWellFormedSvg) {
  if (lacks("xmllint")) GTEST_SKIP() << "needs xmllint";
  for (const std::string& command : commands()) {
    const std::string svg = answer("sente draw " + command + " --output a.svg && xmllint a.svg");
    EXPECT_THAT(svg, HasSubstr("<text")) << command;
    EXPECT_THAT(svg, Not(testing::ContainsRegex("nan|inf[^i]|<b>"))) << command;
  }
}

TEST_F(Pictures, CompileAsTikz) {
  if (lacks("pdflatex") || run("kpsewhich tikz.sty").status != 0) GTEST_SKIP() << "needs TikZ";
  std::string body;
  for (const std::string& command : commands())
    body += answer("sente draw " + command + " --format tikz") + "\n";
  folder.write("main.tex", "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n" + body +
                               "\\end{document}\n");
  answer("pdflatex -halt-on-error main >&2");
}

TEST_F(Pictures, KeepHasseEdgesOffTheValuesThatTheyDoNotJoin) {
  GameStore store;
  std::vector<Game> games;
  for (const char* text : {"0", "*", "^", "1"}) games.push_back(parse_game(store, text));
  const app::Picture picture = app::draw_hasse(games);
  for (const app::Shape& shape : picture.shapes()) {
    const auto* edge = std::get_if<app::Path>(&shape);
    if (edge == nullptr || edge->fill) continue;
    for (const app::Shape& other : picture.shapes()) {
      const auto* label = std::get_if<app::Text>(&other);
      for (std::size_t i = 1; label != nullptr && i < edge->points.size(); ++i) {
        EXPECT_GT(((edge->points[i - 1] + edge->points[i]) * 0.5 - label->at).length(), 8);
      }
    }
  }
}

TEST_F(Pictures, ShowComponentsAndBestMoves) {
  const std::string svg = answer("sente draw position domineering '...#.|...#.'");
  for (const char* text :
       {">A = {2|−1/2}<", ">B = 1<", ">Value {3|1/2}<", ">Left wins with b1-b2, leaving 3<",
        ">Right loses; best is a1-b1, leaving 1/2<"}) {
    EXPECT_THAT(svg, HasSubstr(text));
  }
  EXPECT_THAT(answer("sente draw position domineering 11x11 --plain"), Not(HasSubstr("Value")));
}

TEST_F(Pictures, MarkABestMoveOfEveryRuleset) {
  for (const RulesetInfo& info : Catalogue::built_in().list()) {
    const std::string command = "sente draw " + position_of(info);
    const std::string svg = answer(command);
    const std::string plain = answer(command + " --plain");
    const auto count = [](const std::string& text, const std::string& part) {
      return std::ssize(std::vector<std::string>(absl::StrSplit(text, part))) - 1;
    };
    const auto strokes = [&](const std::string& text) {
      return count(text, R"(stroke="#0072b2")") + count(text, R"(stroke="#d55e00")");
    };
    // Each move has one stroke in the legend, and at least one more on the board.
    const auto moves = count(svg, ">Left ") + count(svg, ">Right ");
    EXPECT_GE(strokes(svg) - strokes(plain), 2 * moves) << info.name;
  }
}

TEST_F(Pictures, TheValuesOfDayTwoStandOverTheirNegatives) {
  GameStore games;
  const app::Picture picture = app::draw_hasse(born_by(games, 2));
  std::set<std::array<double, 4>> edges;
  double middle = 0;
  for (const app::Shape& shape : picture.shapes()) {
    if (const auto* text = std::get_if<app::Text>(&shape);
        text != nullptr && text->caption.plain == "0") {
      middle = text->at.y;
    }
    const auto* path = std::get_if<app::Path>(&shape);
    if (path != nullptr && path->pen) {
      edges.insert({path->points[0].x, path->points[0].y, path->points[1].x, path->points[1].y});
    }
  }
  EXPECT_EQ(edges.size(), 36);
  // Only 1 beside 1*, and *2 beside +-1, keep it from being its own mirror image too.
  EXPECT_EQ(std::ranges::count_if(edges,
                                  [&](const auto& e) {
                                    return edges.contains({-e[0], e[1], -e[2], e[3]});
                                  }),
            28);
  for (const auto& [x, y, u, v] : edges) {
    EXPECT_TRUE(edges.contains({u, 2 * middle - v, x, 2 * middle - y}));
  }
}

TEST_F(Pictures, AReportRanksEveryMoveAndNeedsNoOtherFile) {
  const std::string page =
      answer("sente solve domineering 2x3 --report r.html >/dev/null; cat r.html");
  EXPECT_THAT(page, testing::ContainsRegex(
                        "Left's moves.*b1-b2.*wins.*a1-a2.*loses.*c1-c2.*Right's moves"));
  EXPECT_THAT(page, HasSubstr("temperature 5/4"));
  EXPECT_THAT(page, Not(testing::ContainsRegex("src=|href=")));
  EXPECT_THAT(answer(R"(sente solve snort '"<script>"-a' --report r.html >/dev/null; cat r.html)"),
              Not(HasSubstr("<script")));
  EXPECT_THAT(answer("sente solve nim 1000000000000 --report r.html; cat r.html"),
              HasSubstr("too many"));
}

TEST_F(Pictures, ThoseInTheDocsAreWhatTheirCommandsDraw) {
  answer(
      "docs='" SENTE_SOURCE_DIR
      "/docs'; grep '^$ sente draw' \"$docs/pictures.md\" | cut -c3- | bash -e\n"
      "for file in \"$docs\"/pictures/*.svg; do cmp \"$file\" \"${file##*/}\" >&2 || exit; done");
}

TEST_F(Pictures, RefuseWhatTheyCannotShow) {
  expect_failure("sente draw thermogram 1", "did you mean 'thermograph'", 2);
  expect_failure("sente draw tree omega", "a short game", 2);
  expect_failure("sente draw tree '*1000000'", "--depth", 3);
  expect_failure("sente draw tree 1 --output a.png", ".svg", 2);
  expect_failure("sente draw tree 1 --to 5", "only with 'sente draw sequence'", 2);
  EXPECT_EQ(answer("ls"), "");
}

}  // namespace
}  // namespace sente::test
