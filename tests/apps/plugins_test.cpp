// Plugins, as their authors meet them. The pages in docs/ run what `sente new` writes.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "apps/scratch_test.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string kFaulty = " --plugin '" SENTE_SOURCE_DIR "/tests/apps/plugins/faulty.cpp' ";

// A plugin that compiles at once, as it has no engines. Its ruleset can only be listed.
std::string light_plugin(const std::string& body) {
  return "#include <sente/catalogue.h>\n#include <sente/internal/plugin_stamp.h>\n"
         "#pragma GCC visibility push(default)\n"
         "extern \"C\" const char stamp[] = SENTE_STAMP_PREFIX SENTE_STAMP;\n"
         "extern \"C\" void sente_add_rulesets(sente::Catalogue& catalogue) {" +
         body + "}\n";
}

std::string adding(const std::string& name) {
  return light_plugin("catalogue.add({" + name + "}, sente::Catalogue::Factory());");
}

class Plugins : public ScratchTest {
 protected:
  // Runs the command with a cache of its own, and says how often that ran the compiler.
  int compilations(const std::string& command) const {
    folder.write("cxx", "#!/bin/sh\necho >>\"$LOG\"\nexec c++ \"$@\"\n");
    folder.write("log", "");
    answer("chmod +x cxx; export LOG=$PWD/log SENTE_CXX=./cxx XDG_CACHE_HOME=$PWD/cache\n" +
           command);
    return static_cast<int>(read_file(folder.path() / "log").size());
  }
};

TEST_F(Plugins, NewWritesThirtyLinesAndOverwritesNothing) {
  for (const std::string kit : {"grid", "stones", "strip", "graph", "heaps"}) {
    answer("sente new on-" + kit + " --kit " + kit);
    EXPECT_LE(std::stoi(answer("wc -l <on-" + kit + ".cpp")), 30);
    EXPECT_THAT(answer("cat on-" + kit + ".cpp"), Not(HasSubstr("mygame")));
  }
  folder.write("mine.cpp", "my work");
  expect_failure("sente new mine", "exists already");
  EXPECT_EQ(answer("cat mine.cpp"), "my work");
  expect_failure("sente new Nim", "'nim' is built in", 2);
  expect_failure("sente new 'a\"b'", "a name is a letter", 2);
  expect_failure("sente new value", "begins a value", 2);
  expect_failure("sente new other --kit heap", "did you mean 'heaps'", 2);
}

TEST_F(Plugins, GetEveryCommand) {
  EXPECT_THAT(answer("sente solve" + kFaulty + "faulty 1,1 --verify"), HasSubstr("value    *\n"));
  EXPECT_THAT(answer("sente outcome" + kFaulty + "faulty-nim 12 + nim 2"), HasSubstr("outcome  P"));
  EXPECT_EQ(answer("sente table" + kFaulty + "faulty 2..3,0 --format csv --columns value"),
            "value\n2\n3\n");
  EXPECT_EQ(answer("sente eval" + kFaulty + "'game(\"faulty\", \"0,2\")'"), "-2\n");
  EXPECT_THAT(answer("eval \"$(sente rulesets faulty" + kFaulty + "| tail -1)\""),
              HasSubstr("outcome"));
}

TEST_F(Plugins, AreCompiledOnceForEachContent) {
  folder.write("a b.cpp", "#include \"rule$ 1.h\"\nint rule() { return kRule; }\n");
  folder.write("rule$ 1.h", "const int kRule = 1;\n");
  const std::string compile = "sente compile 'a b.cpp'";
  EXPECT_EQ(compilations(compile + " --output 1.so & " + compile + " && wait $!"), 1);
  EXPECT_EQ(compilations("touch *.cpp *.h; " + compile), 0);
  EXPECT_EQ(compilations("mkdir copy; cp *.cpp *.h copy; sente compile copy/*.cpp"), 0);
  EXPECT_EQ(compilations("sed -i s/1/2/ *.h; " + compile + "; ! cmp -s 1.so 'a b.so'"), 1);
  EXPECT_EQ(compilations("sed -i s/2/1/ *.h; " + compile + "; cmp 1.so 'a b.so'"), 0);
  EXPECT_EQ(compilations("echo >>'a b.cpp'; " + compile), 1);
  EXPECT_EQ(compilations("SENTE_CXXFLAGS=-DOTHER " + compile), 1);
  EXPECT_EQ(compilations("truncate -s 100 cache/sente/plugins/*/*/plugin.so; " + compile), 1);
  // With no cache to write to, it still works.
  EXPECT_EQ(compilations("export XDG_CACHE_HOME=$PWD/log; " + compile + "; " + compile), 2);
}

TEST_F(Plugins, TheVersionOfTheRulesFollowsTheirContent) {
  folder.write("light.cpp", "\xef\xbb\xbf#include \"name.h\"\r\n" + adding("NAME"));
  folder.write("name.h", "#define NAME \"light\"\n");
  const std::string version =
      "sente rulesets light --plugin light.cpp --json | grep -o '\"version\":\"[0-9a-f]\\{32\\}\"'";
  const std::string first = answer(version);
  EXPECT_EQ(answer("export XDG_CACHE_HOME=$PWD/cache SENTE_CXX=g++; " + version), first);
  EXPECT_NE(answer("echo >>name.h; " + version), first);
}

TEST_F(Plugins, ComeFromLibrariesAndThePathButNeverUnasked) {
  folder.write("light.cpp", adding("\"light\""));
  answer("sente compile light.cpp; mkdir source binary; cp *.cpp source; cp *.so binary");
  for (const char* how :
       {"sente --plugin light.so", "SENTE_PLUGIN_PATH=gone:source sente",
        "SENTE_PLUGIN_PATH=binary SENTE_CXX=none sente --plugin ./binary/light.so"}) {
    answer(how + std::string(" rulesets light"));
  }
  expect_failure("sente rulesets light", "unknown ruleset", 2);
  expect_failure("SENTE_PLUGIN_PATH=: sente rulesets light", "unknown ruleset", 2);
  expect_failure("sente rulesets --plugin light.so --plugin light.cpp",
                 "'light.cpp' cannot add a ruleset named 'light': plugin 'light.so' has added");

  expect_failure(
      "sed 's/for sente 0/for sente 9/' light.so >old.so; sente rulesets --plugin old.so",
      "'old.so' was built for sente 9.");
  expect_failure("head -c 5000 light.so >cut.so; sente rulesets --plugin cut.so", "is cut short");
  expect_failure("cp light.cpp text.so; sente rulesets --plugin text.so", "not a shared library");
}

TEST_F(Plugins, ThatCannotBeLoadedSayWhy) {
  const auto expect_refused = [&](const std::string& text, const std::string& message) {
    folder.write("bad.cpp", text);
    expect_failure("sente solve --plugin bad.cpp nim 1", message);
  };
  expect_refused("\nint a = b;\n", "'bad.cpp' does not compile:\nbad.cpp:2:9: error");
  expect_refused("", "has no SENTE_PLUGIN");
  expect_refused("\xff\xfei", "UTF-16");
  expect_refused(adding("\"Dawsons_Kayles\""), "'dawsons-kayles' is built in");
  expect_refused(light_plugin("throw \"not today\";"), "failed to add its rulesets: not today");
  expect_refused("void lost(int);\n" + light_plugin("lost(1);"), "lost(int), which is not defined");
  expect_failure("sente solve --plugin gone.cpp nim 1", "'gone.cpp': No such file");
  expect_failure("sente solve --plugin bad nim 1", "did you mean 'bad.cpp'");
  expect_failure("sente solve --plugin . nim 1", "it is a folder");
  expect_failure("SENTE_CXX=no-such-cxx sente solve --plugin bad.cpp nim 1",
                 "cannot run the compiler 'no-such-cxx'");
}

TEST_F(Plugins, CtrlCStopsTheCompiler) {
  folder.write("slow", "#!/bin/sh\nexec sleep 1000\n");
  folder.write("a.cpp", "");
  Process process(with_sente("chmod +x slow; SENTE_CXX=./slow exec sente compile a.cpp"),
                  folder.path());
  process.interrupt("sente");
  EXPECT_EQ(process.finish().status, 130);
}

TEST_F(Plugins, AHookThatThrowsIsNamed) {
  for (const std::string command : {"sente solve", "sente outcome", "sente table"}) {
    expect_failure(command + kFaulty + "faulty:throws 2,1",
                   "ruleset faulty:throws threw an exception: no such pile");
  }
  expect_failure("sente solve --threads 4" + kFaulty + "faulty:throws-int 90,90",
                 "threw an exception: a value of type int");
  expect_failure("sente solve" + kFaulty + "faulty:read-throws 1,1", "threw an exception: stoi");
  expect_failure("sente solve" + kFaulty + "faulty:misnamed 1,1", "the ruleset's own name");
}

TEST_F(Plugins, PlayThatDoesNotEndIsReported) {
  for (const std::string command :
       {"sente solve --threads 1", "sente solve --threads 4", "sente outcome", "sente table"}) {
    expect_failure(command + kFaulty + "faulty:cycle 5,0",
                   "ruleset faulty:cycle has a cycle, so play need not end: ");
  }
  expect_failure("sente solve" + kFaulty + "faulty:cycle 1,0", "1,0 -> 3,0 -> 1,0");
  expect_failure("sente solve" + kFaulty + "faulty-nim:below-zero 5",
                 "below zero, which wraps around: 0 -> 18446744073709551615");
  expect_failure("sente solve --memory 64M" + kFaulty + "faulty:endless 1,1", "does play end?", 3);
  // Play that is merely long is no fault.
  EXPECT_THAT(answer("sente solve" + kFaulty + "faulty-nim 200003"), HasSubstr("value    *3\n"));
}

}  // namespace
}  // namespace sente::test
