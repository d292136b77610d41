// How the real program meets bad input, files, limits, signals, pipes and terminals.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "apps/sente_command.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using namespace std::string_literals;

// Far beyond any test's patience.
const std::string kEndless = "domineering 8x8 --method exhaustive --memory 1G";

struct Refusal {
  const char* command;
  int status;
  const char* message;
};

void expect_refused(std::initializer_list<Refusal> rows) {
  const ScratchFolder folder;
  for (const auto& [command, status, message] : rows) {
    const Finished run = shell(command, folder.path());
    EXPECT_EQ(run.status, status) << command;
    // Only a search that was cut short may print, and only what is marked as partial.
    const bool is_partial =
        status == 3 && (run.out.starts_with("partial ") ||
                        run.out.find("\"complete\":false") != std::string::npos);
    EXPECT_TRUE(run.out.empty() || is_partial) << command << " printed " << run.out;
    EXPECT_THAT(run.err, testing::StartsWith("sente: ")) << command;
    EXPECT_THAT(run.err, HasSubstr(message)) << command;
  }
}

TEST(BadInput, Usage) {
  expect_refused({
      {"sente", 2, "Usage: sente COMMAND"},
      {"sente slove domineering 2x2", 2, "did you mean 'solve'"},
      {"sente solve domineering 2x2 --jsno", 2, "did you mean '--json'"},
      {"sente solve domineering 2x2 -json", 2, "did you mean '--json'"},
      {"sente solve domineering 2x2 --thread=2", 2, "did you mean '--threads'"},
      {"sente --verison", 2, "did you mean '--version'"},
      {"sente solve domineering 2x2 -j 4", 2, "unknown flag '-j'"},
      {"sente solve domineering 2x2 --json=no", 2, "json"},
      {"sente solve domineering 2x2 --first left", 2, "only with 'sente outcome'"},
      {"sente census domineering 2x2 --verify", 2, "only with 'sente solve', 'sente outcome'"},
      {"sente solve domineering 2x2 --threads", 2, "--threads"},
      {"sente solve domineering 2x2 --threads 0", 2, "from 1 to 1024"},
      {"sente solve domineering 2x2 --threads 99999999999", 2, "from 1 to 1024"},
      {"sente solve domineering 2x2 --memory lots", 2, "such as 500M"},
      {"sente solve domineering 2x2 --memory -1G", 2, "such as 500M"},
      {"sente solve domineering 2x2 --time-limit nan", 2, "positive number of seconds"},
      {"sente solve domineering 2x2 --time-limit -1", 2, "positive number of seconds"},
      {"sente solve domineering 2x2 --notation latx", 2, "did you mean 'latex'"},
      {"sente solve domineering 2x2 --method fast", 2, "lazy, exhaustive"},
      {"sente outcome domineering 2x2 --first up", 2, "left, right"},
      {"sente rulesets nim domineering", 2, "one name"},
      {"sente rulesets nin", 2, "did you mean 'nim'"},
  });
}

TEST(BadInput, Positions) {
  expect_refused({
      {"sente solve", 2, "a ruleset and a position"},
      {"sente solve domineering", 2, "needs a position"},
      {"sente solve domineering ''", 2, "no cells"},
      {"sente solve domineering '...|..'", 2, "row"},
      {"sente solve domineering '..|.q'", 2, "(column 5)"},
      {"sente solve domineering 0x5", 2, "(column 1)"},
      {"sente solve domineering 99999x99999", 3, "large"},
      {"sente solve dominering 2x2", 2, "did you mean 'domineering'"},
      {"sente solve nim -3", 2, "(column 1)"},
      {"sente solve nim 3 + dominering 2x2", 2, "did you mean 'domineering'"},
      {"sente solve nim 3 domineering 2x2", 2, "'+' before 'domineering'"},
      {"sente solve nim 3 +", 2, "on each side"},
      {"sente solve nim 3 + + nim 4", 2, "on each side"},
      {"sente solve nim 3 + value", 2, "needs a value"},
  });
}

TEST(BadInput, Values) {
  expect_refused({
      {"sente solve value 1/0", 2, "zero"},
      {"sente solve value '{1|{0|-1}'", 2, "column"},
      {"sente solve value '{1|0}}'", 2, "(column 6)"},
      {"sente solve value \"$(printf '{%.0s' {1..100000})\"", 2, "column"},
  });
}

TEST(BadInput, Tables) {
  expect_refused({
      {"sente table", 2, "needs a ruleset"},
      {"sente table nim", 2, "needs a range"},
      {"sente table nim 5..1", 2, "count down"},
      {"sente table nim 1..", 2, "on each side"},
      {"sente table nim 1..99999999999999999999", 2, "too large"},
      {"sente table nim 1 + 2", 2, "without spaces"},
      {"sente table domineering 0..3x2", 2, "0x2"},
      {"sente table domineering 2x2 1..99999x1..99999", 3, "large"},
      {"sente table nim 1 --format cvs", 2, "text, csv, tsv, jsonl, markdown, latex"},
      {"sente table nim 1 --format markdwon", 2, "did you mean 'markdown'"},
      {"sente table nim 1 --format csv --json", 2, "--json means --format jsonl"},
      {"sente table nim 1 --columns value,temp", 2, "did you mean 'temperature'"},
      {"sente table nim 1 --columns value,value", 2, "twice"},
      {"sente table nim 1 --columns ,", 2, "needs names"},
  });
}

TEST(BadInput, Files) {
  expect_refused({
      {"sente solve domineering @missing.txt", 1, "cannot read missing.txt: No such file"},
      {"sente solve domineering @.", 1, "Is a directory"},
      {"sente solve domineering @ board", 2, "needs a file name"},
      {"sente solve domineering - <&-", 1, "cannot read standard input"},
      {"sente solve domineering -", 2, "standard input: "},
      {"printf '..\\n.q\\n' >b.txt; sente solve domineering @b.txt", 2, "b.txt: "},
      {"printf '..\\n.q\\n' | sente solve domineering -", 2, "(line 2, column 2)"},
      {"printf '\\n2\\xd73' | sente solve domineering -", 2, "line 2 is not UTF-8"},
      {"printf '2\\0x\\0' | sente solve domineering -", 2, "line 1 is not UTF-8"},
      {"printf '\\xff\\xfe2\\0x' | sente solve domineering -", 2, "UTF-16 text is damaged"},
      {"sente solve domineering - < <(yes ...)", 3, "more than 1 MiB"},
  });
}

std::string utf16(const std::string& ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char letter : ascii) bytes += big_endian ? "\0"s + letter : letter + "\0"s;
  return bytes;
}

TEST(Files, ABoardAsPeopleSaveItReadsLikeACleanOne) {
  const Finished clean = shell("sente solve domineering '..#|...|#..'");
  ASSERT_EQ(clean.status, 0);
  const ScratchFolder folder;
  for (const std::string& bytes : {
           "..#\n...\n#..\n"s,
           "..#\n...\n#.."s,
           "..#|...|#..\n"s,
           "..#\r\n...\r\n#..\r\n"s,
           "..#\r...\r#..\r"s,
           "\xef\xbb\xbf..#\r\n...\r\n#..\r\n"s,
           "\n\n..#\n\n...\n \n#..\n\n"s,
           "  . . #  \n  . . .\n  #\t.\t.\n"s,
           utf16("..#\r\n...\r\n#..\r\n", false),
           utf16("..#\n...\n#..", true),
           utf16(std::string(100'000, ' ') + "..#\n...\n#..", false),
       }) {
    folder.write("my board", bytes);
    for (const char* source : {"'@my board'", "- <'my board'", "@<(cat 'my board')"}) {
      const Finished run = shell("sente solve domineering "s + source, folder.path());
      EXPECT_EQ(run.out + run.err, clean.out) << testing::PrintToString(bytes.substr(0, 40));
    }
  }
  EXPECT_EQ(shell("printf '3 X 3\\r\\n' | sente solve domineering -").out,
            shell("sente solve domineering 3x3").out);
  EXPECT_EQ(shell("printf '\\xef\\xbb\\xbf-1/2\\r\\n' | sente solve value -").out,
            shell("sente solve value -1/2").out);
}

TEST(Limits, NameTheFlagToRaise) {
  expect_refused({
      {("sente solve " + kEndless + " --time-limit 0.05").c_str(), 3, "--time-limit"},
      {"sente outcome domineering 11x11 --time-limit 0.05 --json", 3, "--time-limit"},
      {"sente solve domineering 5x6 --memory 1K", 3, "--memory"},
  });
}

TEST(Limits, ATableKeepsItsFinishedRowsAndNamesTheNext) {
  const Finished run = shell("sente table --format csv --time-limit 1 domineering 2x2 8x8 3x3");
  EXPECT_EQ(run.status, 3);
  EXPECT_EQ(run.out, "position,outcome,value\n2x2,N,+-1\n");
  EXPECT_THAT(run.err, HasSubstr("at '8x8': the time limit"));
  EXPECT_EQ(shell("sente table nim 1..9999999999 --time-limit 0.05 | wc -l").status, 3);
}

TEST(Limits, LittleMemoryIsNeverWrongAndIsKeptTo) {
  const std::string expected = shell("sente solve domineering 4x7").out;
  int answered = 0;
  for (const int mib : {1, 4, 16, 32}) {
    const Finished run = shell("exec sente solve domineering 4x7 --method exhaustive --memory " +
                               std::to_string(mib) + "M");
    if (run.status == 0) {
      EXPECT_EQ(run.out, expected);
      ++answered;
    } else {
      EXPECT_EQ(run.status, 3);
      EXPECT_THAT(run.err, HasSubstr("--memory"));
    }
    // The program's own code and stacks are outside the budget.
    EXPECT_LT(run.peak_kib, (mib + 16) << 10) << mib;
  }
  EXPECT_GT(answered, 0);
}

TEST(Limits, ASmallQuestionTakesLittleMemory) {
  const Finished run = shell("exec sente solve domineering 2x2");
  EXPECT_EQ(run.status, 0);
  EXPECT_LT(run.peak_kib, 30'000);
}

TEST(CtrlC, EndsWorkAndWaiting) {
  for (const std::string& command : {
           "exec sente solve " + kEndless,
           "exec sente outcome domineering 11x11 --threads 4"s,
           "exec sente solve domineering -"s,
           "mkfifo pipe; exec sente solve domineering @pipe"s,
           "exec sente table nim 1..9999999999"s,
       }) {
    const ScratchFolder folder;
    Process process(with_sente(command), folder.path());
    usleep(200'000);  // Not needed, but it lets the work get deep and the pipe get full.
    process.interrupt("sente");
    const Finished run = process.finish();
    EXPECT_EQ(run.status, 130) << command;
    EXPECT_EQ(run.err, "sente: interrupted\n") << command;
  }
}

TEST(Output, AnAnswerOutlivesACheckThatIsCutShort) {
  // The check takes many times as long as the answer.
  Process process(with_sente("exec sente solve domineering 6x6 --verify"), ".");
  EXPECT_TRUE(process.wait_for("outcome  N"));
  process.interrupt("sente");
  const Finished run = process.finish();
  EXPECT_EQ(run.status, 130);
  EXPECT_THAT(run.out, Not(HasSubstr("verified")));
}

TEST(Output, RowsComeAsTheyAreFound) {
  Process process(with_sente("exec sente table --format csv domineering 2x2 8x8"), ".");
  EXPECT_TRUE(process.wait_for("2x2,N,+-1\n"));
  process.interrupt("sente");
  EXPECT_EQ(process.finish().status, 130);
}

TEST(Output, AFailedWriteIsAFailure) {
  expect_refused({
      {"sente solve domineering 2x2 >/dev/full", 1, "No space left"},
      {"sente table nim 1..9 >&-", 1, "cannot write"},
      {"sente --help >/dev/full", 1, "cannot write"},
  });
}

TEST(Output, AClosedPipeEndsTheWorkQuietly) {
  const Finished run = shell("sente table nim 1..9999999999 --columns nimber | head -2");
  EXPECT_EQ(run.out, "nimber\n1\n");
  EXPECT_EQ(run.err, "");
  EXPECT_EQ(run.status, 1);
}

std::string on_terminal(const std::string& command) {
  return shell(command, ".", Process::Output::kTerminal).out;
}

TEST(Terminal, TheBoardIsDrawnOnlyForAPerson) {
  const std::string command = "sente solve domineering '..|#.'";
  EXPECT_THAT(on_terminal(command), HasSubstr("#"));
  EXPECT_THAT(on_terminal(command + " --json"), testing::StartsWith("{"));
  EXPECT_THAT(shell(command).out, Not(HasSubstr("#")));
}

TEST(Terminal, LongValuesAreShortenedOnlyForAPerson) {
  const std::string sum = "value " + std::string(3000, '7');
  EXPECT_THAT(on_terminal("sente solve " + sum), HasSubstr("(shortened"));
  EXPECT_THAT(on_terminal("sente solve --json " + sum), HasSubstr("\"value\":\"" + sum.substr(6)));
  EXPECT_THAT(shell("sente solve " + sum).out, HasSubstr(sum.substr(6)));
}

TEST(Terminal, ProgressIsShownAndErased) {
  Process process(with_sente("exec sente solve " + kEndless), ".", Process::Output::kTerminal);
  ASSERT_TRUE(process.wait_for(" positions, "));
  process.interrupt("sente");
  EXPECT_THAT(process.finish().out, testing::EndsWith("\r\033[Ksente: interrupted\r\n"));
  EXPECT_THAT(on_terminal("sente solve --quiet --time-limit 1.3 " + kEndless),
              Not(HasSubstr(" positions, ")));
}

TEST(Output, ProgressGoesToALogOnRequest) {
  for (const std::string question : {"outcome domineering 11x11", "outcome clobber checkered:6x6",
                                     "solve cram 7x9", "outcome cram 7x7 --misere"}) {
    Process process(with_sente("exec sente " + question + " --memory 1G --progress 0.05 2>&1"),
                    ".");
    ASSERT_TRUE(process.wait_for(" first moves refuted, ")) << question;
    process.interrupt("sente");
    EXPECT_THAT(process.finish().out, Not(HasSubstr("\r")));
  }
  EXPECT_THAT(shell("sente solve nim 1 --progress 0").err, HasSubstr("--progress"));
}

}  // namespace
}  // namespace sente::test
