// What is installed works by itself, wherever it is moved.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <sstream>

#include "apps/sente_command.h"

namespace sente::test {
namespace {

using testing::HasSubstr;

class Installing : public testing::Test {
 protected:
  // The installed program comes first on the PATH, once there is one.
  std::string answer(const std::string& command) const {
    const Finished run =
        shell("set -e; source='" SENTE_SOURCE_DIR "' build='" SENTE_BINARY_DIR
              "/..' PATH=\"$PWD/moved here/bin:$PATH\" XDG_CACHE_HOME=$PWD/cache\n" +
                  command,
              folder.path());
    EXPECT_EQ(run.status, 0) << command << "\n" << run.out << run.err;
    return run.out;
  }
  bool lacks(const std::string& programs) const { return shell("type " + programs).status != 0; }

  ScratchFolder folder;
};

TEST_F(Installing, GivesAProgramAndALibraryThatNeedNoCheckout) {
  answer("cmake --install \"$build\" --prefix prefix; mv prefix 'moved here'");
  EXPECT_EQ(answer("grep -rIlF \"$source\" 'moved here' || true"), "");
  EXPECT_THAT(answer("sente solve domineering 2x3"), HasSubstr("{2|-1/2}"));

  EXPECT_THAT(answer("coproc { exec sente explore --port 0 --no-open; }\n"
                     "head -n 1 <&\"${COPROC[0]}\"\n"
                     "kill $COPROC_PID"),
              HasSubstr("http://127.0.0.1:"));

  // With the flags that users get. The compiler lists every header that it reads.
  folder.write("cxx", "#!/bin/sh\nexec c++ -H \"$@\" 2>headers\n");
  EXPECT_THAT(answer("chmod +x cxx; sente new mine --kit heaps\n"
                     "SENTE_CXX=./cxx SENTE_CXXFLAGS= sente solve --plugin mine.cpp mine 2"),
              HasSubstr("value    ^\n"));
  EXPECT_THAT(answer("grep sente/plugin.h headers"), HasSubstr("moved here/include/"));
  EXPECT_EQ(answer("grep -F \"$source\" headers || true"), "");

  answer(
      "cmake -S 'moved here/share/doc/sente/examples/find-package' -B example "
      "-DCMAKE_PREFIX_PATH=\"$PWD/moved here\"; cmake --build example");
  EXPECT_EQ(answer("example/example"), "{2|-1/2}\n");
}

TEST_F(Installing, MakesADebianPackage) {
  if (lacks("dpkg-deb dpkg-shlibdeps file")) GTEST_SKIP() << "needs dpkg-dev and file";
  answer("cpack --config \"$build/CPackConfig.cmake\" -B .");
  EXPECT_THAT(answer("dpkg-deb --field sente_*.deb Depends"),
              testing::AllOf(HasSubstr("libtbb"), HasSubstr("libcpp-httplib")));
  const std::string files = answer("dpkg-deb --contents sente_*.deb");
  for (const char* file :
       {"/usr/bin/sente\n", "/usr/bin/sente-referee\n", "/usr/include/sente/plugin.h\n",
        "/cmake/sente/senteConfig.cmake\n", "/man1/sente.1\n",
        "/bash-completion/completions/sente\n", "/_sente\n", "/sente.fish\n"}) {
    EXPECT_THAT(files, HasSubstr(file));
  }
}

// Building the libraries a second time takes minutes, so that is left to those who ask for it.
TEST_F(Installing, FetchContentTakesAGitUrl) {
  if (lacks("git ninja")) GTEST_SKIP() << "needs git and ninja";
  answer(
      "git init -q -b main origin; cp -r \"$source\"/{CMakeLists.txt,cmake,core,solver,rulesets} "
      "origin; cd origin; git add .; git -c user.name=a -c user.email=a@b commit -qm all");
  answer(
      "cmake -G Ninja -S \"$source/examples/fetch-content\" -B example "
      "-DSENTE_URL=\"file://$PWD/origin\"");
  EXPECT_THAT(answer("ninja -C example -t commands example"), HasSubstr("libsente_core.a"));
  if (std::getenv("SENTE_SLOW_TESTS") == nullptr) {
    answer("ninja -C example \"$source/examples/main.cpp^\"");
  } else {
    EXPECT_THAT(answer("ninja -C example; example/example"), testing::EndsWith("\n{2|-1/2}\n"));
  }
}

TEST_F(Installing, TheManualAndCompletionsKnowEveryCommand) {
  const auto offers = [&](const std::string& words) {
    return answer("source <(sente manual bash); COMP_WORDS=(sente " + words +
                  "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                  "_sente sente \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo ${COMPREPLY[*]}");
  };
  EXPECT_EQ(offers("outc"), "outcome\n");
  EXPECT_EQ(offers("--json solve domi"), "domineering\n");
  EXPECT_EQ(offers("outcome --fi"), "--first\n");
  EXPECT_EQ(offers("outcome --first ''"), "left right\n");
  const std::string page = answer("sente manual man");
  std::istringstream commands(offers("''"));
  for (std::string name; commands >> name;) EXPECT_THAT(page, HasSubstr("\\&sente " + name + " "));
}

}  // namespace
}  // namespace sente::test
