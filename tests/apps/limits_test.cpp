// The promises of docs/limits.md, for every ruleset and every command of the real program.
//
// Promptness is judged by the program's CPU time, so a busy machine cannot fail these tests.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <string>
#include <vector>

#include "apps/sente_command.h"
#include "cli/command.h"
#include "sente/catalogue.h"
#include "sente/internal/memory_limit.h"
#include "sente/internal/rules/any_rules.h"

namespace sente::test {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::Not;

// The arguments that give each command far too much to do. A new command needs a row.
// clang-format off
const std::multimap<std::string, std::string> kTooLargeForCommand{
    {"bench", "--long 9x9"},
    {"census", "domineering 6x6"},
    {"check", "amazons --games 1000000"},
    {"compile", "\"$TEMPLATES/grid.cpp\""},
    {"draw", "sequence kayles --to 1e8"},
    {"draw", "position amazons 'x.....|......|......|.....o'"},
    {"eval", "'count(numbers_born_by(20))'"},
    {"eval", "'^1000000000000 + {1|0}'"},
    {"explore", "--port 0 --no-open"},
    {"manual", "man"},
    {"new", "game"},
    {"outcome", "cram 8x8 --misere"},
    {"outcome", "dawsons-kayles 999 --misere"},
    {"pattern", "domineering 8x1..20"},
    {"pattern", "hexadecimal:0.E 0..1000000000"},
    {"play", "domineering 12x12 --first right"},
    {"quotient", "dawsons-kayles --store results.db"},
    {"quotient", "cram 6x6"},
    {"referee", "<(printf '%s\\n' 'sente-certificate 1' 'summand domineering 7x7' 'small 0 .......|.......|.......|.......|.......|.......|.......')"},
    {"rulesets", ""},
    {"sequence", "octal:0.007 --to 1e12"},
    {"sequence", "hexadecimal:0.E --to 1e12"},
    {"solve", "domineering 9x9 --method exhaustive --store results.db"},
    {"table", "domineering 2..20x2..20"},
    {"table", "nim 1..9999999999"},
};

// A ruleset that has no row here is given a huge heap, or else the largest position that it
// generates for `sente check`.
const std::map<std::string, std::string> kTooLargeForRuleset{
    {"amazons", "x.........|..........|..........|..........|..........|.........o"},
    {"arc-kayles", "grid:7x9"},
    {"backsliding-toads-and-frogs", "xxxxxxxxxxxxxxx...............ooooooooooooooo"},
    {"chomp", "50x70"},
    {"clobber", "checkered:11x11"},
    {"col", "grid:7x9"},
    {"cram", "21x23"},
    {"cutcake", "4096x4095"},
    {"domineering", "22x23"},
    {"fox-and-geese", "10x10"},
    {"hackenbush", "complete:16"},
    {"nogo", "11x11"},
    {"octal", "999999999999999999"},
    {"snort", "grid:8x8"},
    {"toads-and-frogs", "xxxxxxxxxxxxxxxxxxxx....................oooooooooooooooooooo"},
    {"wythoff", "1000000,3000000"},
};
// clang-format on

// CPU seconds from a limit to the exit. Most runs take a hundredth of this.
constexpr double kPromptly = 2;
constexpr int kThreads = 2;
// The program's code and its libraries are outside every limit but `ulimit -v`.
constexpr std::size_t kCodeBytes = 16 << 20;

// One command line under one ulimit, in a folder of its own.
class LimitedRun {
 public:
  LimitedRun(std::string ulimit, std::string arguments)
      : ulimit_(std::move(ulimit)), arguments_(std::move(arguments)) {}

  // Runs it to its end, or interrupts it after so much work.
  Finished with(const std::string& flags, std::optional<double> cpu_seconds) const {
    const std::string command = ulimit_ + "\nexec sente " + arguments_ + " " + flags +
                                " --threads " + std::to_string(kThreads);
    SCOPED_TRACE(command);
    const ScratchFolder folder;
    // `ulimit -t` ends a run that ignores its limit.
    Process process(with_sente("exec </dev/null >/dev/null; ulimit -t 20\n"
                               "TEMPLATES='" SENTE_SOURCE_DIR "/apps/templates'\n" +
                               command),
                    folder.path());
    const double at_limit = cpu_seconds ? process.interrupt_after(*cpu_seconds, "sente") : 0;
    Finished run = process.finish();
    // A shell reports a death by SIGINT as 130 too.
    const bool interrupted = cpu_seconds && (run.status == 130 || run.status == -SIGINT);
    EXPECT_TRUE(run.status == 0 || run.status == 3 || interrupted) << run.status << ": " << run.err;
    EXPECT_LT(run.cpu_seconds, at_limit + kPromptly);
    EXPECT_THAT(run.err, Not(AnyOf(HasSubstr("does play end"), HasSubstr("the system"))));
    return run;
  }

  // If the run says to raise --memory, then doing so must raise the limit.
  void expect_sound_advice(const Finished& run) const {
    EXPECT_THAT(run.err, Not(HasSubstr("--time-limit"))) << arguments_;
    if (run.err.find("raise it with --memory") == std::string::npos) return;
    const std::string words = "the memory limit of ";
    const std::size_t place = run.err.find(words);
    if (place == std::string::npos) return;  // It was refused at once, and names no limit.
    const int mib = std::stoi(run.err.substr(place + words.size()));
    const Finished raised = with("--memory " + std::to_string(mib + mib / 2) + "M", 0.05);
    EXPECT_THAT(raised.err,
                Not(AnyOf(HasSubstr("lowered"), HasSubstr(words + std::to_string(mib)))))
        << arguments_;
  }

 private:
  std::string ulimit_;
  std::string arguments_;
};

void expect_time_limit_holds(const std::string& arguments) {
  const Finished run = LimitedRun("", arguments).with("--time-limit 0.05", std::nullopt);
  if (run.err.find("the time limit") != std::string::npos) {
    EXPECT_THAT(run.err, HasSubstr("--time-limit")) << arguments;
  }
}

// These runs are ended by SIGINT, so they test that too.
void expect_memory_limit_holds(const std::string& arguments) {
  constexpr std::size_t kLimit = 64 << 20;
  const LimitedRun limited("", arguments);
  const Finished run = limited.with("--memory 64M", 0.5);
  EXPECT_LT(run.peak_kib << 10, kLimit + internal::memory_allowance(kLimit, kThreads) + kCodeBytes)
      << arguments;
  limited.expect_sound_advice(run);
}

void expect_ulimit_holds(const std::string& ulimit, const std::string& arguments) {
  const LimitedRun limited(ulimit, arguments);
  limited.expect_sound_advice(limited.with("", 0.2));
}

constexpr const char* kFewAddresses = "ulimit -v 200000";
constexpr const char* kLittleData = "ulimit -d 80000";

std::string name_of_test(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

using LimitsOfCommand = testing::TestWithParam<std::string>;

TEST_P(LimitsOfCommand, Hold) {
  const auto [first, end] = kTooLargeForCommand.equal_range(GetParam());
  ASSERT_TRUE(first != end) << "add a row for this command to kTooLargeForCommand";
  for (auto row = first; row != end; ++row) {
    const std::string arguments = GetParam() + " " + row->second;
    // A server's time limit is for each request, and tests/explore holds it to that.
    if (GetParam() != "explore") expect_time_limit_holds(arguments);
    // The compiler is another program, whose memory sente does not govern.
    if (GetParam() == "compile") {
      LimitedRun("", arguments).with("", 0.05);
      continue;
    }
    expect_memory_limit_holds(arguments);
    expect_ulimit_holds(kFewAddresses, arguments);
    expect_ulimit_holds(kLittleData, arguments);
  }
}

INSTANTIATE_TEST_SUITE_P(Every, LimitsOfCommand,
                         testing::ValuesIn(app::names_of(app::all_commands())), name_of_test);

std::string too_large_position(const std::string& name, const Ruleset& ruleset) {
  if (kTooLargeForRuleset.contains(name)) return kTooLargeForRuleset.at(name);
  if (Catalogue::built_in().info(name).syntax.starts_with("The size of a heap")) {
    return "999999999999999999";
  }
  const internal::AnyRules& rules = internal::RulesetAccess::rules(ruleset);
  Random random(1);
  const auto position = rules.generate(random, 64);
  EXPECT_TRUE(position) << "add a row for this ruleset to kTooLargeForRuleset";
  return position ? rules.print(*position) : "";
}

using LimitsOfRuleset = testing::TestWithParam<std::string>;

TEST_P(LimitsOfRuleset, Hold) {
  const Catalogue catalogue = Catalogue::built_in();
  // The example of an octal code has a period, which makes any heap easy.
  const std::string name =
      GetParam() == "octal" ? "octal:0.007" : catalogue.info(GetParam()).example_name();
  const Ruleset ruleset = catalogue.find(name);
  const std::string position = " " + name + " '" + too_large_position(GetParam(), ruleset) + "'";
  expect_time_limit_holds("outcome" + position);
  const std::string solve = "solve";
  expect_memory_limit_holds(solve + position);
  expect_ulimit_holds(kFewAddresses, "outcome" + position);
  expect_ulimit_holds(kLittleData, solve + position);
}

INSTANTIATE_TEST_SUITE_P(Every, LimitsOfRuleset,
                         testing::ValuesIn(app::names_of(Catalogue::built_in().list())),
                         name_of_test);

void expect_answer(const std::string& command, const std::string& answer,
                   const testing::Matcher<std::string>& complaint = "") {
  const Finished run = shell(command);
  EXPECT_EQ(run.status, 0) << command;
  EXPECT_THAT(run.out, HasSubstr(answer)) << command;
  EXPECT_THAT(run.err, complaint) << command;
}

TEST(Ulimits, LeaveOrdinaryQuestionsAlone) {
  expect_answer("ulimit -v 8000000; sente solve domineering 2x2", "+-1");
  expect_answer("ulimit -v 4000000; sente solve domineering 5x5 --memory 500M", "value    0\n");
  expect_answer("ulimit -v 32000000; sente solve domineering 4x5 --threads 8", "value    1\n");
  expect_answer("ulimit -v 100000; sente outcome kayles 8+5 + cram 3x4 + nim 2 --misere",
                "outcome");
  expect_answer("ulimit -v 1000000 -s 4000000; sente table domineering 5x5 --threads 2", "5x5");
  expect_answer("ulimit -s 256; sente eval '^5000 + {1|0}'", "{1^5000|^5000}");
}

TEST(Ulimits, AddressesAreInProportionToMemory) {
  Process process(with_sente("exec sente eval --threads 2"), ".");
  process.send("domineering(\"5x5\") + cram(\"4x5\") + snort(\"grid:3x3\") == 77\n");
  ASSERT_TRUE(process.wait_for("false"));
  // Each thread has a stack, and the C library gives it a heap of 64 MiB.
  EXPECT_LT(process.peak_addresses_kib(), 400'000);
}

TEST(Ulimits, ALoweredLimitSaysSo) {
  expect_answer("ulimit -v 1000000; sente solve domineering 2x2 --memory 4G", "+-1",
                testing::ContainsRegex("lowered from 4096M to [56]..M, as ulimit -v"));
  expect_answer("ulimit -d 1000000; sente solve domineering 2x2 --memory 4G", "+-1",
                testing::ContainsRegex("lowered from 4096M to 6..M, as ulimit -d"));
  expect_answer("sente solve domineering 2x2 --memory 1000T", "+-1", HasSubstr("is lowered"));
  expect_answer("ulimit -v 400000; sente solve domineering 5x5 --threads 500", "value    0\n",
                HasSubstr("threads is lowered from 500"));
}

// Follows each piece of advice in turn, and must come to the answer.
TEST(Ulimits, AdviceLeadsToTheAnswer) {
  const std::string question = "sente eval 'count(numbers_born_by(19))'";
  const Finished by_default = shell("ulimit -d 60000; " + question);
  EXPECT_EQ(by_default.status, 3);
  EXPECT_THAT(by_default.err, HasSubstr("raise it with --memory"));
  const Finished raised = shell("ulimit -d 60000; " + question + " --memory 1G");
  EXPECT_EQ(raised.status, 3);
  EXPECT_THAT(raised.err, HasSubstr("was reached; ulimit -d leaves no room for more"));
  EXPECT_THAT(raised.err, Not(HasSubstr("raise it with --memory")));
  expect_answer("ulimit -d 2000000; " + question + " --memory 1G", "1048575");
}

// `ulimit -u` counts threads, as a cluster's limit on tasks does. It does not bind root.
TEST(Ulimits, WorkGoesOnWhenNoThreadCanStart) {
  const std::string user = geteuid() == 0 ? "setpriv --reuid=65534 " : "";
  if (shell(user + "true").status != 0) GTEST_SKIP() << "root cannot become another user here";
  // That user may be unable to reach the build folder, so the program is opened first.
  const auto alone = [&](const std::string& arguments) {
    return user + "bash -pc 'ulimit -u 1; exec /dev/fd/3 " + arguments +
           " --threads 4' 3<\"$(command -v sente)\"";
  };
  const auto warning = HasSubstr("would start no more threads");
  expect_answer(alone("solve domineering 5x5"), "value    0\n", warning);
  const Finished watched = shell(alone("solve domineering 5x5"), ".", Process::Output::kTerminal);
  EXPECT_EQ(watched.status, 0) << watched.out;
  expect_answer(alone("sequence octal:0.6 --to 100000"), "largest  285", testing::_);
  expect_answer(alone("table domineering 2x2 5x5"), "5x5       P        0\n", warning);
  expect_answer(alone("census domineering 4x4"), "of 65536\n", warning);
}

}  // namespace
}  // namespace sente::test
