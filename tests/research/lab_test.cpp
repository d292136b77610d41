// sente-lab, and the model behind its figures for many cores.
#include "apps/scratch_test.h"
#include "lab/proof_shape.h"

namespace sente::test {
namespace {

using testing::ContainsRegex;

// Each line takes one second.
double span_of(const std::vector<std::vector<std::size_t>>& lines) {
  lab::ProofShape shape;
  for (const auto& line : lines) shape.add(line, 1);
  EXPECT_EQ(shape.work(), lines.size());
  return shape.span();
}

TEST(ProofShape, HasFirstMovesInOrderAndTheOthersAtOnce) {
  EXPECT_EQ(span_of({{}, {}}), 2);
  EXPECT_EQ(span_of({{0}, {0}, {1}, {2}, {2}, {2}, {3}}), 5);
  EXPECT_EQ(span_of({{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {2, 0}}), 4);
  // An earlier move than the last belongs to another search, which comes afterwards.
  EXPECT_EQ(span_of({{1}, {2}, {1}, {2}}), 2);
  EXPECT_EQ(span_of({{1}, {}, {2}}), 3);
}

class Lab : public ScratchTest {
 protected:
  // The first number after `label`.
  static double figure(const std::string& text, const std::string& label) {
    return std::stod(text.substr(text.find(label) + label.size()));
  }
};

TEST_F(Lab, TunesFromTheFittedWeightsDownwards) {
  const std::string found = answer("sente-lab tune 30 5x7 value");
  const double first = figure(found, "trial 0:");
  const std::string last = found.substr(found.rfind("trial "));
  EXPECT_LT(figure(last, ":"), first);
  EXPECT_THAT(found, ContainsRegex("start_penalty = -?[0-9]+\n$"));
}

TEST_F(Lab, EstimatesAProofWithinAFactorOfThirty) {
  const double nodes =
      figure(answer("sente outcome domineering 6x11 --first right --threads 1 --json"), "nodes\":");
  const std::string found = answer("sente-lab estimate 8 domineering 6x11 0 right right");
  EXPECT_GT(figure(found, "no two lines meet"), nodes / 30);
  EXPECT_LT(figure(found, "all orders meet"), nodes * 30);
}

TEST_F(Lab, EstimatesAValueWithinAFactorOfThirty) {
  const double nodes = figure(answer("sente solve domineering 6x6 --threads 1 --json"), "nodes\":");
  const double guess = figure(answer("sente-lab ladder 6 domineering 6x6 100000"), "at the start");
  EXPECT_GT(guess, nodes / 30);
  EXPECT_LT(guess, nodes * 30);
  expect_failure("sente-lab ladder 2 domineering 3x3 100000", "solve it outright", 2);
}

TEST_F(Lab, ModelsNoMoreThanTheCoresCanGive) {
  const std::string found = answer("sente-lab scaling domineering 8x8 left");
  EXPECT_LE(figure(found, "span"), figure(found, "1 thread"));
  EXPECT_LE(figure(found, "64 cores"), 64);
  expect_failure("sente-lab scaling domineering 8x8 up", "expected left or right", 2);
}

}  // namespace
}  // namespace sente::test
