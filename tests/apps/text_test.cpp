// Text on its way into the program and out of it.
#include "apps/scratch_test.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using Text = ScratchTest;

TEST_F(Text, HasItsLinesWhateverEndsThem) {
  for (const std::string end : {"\n", "\r", "\r\n", "\r\r\n"}) {
    folder.write("in", "5" + end + "-1" + end + end + "2" + end);
    EXPECT_EQ(answer("sente eval <in"), "5\n-1\n\n2\n");
    EXPECT_EQ(answer("iconv -t UTF-16 in | sente eval"), "5\n-1\n\n2\n");
  }
  // The line break falls across the end of the first block that is read.
  folder.write("in", std::string(65'534, ' ') + "5\r\n-1");
  EXPECT_EQ(answer("sente eval <in"), "5\n-1\n");
}

TEST_F(Text, ThatIsDamagedSpoilsOnlyItsOwnLine) {
  folder.write("in", "1 # caf\xe9\n2 \xd7 3\n4\n");
  Finished finished = run("sente eval <in");
  EXPECT_EQ(finished.out, "1\nerror\n4\n");
  EXPECT_THAT(finished.err, HasSubstr("line 2: this is not UTF-8"));
  const std::string table = "sente table nim --columns position,value --format csv --input in";
  folder.write("in", "position,note\n1,caf\xe9\n2,café\n");
  finished = run(table);
  EXPECT_THAT(finished.out, HasSubstr("error (line 2)\n2,café,*2\n"));
  EXPECT_THAT(finished.err, HasSubstr("line 2: this is not UTF-8"));
  folder.write("in", "position,note\n1,\uFFFD\n");
  EXPECT_EQ(answer(table), "position,note,value\n1,\uFFFD,*\n");
}

TEST_F(Text, WithASecondReadingGetsAWarningInEveryFrontEnd) {
  const std::string warning = "vertex 0 is not written";
  folder.write("in", "1\nsnort(\"1-2\") + snort(\"1-2\")\n");
  const Finished lines = run("sente eval --json <in");
  EXPECT_THAT(lines.out, testing::ContainsRegex(R"("warnings":\[\].*"warnings":\["[^"]*line 2: )" +
                                                warning + R"([^"]*"\])"));
  EXPECT_THAT(lines.err, HasSubstr("line 2: " + warning));
  expect_failure("sente solve snort 1-2", warning, 0);
  expect_failure("echo 1-2 | sente table snort --input -", "line 1: " + warning, 0);
}

TEST_F(Text, ThatIsNearlyJsonIsToldWhy) {
  folder.write("in", R"({"position":"2x2","weight":NaN})");
  expect_failure("sente table domineering --input in", "JSON has no NaN", 2);
  folder.write("in", "{'position': '2x2'}");
  expect_failure("sente table domineering --input in", "double quotes", 2);
}

TEST_F(Text, InColumnsOfNumbersIsNotTakenForHeapsInSilence) {
  folder.write("in", "id,heap\n1,5\n2,7\n");
  expect_failure("sente table nim --input in", "none is named 'position'", 2);
  folder.write("in", "1,5\n2,7\n");
  expect_failure("sente table nim --input in", "'1,5' is read as one position", 0);
}

TEST_F(Text, MayHaveManyColumnsUpToALimit) {
  const auto write = [&](int columns, const std::string& name) {
    std::string header = "position";
    std::string row = "3";
    for (int i = 1; i < columns; ++i) {
      header += "," + name;
      row += ",1";
    }
    folder.write("in", header + "\n" + row + "\n");
  };
  // A limit on processor time does not depend on the machine's load. Quadratic work takes minutes.
  const std::string table = "ulimit -t 10; sente table nim --input in --format csv";
  for (const std::string name : {"c", ""}) {
    write(100'000, name);
    EXPECT_THAT(answer(table), testing::EndsWith(",1,1,N,*3\n"));
  }
  for (const std::string format : {"text", "tsv", "jsonl", "markdown", "latex", "spreadsheet"}) {
    EXPECT_GT(answer(table + " --format " + format).size(), 1'000'000U) << format;
  }
  write(100'001, "c");
  expect_failure(table, "at most 100000 columns", 3);
}

// TeX's log of a page names each ligature that it has made.
TEST_F(Text, MakesNoLigatureOfPunctuationInLatex) {
  if (lacks("pdflatex")) GTEST_SKIP() << "needs pdflatex";
  folder.write("in",
               "position\tnote\ng6:F?`F_\t?` !` `` '' -- --- << >> ,, \\_^~#$%&{}|\"\n"
               ">>graph6<<Bw\t[a]\n0--1,1-2\t*\n");
  folder.write("graph", "\"?`a\"-\"$%&#\",\"$%&#\"-\"\\_^~{}\",\"--\"");
  folder.write("main.tex",
               "\\documentclass{article}\\usepackage{tikz}\\showoutput\\begin{document}"
               "\\input{table}\\input{graph.tex}\\end{document}");
  answer("sente table snort --input in --columns position,value,moves --output table.tex");
  answer("sente draw position snort @graph --output graph.tex; pdflatex -halt-on-error main");
  const std::string log = read_file(folder.path() / "main.log");
  EXPECT_THAT(log, HasSubstr("cmtt/m/n/10 `"));
  EXPECT_THAT(log, testing::Not(HasSubstr("(ligature")));
  EXPECT_THAT(log, testing::Not(HasSubstr("Missing character")));
}

}  // namespace
}  // namespace sente::test
