// Plugins and a program that were written against the first release give what they gave then.
#include <gtest/gtest.h>

#include "apps/plugin_bundle.h"
#include "apps/scratch_test.h"

namespace sente::test {
namespace {

using FirstRelease = ScratchTest;

TEST_F(FirstRelease, ItsPluginsGiveTheSameAnswers) {
  folder.write("templates.cpp",
               bundle_of({"tests/release/on_grid.cc", "tests/release/on_stones.cc",
                          "tests/release/on_graph.cc", "tests/release/on_heaps.cc"}));
  folder.write("hooks.cpp", read_file(SENTE_SOURCE_DIR "/tests/release/hooks.cc"));
  // One at a time, as each command has only so long.
  for (const std::string file : {"templates.cpp", "hooks.cpp"}) {
    answer("sente compile --no-check --output unused.so " + file + " && rm unused.so");
  }
  const Finished finished =
      run("SENTE_PLUGIN_PATH=. bash '" SENTE_SOURCE_DIR "/tests/release/questions.sh'");
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(finished.out, read_file(SENTE_SOURCE_DIR "/tests/release/answers.txt"));
  EXPECT_THAT(finished.err, testing::Not(testing::HasSubstr("is not used")));
  // Only the game's author can say whether that is what its colours mean.
  EXPECT_THAT(finished.err, testing::HasSubstr("coloured vertices are taken to have been played"));
}

TEST_F(FirstRelease, ItsProgramPrintsTheSame) {
  EXPECT_EQ(answer("release_program"), read_file(SENTE_SOURCE_DIR "/tests/release/program.txt"));
}

}  // namespace
}  // namespace sente::test
