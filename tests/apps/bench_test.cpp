#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "apps/sente_command.h"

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

TEST(Bench, RefusesAWordThatMatchesNothing) {
  const Finished run = shell("sente bench backgammon");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("no benchmark matches 'backgammon'"));
}

}  // namespace
}  // namespace sente::test
