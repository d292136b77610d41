// A quick, seeded cousin of the fuzzers.
#include <gtest/gtest.h>

#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "fuzz/properties.h"
#include "support/process.h"

namespace sente::test {
namespace {

std::vector<std::string> read_seeds(const std::string& name) {
  std::istringstream lines(read_file(SENTE_SOURCE_DIR "/tests/fuzz/seeds/" + name + ".txt"));
  std::vector<std::string> seeds;
  for (std::string seed; std::getline(lines, seed);) seeds.push_back(seed);
  return seeds;
}

// Replaces a few bytes of a seed with a random byte or a piece of another seed, a few times over.
std::string mutant(const std::vector<std::string>& seeds, std::mt19937& random) {
  const auto below = [&](std::size_t bound) { return random() % bound; };
  std::string text = seeds[below(seeds.size())];
  for (auto edits = 1 + below(3); edits > 0; --edits) {
    const std::string& donor = seeds[below(seeds.size())];
    const std::size_t from = below(donor.size());
    std::string piece = donor.substr(from, below(6));
    if (below(8) == 0) piece = std::string(1, static_cast<char>(below(256)));
    const std::size_t place = below(text.size() + 1);
    text.replace(place, below(3), piece);
  }
  return text;
}

void mutate(const std::string& name, bool (*check)(std::string_view), int rounds) {
  const std::vector<std::string> seeds = read_seeds(name);
  for (const std::string& seed : seeds) EXPECT_TRUE(check(seed)) << seed;
  std::mt19937 random(1);
  int accepted = 0;
  for (int round = 0; round < rounds; ++round) {
    const std::string text = mutant(seeds, random);
    try {
      accepted += check(text) ? 1 : 0;
    } catch (const std::exception& failure) {
      FAIL() << testing::PrintToString(text) << ": " << failure.what();
    }
  }
  // Both the reading and the refusing must have been tried.
  EXPECT_GT(accepted, rounds / 20);
  EXPECT_LT(accepted, rounds - rounds / 20);
}

TEST(Mutants, OfPositionsAreReadBackOrRefused) { mutate("position", check_position, 10'000); }

TEST(Mutants, OfExpressionsAreReadBackOrRefused) { mutate("expression", check_expression, 5'000); }

}  // namespace
}  // namespace sente::test
