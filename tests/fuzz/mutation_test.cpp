// A quick, seeded cousin of the fuzzers.
#include <gtest/gtest.h>

#include <filesystem>
#include <random>
#include <set>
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

// Whole files of other programs, with the seeds of one line.
std::vector<std::string> graph_seeds() {
  std::set<std::string> seeds;
  for (const auto& file :
       std::filesystem::directory_iterator(SENTE_SOURCE_DIR "/tests/rulesets/graphs")) {
    if (std::string text = read_file(file.path()); check_graph(text)) seeds.insert(std::move(text));
  }
  for (const std::string& seed : read_seeds("graph")) seeds.insert(seed);
  return {seeds.begin(), seeds.end()};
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

void mutate(const std::vector<std::string>& seeds, bool (*check)(std::string_view), int rounds) {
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

TEST(Mutants, OfPositionsAreReadBackOrRefused) {
  mutate(read_seeds("position"), check_position, 10'000);
}

TEST(Mutants, OfGraphsAreReadBackOrRefused) { mutate(graph_seeds(), check_graph, 5'000); }

TEST(Mutants, OfCellsAreReadBackOrRefused) { mutate(read_seeds("cells"), check_cells, 5'000); }

TEST(Mutants, OfExpressionsAreReadBackOrRefused) {
  mutate(read_seeds("expression"), check_expression, 5'000);
}

}  // namespace
}  // namespace sente::test
