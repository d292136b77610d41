// No mistake in a plugin gives a wrong value with exit 0, and each gets a few readable lines.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "apps/scratch_test.h"

namespace sente::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kMistaken = " --plugin '" SENTE_SOURCE_DIR "/tests/apps/plugins/mistaken.cc' ";

class PluginMistakes : public ScratchTest {
 protected:
  std::string value(const std::string& ruleset, const std::string& position) const {
    return answer("sente eval" + kMistaken + "'game(\"" + ruleset + "\", \"" + position + "\")'");
  }

  // What sente says of a plugin with this game, which must not compile.
  std::string errors(const std::string& kit, const std::string& game,
                     const std::string& rules) const {
    folder.write("bad.cpp", "#include <sente/" + kit + ".h>\n#include <sente/plugin.h>\n" +
                                "using namespace sente;\n" + game + "\nSENTE_PLUGIN(catalogue) " +
                                "{ catalogue.add({\"bad\"}, make_ruleset(\"bad\", " + rules +
                                "())); }\n");
    const Finished finished = run("sente solve --plugin bad.cpp bad 1");
    EXPECT_EQ(finished.status, 1);
    EXPECT_LT(finished.err.size(), 700) << finished.err;
    return finished.err;
  }
};

TEST_F(PluginMistakes, AFalseClaimStopsTheCommandWithItsRemedy) {
  for (const std::string command : {"solve", "outcome", "table"}) {
    const Finished finished = run("sente " + command + kMistaken + "mirrored x....");
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err,
                AllOf(HasSubstr("claim     symmetry\nposition  "),
                      HasSubstr("remedy    remove kSymmetry"), HasSubstr("--no-check")));
  }
  expect_failure("sente compile '" SENTE_SOURCE_DIR "/tests/apps/plugins/mistaken.cc'",
                 "ruleset mirrored fails the check");
  expect_failure("sente solve" + kMistaken + "heaps:twice 3", "it is split into 1 + 1");
  EXPECT_THAT(answer("sente solve --no-check" + kMistaken + "heaps:twice 3"), HasSubstr("value"));
  answer("SENTE_NO_CHECK=1 sente solve" + kMistaken + "mirrored x....");

  const Finished checked = run("sente check" + kMistaken + "mirrored --json");
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(checked.out, HasSubstr("\"remedy\":\"remove kSymmetry"));
}

TEST_F(PluginMistakes, TheVerdictIsKept) {
  // The check reaches a heap of 63, which the question does not. Each name is checked by itself.
  const std::string name = "heaps:" + folder.path().filename().string();
  const std::string ask = "TELL=1 sente solve" + kMistaken + name + " 3";
  EXPECT_THAT(run(ask + " --no-check").err, Not(HasSubstr("at 63")));
  EXPECT_THAT(run(ask).err, HasSubstr("at 63"));
  EXPECT_THAT(run(ask).err, Not(HasSubstr("at 63")));
}

TEST_F(PluginMistakes, OptionsAloneDecideTheAnswer) {
  EXPECT_EQ(value("slide", "x...."), "5\n");
  EXPECT_EQ(value("slide", "....x"), "1\n");
  EXPECT_EQ(value("anywhere", "#.#."), "-1\n");
  EXPECT_EQ(value("anywhere", ".#"), "1\n");
  EXPECT_THAT(answer("sente solve" + kMistaken + "anywhere ."), HasSubstr("some-cells"));
  EXPECT_EQ(value("leaves", "cycle:3"), "0\n");
}

TEST_F(PluginMistakes, AHookThatIsNotUsedGetsASentence) {
  const Finished finished = run("sente solve" + kMistaken + "heaps 3");
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(
      finished.err,
      AllOf(HasSubstr("'normalize' is not used, as the hook is spelt 'normalise'"),
            HasSubstr("'complexty' is not used, as it is no hook (did you mean 'complexity'?)"),
            HasSubstr("'bounds' is not used, as it must be public, static or const, and of "
                      "the form Bounds bounds(position)")));
}

TEST_F(PluginMistakes, AMisspeltTouchingIsAnError) {
  folder.write("typo.cpp", R"(
#include <sente/grid.h>
#include <sente/plugin.h>
struct Typo {
  static void options(const auto&, sente::Player, auto&&) {}
  static auto touches(const auto& board, const auto&) { return board; }
  static auto normalise(const auto& board) { return sente::Normal<std::decay_t<decltype(board)>>{board}; }
};
SENTE_PLUGIN(all) { all.add({"typo"}, sente::make_ruleset("typo", sente::GridRules<Typo>())); })");
  expect_failure("sente solve --plugin typo.cpp typo 2x2",
                 "'touches' is not used, as it is no hook (did you mean 'touching'?)");
}

TEST_F(PluginMistakes, AHookThatThrowsIsReportedWithItsPosition) {
  expect_failure("sente solve" + kMistaken + "heaps:throws 30",
                 "sente: ruleset heaps:throws threw an exception: my rule failed (in options, at "
                 "position 7)\n");
  EXPECT_EQ(value("heaps:throws", "3"), "*\n");
  expect_failure("sente outcome" + kMistaken + "heaps:refuses 30",
                 "sente: not seven (in options, at position 7)\n", 2);
  expect_failure("sente solve" + kMistaken + "anywhere 1x41",
                 "too far east (in options, at position 1x41)");
  // The engine has this one as a graph of at most 16 vertices.
  expect_failure("sente eval" + kMistaken + "'game(\"leaves\", \"path:15,1-15\")'",
                 "sente: ruleset leaves threw an exception: a value of type int (in options, at "
                 "position 0-");
}

TEST_F(PluginMistakes, ThatDoNotCompileGetAFewLines) {
  const std::string options = "void options(const auto& board, Player, auto&& emit)";
  EXPECT_THAT(errors("grid", "struct G { static " + options + " { emit(board.size()); } };",
                     "GridRules<G>"),
              AllOf(HasSubstr("\nbad.cpp:4:"), HasSubstr("no member named")));
  EXPECT_THAT(errors("grid", "struct G { " + options + " {} };", "GridRules<G>"),
              HasSubstr("error: the rules need a public, static or const, void options("));
  EXPECT_THAT(errors("grid", "struct G { static " + options + " {} };", "G"),
              HasSubstr("error: the rules have no Position; put them in a kit"));
  EXPECT_THAT(errors("stones", "struct G { static " + options + " { emit(board.cells()); } };",
                     "StoneRules<G>"),
              AllOf(HasSubstr("\nbad.cpp:4:"), HasSubstr("error: emit takes the position")));
  EXPECT_THAT(errors("stones",
                     "struct G { static " + options +
                         " {} auto touching(const auto&, const auto& cells) { return cells; } };",
                     "StoneRules<G>"),
              HasSubstr("error: 'touching' must be public, static or const"));
  EXPECT_THAT(errors("heap", "struct G { struct Position { char a; int b; }; };", "G"),
              HasSubstr("no padding"));
}

}  // namespace
}  // namespace sente::test
