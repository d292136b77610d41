// The enumerations against the published counts, and their censuses against the naive engine.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <set>

#include "census/enumerations.h"
#include "sente/catalogue.h"
#include "sente/internal/oracle/naive_engine.h"
#include "sente/internal/query/census_taker.h"
#include "sente/notation.h"

namespace sente::test {
namespace {

using internal::Enumeration;
using Counts = std::vector<std::uint64_t>;
using Member = internal::Family::Member;

std::vector<Member> members_of(const Enumeration& next) {
  const Budget budget(0);
  std::vector<Member> members;
  while (auto member = next(budget)) members.push_back(*std::move(member));
  return members;
}

// For the sizes from 1 up.
void expect_counts(const std::function<Enumeration(int)>& enumerate, const Counts& expected,
                   const Counts& with_images = {}) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const std::vector<Member> members = members_of(enumerate(static_cast<int>(i) + 1));
    EXPECT_EQ(members.size(), expected[i]) << "size " << i + 1;
    std::uint64_t images = 0;
    for (const Member& member : members) images += member.images;
    EXPECT_EQ(images, with_images.empty() ? expected[i] : with_images[i]) << "size " << i + 1;
  }
}

TEST(Families, GraphsAreAsManyAsInA000088AndA001349) {
  expect_counts([](int n) { return internal::enumerate_graphs(n, false); },
                {1, 2, 4, 11, 34, 156, 1044, 12346});
  expect_counts([](int n) { return internal::enumerate_graphs(n, true); },
                {1, 1, 2, 6, 21, 112, 853, 11117});
}

TEST(Families, TreesAreAsManyAsInA000055) {
  expect_counts(internal::enumerate_trees,
                {1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551, 1301, 3159, 7741, 19320});
}

TEST(Families, ShapesAreAsManyAsInA001168AndA000105AndA000988) {
  const Counts fixed{1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36446};
  const auto under = [](CellRules rules) {
    return [rules](int n) { return internal::enumerate_shapes(n, rules); };
  };
  expect_counts(under({}), fixed);
  expect_counts(under({"", false, true, true, true}), {1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655},
                fixed);
  expect_counts(under({"", false, false, false, false, true, true}),
                {1, 1, 2, 7, 18, 60, 196, 704, 2500, 9189}, fixed);
}

class FamilyCensus : public testing::Test {
 protected:
  using Tally = std::map<internal::NaiveGames::Id, std::uint64_t>;

  internal::CensusResult take(const std::string& ruleset, const std::string& over,
                              std::vector<std::string> where = {}, bool stops = false) {
    return internal::CensusTaker(
               context, {catalogue.find(ruleset), over, std::move(where), UINT64_MAX, stops})
        .take();
  }
  internal::NaiveGames::Id naive_value(const std::string& ruleset, const std::string& text) {
    return naive.value(catalogue.find(ruleset).read(text).at(0));
  }
  // The values of a census, each of which must be that of its example.
  Tally tally(const std::string& ruleset, const internal::CensusResult& result) {
    Tally counts;
    for (const auto& row : result.rows) {
      EXPECT_EQ(naive.games().form_of(row.value), naive_value(ruleset, row.position));
      counts[naive.games().form_of(row.value)] = row.count;
    }
    return counts;
  }

  const Catalogue catalogue = Catalogue::built_in();
  GameStore games;
  internal::NaiveEngine naive{games.budget()};
  internal::Context context{games, {.solver = {.threads = 2}}};
};

TEST_F(FamilyCensus, SymmetriesOfShapesLoseNoValue) {
  for (const std::string ruleset : {"domineering", "cram", "nogo", "snort"}) {
    Tally of_fixed;
    for (const Member& shape : members_of(internal::enumerate_shapes(6, {}))) {
      ++of_fixed[naive_value(ruleset, shape.position)];
    }
    const CellRules rules = internal::RulesetAccess::rules(catalogue.find(ruleset)).cell_rules();
    Tally by_images;
    Tally of_classes;
    for (const Member& shape : members_of(internal::enumerate_shapes(6, rules))) {
      by_images[naive_value(ruleset, shape.position)] += shape.images;
      ++of_classes[naive_value(ruleset, shape.position)];
    }
    EXPECT_EQ(by_images, of_fixed) << ruleset;
    const internal::CensusResult result = take(ruleset, "shapes:6");
    EXPECT_EQ(tally(ruleset, result), of_classes) << ruleset;
    EXPECT_EQ(result.all_positions, 216);
  }
  EXPECT_EQ(take("domineering", "shapes:2").symmetries, 4);
  EXPECT_EQ(take("cram", "shapes:2").symmetries, 8);
}

TEST_F(FamilyCensus, GraphsHaveTheValuesOfAllNumberedGraphs) {
  for (const std::string ruleset : {"snort", "col", "arc-kayles"}) {
    std::set<internal::NaiveGames::Id> expected;
    for (int edges = 0; edges < 64; ++edges) {
      expected.insert(naive_value(ruleset, std::string("g6:C") + static_cast<char>('?' + edges)));
    }
    std::set<internal::NaiveGames::Id> found;
    for (const auto& [value, count] : tally(ruleset, take(ruleset, "graphs:4")))
      found.insert(value);
    EXPECT_EQ(found, expected) << ruleset;
  }
}

TEST_F(FamilyCensus, TreesHaveTheNaiveValues) {
  Tally expected;
  for (const Member& tree : members_of(internal::enumerate_trees(7))) {
    ++expected[naive_value("snort", tree.position)];
  }
  EXPECT_EQ(tally("snort", take("snort", "trees:7")), expected);
}

TEST_F(FamilyCensus, TheFirstMatchIsASmallest) {
  const internal::CensusResult first = take("domineering", "shapes:1..24", {"value == ^"}, true);
  ASSERT_TRUE(first.has_stopped);
  ASSERT_EQ(tally("domineering", first).size(), 1);
  EXPECT_EQ(to_string(first.rows[0].value), "^");
  const auto cells = static_cast<int>(std::ranges::count(first.rows[0].position, '.'));
  for (int smaller = 1; smaller < cells; ++smaller) {
    for (const Member& shape : members_of(internal::enumerate_shapes(smaller, {}))) {
      EXPECT_NE(naive_value("domineering", shape.position),
                naive.games().form_of(first.rows[0].value));
    }
  }
  const internal::CensusResult none = take("domineering", "shapes:1..4", {"value == ^"}, true);
  EXPECT_TRUE(!none.has_stopped && none.rows.empty());
  EXPECT_EQ(none.all_positions, 1 + 2 + 6 + 19);
}

}  // namespace
}  // namespace sente::test
