// Certificates, as a user of the two programs meets them.
#include <nlohmann/json.hpp>

#include "apps/scratch_test.h"

namespace sente::test {
namespace {

class CertificateProgram : public ScratchTest {
 protected:
  nlohmann::json json_of(const std::string& command) const {
    return nlohmann::json::parse(answer(command + " --json"));
  }
};

TEST_F(CertificateProgram, TheRefereePrintsWhatSenteFound) {
  for (const std::string question :
       {"solve domineering 2x3", "solve dawsons-kayles 10+14", "solve snort grid:1x3",
        "outcome clobber checkered:3x4", "outcome nogo 2x4 --first right",
        "outcome kayles 4+9 --misere", "solve cram 3x4 --misere",
        "solve toads-and-frogs xx..oo + value 1/2", "sequence octal:0.137 --to 1000"}) {
    SCOPED_TRACE(question);
    const auto found = json_of("sente " + question + " --certificate proof");
    EXPECT_EQ(found.at("certificate").at("bytes"), read_file(folder.path() / "proof").size());
    auto claim = json_of("sente-referee proof");
    EXPECT_EQ(claim.erase("accepted"), 1);
    EXPECT_EQ(claim.erase("play"), question.ends_with("--misere") ? 1 : 0);
    EXPECT_GE(claim.size(), 3);
    for (const auto& [name, fact] : claim.items()) EXPECT_EQ(fact, found.at(name)) << name;
  }
}

TEST_F(CertificateProgram, ADamagedFileGetsAClearRefusal) {
  answer("sente solve domineering 4x4 --certificate proof");
  answer(R"(sed 's/$/\r/' proof | cat <(printf '\xef\xbb\xbf') - | sente-referee -)");
  expect_failure("head -n -1 proof | sente-referee -", "the file is cut short");
  expect_failure("cat proof proof | sente-referee -", "only 'end' may follow");
  expect_failure("sed 1s/1/2/ proof | sente-referee -", "only version 1");
  expect_failure("sed '/^step 0/d' proof | sente-referee -", "has not been proved yet");
  expect_failure("gzip -c proof | sente-referee -", "line 1: this is not a certificate");
  expect_failure("sente-referee /dev/null", "the file is empty");
  expect_failure("sente-referee /dev/zero", "line 1: it is over 16 MiB long");
  expect_failure("sente-referee .", "cannot be read");
  expect_failure("sente-referee missing", "cannot open 'missing'");
  expect_failure("sente-referee", "Usage", 2);
  EXPECT_EQ(nlohmann::json::parse(run("sente-referee /dev/null --json").out).at("accepted"), false);
}

TEST_F(CertificateProgram, WhatCannotBeCertifiedLeavesNoFile) {
  expect_failure("sente outcome digraph 'a>b' --certificate proof", "is loopy", 2);
  expect_failure("sente sequence octal:0.6 --to 100 --certificate proof", "prove no period");
  expect_failure("sente solve domineering 2x2 + value 1000000000 --certificate proof", "2^24", 3);
  expect_failure("sente solve nim 1 --certificate s.db --store s.db", "replace the store", 2);
  expect_failure("sente solve nim 1 --certificate no/proof", "no/proof");
  EXPECT_EQ(run("test -e proof").status, 1);
}

TEST_F(CertificateProgram, AStoredAnswerIsSearchedAgainForItsProof) {
  answer("sente solve domineering 4x5 --store s.db");
  answer("sente solve domineering 4x5 --store s.db --certificate proof");
  EXPECT_EQ(json_of("sente-referee proof").at("value"), "1");
}

TEST_F(CertificateProgram, AnotherRulesetIsCheckedBySenteItself) {
  const auto found = json_of("sente solve toppling-dominoes xoxxo --certificate proof");
  const auto trusted = nlohmann::json::array({"the options of toppling-dominoes"});
  EXPECT_EQ(found.at("certificate").at("trusted"), trusted);
  expect_failure("sente-referee proof", "'sente referee FILE' checks");
  const auto claim = json_of("sente referee proof");
  EXPECT_EQ(claim.at("outcome"), found.at("outcome"));
  EXPECT_EQ(claim.at("trusted"), trusted);
  expect_failure("sed 2s/xoxxo/xxxxo/ proof | sente referee -", "is refused: line");
}

TEST_F(CertificateProgram, VerifyTakesTheCertificateBeyondTheNaiveEngine) {
  for (const std::string question : {"solve domineering 5x5", "outcome domineering 5x6"}) {
    const auto found = json_of("sente " + question + " --verify");
    EXPECT_EQ(found.at("verified"), true);
    EXPECT_EQ(found.at("routes"), nlohmann::json::array({"certificate"}));
  }
  answer("sente table domineering 5x5 --verify --store s.db");
  EXPECT_EQ(answer("sqlite3 s.db 'SELECT route FROM answers'"), "value:certificate\n");
}

TEST_F(CertificateProgram, PlayAnswersFromTheFile) {
  answer("sente outcome domineering 5x5 --certificate proof");
  const std::string moves =
      R"(printf '%s\n' '#2' undo '#1'{,,,,,,,,,,,} >moves; sente play <moves )";
  EXPECT_THAT(answer(moves + "--certificate proof"), testing::HasSubstr("so Right wins."));
  EXPECT_THAT(answer(moves + "domineering 5x5 --side right --certificate proof"),
              testing::HasSubstr("so Left wins."));
  expect_failure("sente play domineering 4x4 --certificate proof", "another position", 2);
  expect_failure("sente play --side left --first right --certificate proof",
                 "give --side left --first left, or --side right --first right", 2);
}

TEST_F(CertificateProgram, TheStrategyIsDrawnWithOneBoardForEachMove) {
  answer("sente outcome domineering 2x4 --first left --certificate proof");
  EXPECT_EQ(answer("sente draw strategy proof | grep -c 'Right answers'"), "2\n");
  EXPECT_EQ(answer("sente draw strategy proof"), answer("sente draw strategy domineering 2x4"));
  EXPECT_THAT(answer("sente draw strategy proof --depth 2"), testing::HasSubstr("After "));
  expect_failure("sente draw strategy proof --first right", "the other player's start", 2);
}

TEST_F(CertificateProgram, TheBenchmarkMeasuresWritingAndChecking) {
  const auto row = json_of("sente bench --certificate snort grid:3x4");
  EXPECT_GT(row.at("certificate_bytes"), 0);
  EXPECT_GT(row.at("check_seconds"), 0);
}

// The script rewrites its record, so it runs on a copy.
TEST_F(CertificateProgram, TheRecordOfRefereedDataHasEveryRowAndCanBeRedone) {
  if (lacks("python3")) GTEST_SKIP() << "needs python3";
  const std::string record = read_file(SENTE_SOURCE_DIR "/data/refereed.tsv");
  answer("cp -r '" SENTE_SOURCE_DIR
         R"(/data' .; sed -i '/\t\(4x4\|octal:0.77\)\t/s/yes/no/' data/refereed.tsv)");
  EXPECT_NE(read_file(folder.path() / "data/refereed.tsv"), record);
  answer("python3 data/referee.py '4x4|0.77'");
  EXPECT_EQ(read_file(folder.path() / "data/refereed.tsv"), record);
  answer(R"(sed -i '/^4x4/s/0$/1/' data/cram.tsv; rm data/refereed.tsv)");
  expect_failure("python3 data/referee.py 'cram.*4x4'", "the referee proves another value");
}

TEST_F(CertificateProgram, TheRefereeIncludesOnlyItselfAndTheStandardLibrary) {
  EXPECT_EQ(answer("cd '" SENTE_SOURCE_DIR "/apps/referee'; grep -h '#include' *.h *.cpp | "
                   "grep -vE '<[a-z_]+>$' | cut -d'\"' -f2 | sort -u"),
            answer("cd '" SENTE_SOURCE_DIR "/apps/referee'; ls *.h | sort"));
}

}  // namespace
}  // namespace sente::test
