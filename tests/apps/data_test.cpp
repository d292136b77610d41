// The cheap rows of data/ are what sente computes today.
#include "apps/scratch_test.h"

namespace sente::test {
namespace {

class Data : public ScratchTest {
 protected:
  // `size` is the second column.
  void expect_rows_up_to(int size, const std::string& file, const std::string& table) {
    const std::string rows = answer("awk -F '\\t' 'NR == 1 || $2 <= " + std::to_string(size) +
                                    "' '" SENTE_SOURCE_DIR "/data/" + file + "' | tee rows");
    EXPECT_GT(std::ranges::count(rows, '\n'), 20);
    EXPECT_EQ(answer("sente table " + table +
                     " --input rows --format tsv --notation shared "
                     "--columns $(head -1 rows | tr '\\t' ,)"),
              rows);
  }
};

TEST_F(Data, DomineeringValues) { expect_rows_up_to(42, "domineering-values.tsv", "domineering"); }

// A certificate of the value itself would be too large.
TEST_F(Data, TheRefereeAcceptsTheReducedFormOf6x8) {
  answer("grep ^6x8 '" SENTE_SOURCE_DIR R"(/data/domineering-values.tsv' |
            cut -f6 | sed 's/\(.*\); /\1; G = /' > value)");
  const auto refereed = [&](const std::string& margin, const std::string& first) {
    answer("(cat value; echo '" + margin +
           " - reduced(G)') | sente eval --notation shared | tail -1 > rest");
    answer("sente outcome domineering 6x8 + value @rest --certificate proof --first " + first);
    return answer("sente-referee proof");
  };
  EXPECT_THAT(refereed("1/256", "right"), testing::HasSubstr("winner    left"));
  EXPECT_THAT(refereed("-1/256", "left"), testing::HasSubstr("winner    right"));
}

TEST_F(Data, DomineeringOutcomes) {
  expect_rows_up_to(64, "domineering-outcomes.tsv", "domineering");
}
TEST_F(Data, Cram) { expect_rows_up_to(30, "cram.tsv", "cram"); }

TEST_F(Data, DawsonsKayles) {
  expect_rows_up_to(1000, "dawsons-kayles.tsv", "dawsons-kayles");
  expect_rows_up_to(50, "dawsons-kayles-misere.tsv", "dawsons-kayles --misere");
}

TEST_F(Data, OctalPeriods) {
  const std::string rows = answer("grep -E '\"proved_at\":[0-9]{1,6},' '" SENTE_SOURCE_DIR
                                  "/data/octal-periods.jsonl' | tee rows");
  EXPECT_GT(std::ranges::count(rows, '\n'), 20);
  EXPECT_EQ(
      answer(R"(for code in $(cut -d'"' -f4 rows); do sente sequence $code --to 3e7 --json; done |
                      sed 's/,"stats".*/}/')"),
      rows);
}

}  // namespace
}  // namespace sente::test
