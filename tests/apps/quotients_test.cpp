// `sente quotient` and `sente pattern`, on the command line.
#include <nlohmann/json.hpp>

#include <cstdlib>

#include "apps/scratch_test.h"
#include "support/reference.h"

namespace sente::test {
namespace {

using testing::HasSubstr;

class QuotientCommands : public ScratchTest {
 protected:
  nlohmann::json json(const std::string& command, int status = 0) const {
    const Finished finished = run("sente " + command + " --json");
    EXPECT_EQ(finished.status, status) << command << "\n" << finished.err;
    return nlohmann::json::parse(finished.out);
  }
};

TEST_F(QuotientCommands, GiveTheQuotientOfKayles) {
  const auto found = json("quotient kayles");
  EXPECT_EQ(found.at("heaps"), "all");
  EXPECT_EQ(found.at("order"), 40);
  EXPECT_EQ(found.at("p_portion"), 9);
  EXPECT_EQ(found.at("period"), 12);
  EXPECT_EQ(found.at("preperiod"), 71);
  EXPECT_EQ(found.at("elements").size(), 71 + 12);
  EXPECT_THAT(found.at("presentation").get<std::string>(), HasSubstr("<a,b,c,d,e,f,g | a^2=1, "));
  const auto partial = json("quotient dawsons-kayles --to 14");
  EXPECT_EQ(partial.at("heaps"), 14);
  EXPECT_TRUE(partial.at("period").is_null() && partial.at("complete"));
}

TEST_F(QuotientCommands, GiveThePartialQuotientAtALimitAndResumeFromIt) {
  const auto stopped = json("quotient dawsons-kayles --memory 3M --store q.db", 3);
  EXPECT_EQ(stopped.at("complete"), false);
  const int heaps = stopped.at("heaps");
  ASSERT_TRUE(heaps >= 14 && heaps < 33);
  const std::string to = " --to " + std::to_string(heaps);
  EXPECT_EQ(stopped.at("presentation"), json("quotient dawsons-kayles" + to).at("presentation"));
  EXPECT_THAT(run("sente quotient octal:0.3122 --time-limit 0.05").out, HasSubstr("PARTIAL"));

  // Asking for fewer heaps takes nothing from the store, and the work on the next heap is kept too.
  EXPECT_EQ(json("quotient dawsons-kayles --to 10 --store q.db").at("order"), 12);
  const auto again = json("quotient dawsons-kayles --memory 3M --store q.db", 3);
  EXPECT_EQ(again.at("trial"), stopped.at("trial"));
  EXPECT_EQ(json("quotient dawsons-kayles --to 33 --store q.db").at("order"), 638);
  // This is too little memory to find it.
  EXPECT_EQ(json("quotient dawsons-kayles --to 33 --store q.db --memory 3M").at("order"), 638);
}

TEST_F(QuotientCommands, GiveTheQuotientOfAPosition) {
  const auto found = json("quotient cram 2x4 + nim 2");
  EXPECT_EQ(found.at("heaps"), "all");
  EXPECT_EQ(found.at("subpositions").size(), found.at("elements").size());
  EXPECT_EQ(found.at("outcome"), json("outcome cram 2x4 + nim 2 --misere").at("outcome"));
  EXPECT_EQ(json("quotient cram 1x1").at("outcome"), "N");
}

TEST_F(QuotientCommands, RefuseWhatTheyCannotAnswer) {
  expect_failure("sente quotient cram", "give a position", 2);
  expect_failure("sente quotient domineering 2x2", "partizan", 2);
  expect_failure("sente quotient nim 2 + value 1", "normal play", 2);
  expect_failure("sente quotient grundy", "--to", 2);
  expect_failure("sente quotient kayles 5 --to 3", "cannot go with a position", 2);
  expect_failure("sente pattern domineering 1..2x1..5", "one '..'", 2);
  expect_failure("sente pattern kayles 0..9 --of nimbr", "nimber", 2);
  expect_failure("sente pattern domineering 2x1..5 --cool '*'", "needs a number", 2);
}

TEST_F(QuotientCommands, PlayAndVerifyLongSums) {
  const auto found = json("outcome kayles 17+929 --misere --verify");
  EXPECT_EQ(found.at("outcome"), "P");
  EXPECT_EQ(json("outcome kayles $(seq -s+ 1 300) --misere").at("stats").at("nodes"), 0);
  EXPECT_EQ(found.at("verified"), true);
  EXPECT_EQ(found.at("independent"), false);
  EXPECT_EQ(json("outcome kayles 20+25 --misere --verify --first left").at("independent"), true);
  EXPECT_EQ(json("outcome cram $(yes '2x3 3x3' | head -100) --misere --verify --first left")
                .at("verified"),
            true);
  EXPECT_THAT(answer("echo quit | sente play kayles 18+929 --misere --first right"),
              HasSubstr("->"));
}

TEST_F(QuotientCommands, MarkEachPatternAsProvedOrConjectured) {
  const auto proved = json("pattern hexadecimal:0.28 0..1000 --of nimber").at("patterns").at(0);
  EXPECT_EQ(proved.at("status"), "proved");
  EXPECT_EQ(proved.at("period"), 53);
  EXPECT_EQ(proved.at("saltus"), "16");
  const auto guessed = json("pattern domineering 1x1..20 --of value").at("patterns").at(0);
  EXPECT_EQ(guessed.at("status"), "conjecture");
  EXPECT_EQ(guessed.at("saltus"), "-1");
  EXPECT_EQ(guessed.at("confirmations"), 17);
  const auto sequence = json("sequence laskers-nim --to 1e12 --verify");
  EXPECT_EQ(sequence.at("saltus"), 4);
  EXPECT_EQ(sequence.at("max_nimber"), 1'000'000'000'000);
}

// Rows whose heaps times their order squared is large take seconds or minutes.
TEST_F(QuotientCommands, GiveTheRowsOfTheData) {
  const double most = std::getenv("SENTE_SLOW_TESTS") != nullptr ? 1e18 : 2e6;
  int checked = 0;
  for (const Row& row : read_rows(SENTE_SOURCE_DIR "/data/misere-quotients.tsv")) {
    const double order = std::stod(row.at("order"));
    if (std::stod(row.at("heaps")) * order * order > most) continue;
    const auto found = json("quotient " + row.at("ruleset") + " --to " + row.at("heaps"));
    EXPECT_EQ(found.at("order").dump() + " " + found.at("p_portion").dump(),
              row.at("order") + " " + row.at("p_portion"))
        << row.at("ruleset");
    ++checked;
  }
  EXPECT_GE(checked, 3);
}

}  // namespace
}  // namespace sente::test
