#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "apps/sente_command.h"
#include "support/reference.h"

namespace sente::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

TEST(Bench, PrintsTheFiguresAndTheAnswer) {
  const Finished run = shell("sente bench solve domineering 3x12");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, ContainsRegex("seconds +nodes +nodes/s +peak MiB +answer +case\n"));
  EXPECT_THAT(run.out, ContainsRegex("([0-9.]+ +){4}-19/4 +solve domineering 3x12\n$"));
}

TEST(Bench, CountsTheSameNodesAsItsCommandOnEveryRun) {
  const auto nodes = [](const std::string& command) {
    return shell(command + " --json | grep -o '\"nodes\":[0-9]*'").out;
  };
  const std::string solved = nodes("sente solve domineering 6x7 --threads 1");
  EXPECT_THAT(solved, ContainsRegex("[0-9]{4}"));
  EXPECT_EQ(nodes("sente bench solve domineering 6x7"), solved);
  EXPECT_EQ(nodes("sente bench domineering 7x9 left"),
            nodes("sente outcome domineering 7x9 --first left --threads 1"));
}

// A change that is meant to alter the search runs scripts/pin-bench, and so says so.
TEST(Bench, HasThePinnedAnswersAndNodeCounts) {
  std::istringstream lines(shell("sente bench --json").out);
  for (const Row& pinned : data_rows("bench.tsv")) {
    std::string line;
    ASSERT_TRUE(std::getline(lines, line)) << pinned.at("case");
    const auto measured = nlohmann::json::parse(line);
    ASSERT_EQ(measured.at("case"), pinned.at("case"));
    EXPECT_EQ(measured.at("answer"), pinned.at("answer")) << pinned.at("case");
    EXPECT_EQ(measured.at("nodes").dump(), pinned.at("nodes")) << pinned.at("case");
  }
  EXPECT_EQ(lines.peek(), EOF) << "a case is not pinned";
}

TEST(Bench, RefusesAWordThatMatchesNothing) {
  const Finished run = shell("sente bench backgammon");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("no benchmark matches 'backgammon'"));
}

}  // namespace
}  // namespace sente::test
