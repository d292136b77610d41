#include "sente/geometry.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "geometry/samples.h"

namespace sente::test {
namespace {

using enum Player;

// As in "from a1, to a2, cut 0 1 2 1". A token is shown by its place, and an edge by its ends.
std::string spelled(const Diagram& diagram, const MoveGeometry& geometry) {
  std::ostringstream text;
  for (const auto [index, role] : geometry.sites) {
    const Diagram::Site& site = diagram.sites.at(index);
    text << ", " << to_string(role) << " ";
    site.name.empty() ? text << site.x << "/" << 0 - site.y : text << site.name;
  }
  for (const auto [index, role] : geometry.edges) {
    const Diagram::Edge& edge = diagram.edges.at(index);
    text << ", " << to_string(role) << " " << diagram.sites[edge.from].name << "-"
         << diagram.sites[edge.to].name;
  }
  for (const auto [x, y, u, v] : geometry.cuts) {
    text << ", cut " << x + 0.5 << " " << y + 0.5 << " " << u + 0.5 << " " << v + 0.5;
  }
  return text.str().erase(0, 2);
}

std::string shown(const char* ruleset, const char* text, const char* move, Player player = kLeft) {
  const Position position = position_in(ruleset, text);
  return spelled(position.diagram().value(), geometry_of(position, move, player));
}

TEST(Geometry, OfMovesOnBoards) {
  EXPECT_EQ(shown("domineering", "2x2", "b1-b2"), "placed b1, placed b2");
  EXPECT_EQ(shown("nogo", "x...", "c1", kRight), "placed c1");
  EXPECT_EQ(shown("clobber", "xo", "b1-a1", kRight), "from b1, to a1");
  EXPECT_EQ(shown("amazons", "x..", "a1-b1/c1"), "from a1, to b1, arrow c1");
  EXPECT_EQ(shown("amazons", "x..", "a1-c1/a1"), "from a1, to c1, arrow a1");
  EXPECT_EQ(shown("konane", "xo.o.", "a1-e1"), "from a1, to e1, removed b1, removed d1");
  EXPECT_EQ(shown("fission", ".x.", "b1", kRight), "from b1, to a1, to c1");
  EXPECT_EQ(shown("toads-and-frogs", "xo.", "a1-c1"), "from a1, to c1");
  EXPECT_EQ(shown("chomp", "2x2", "b1"), "picked b1, removed b2");
  EXPECT_EQ(shown("toppling-dominoes", "oxo", "b1-left"), "picked b1, removed a1");
  EXPECT_EQ(shown("impartial:clobber", "xo", "R:b1-a1"), "from b1, to a1");
  EXPECT_EQ(shown("cutcake", "3x8", "3x2+3x6"), "cut 2 0 2 3");
  EXPECT_EQ(shown("cutcake", "3x8", "1x8+2x8", kRight), "cut 0 2 8 2");
}

TEST(Geometry, OfMovesInHeaps) {
  EXPECT_EQ(shown("kayles", "10", "10->3+5"), "picked 3/0, picked 4/0");
  EXPECT_EQ(shown("grundy", "9", "9->2+7"), "cut 2 0 2 1");
  EXPECT_EQ(shown("nim", "2", "2->0"), "picked 0/0, picked 1/0");
  EXPECT_EQ(shown("wythoff", "5,10", "5,10->5,8"), "picked 8/1, picked 9/1");
  EXPECT_EQ(shown("nim", "1000", "1000->3"), "picked 1000");
  EXPECT_EQ(shown("nim", "1000000000", "1000000000->3"), "");
}

TEST(Geometry, OfMovesInGraphs) {
  EXPECT_EQ(shown("arc-kayles", "path:3", "1-2"), "removed 1, removed 2, picked 1-2, removed 0-1");
  EXPECT_EQ(shown("node-kayles", "only:5-70-71", "71"),
            "picked 71, removed 70, removed 5-70, removed 70-71");
  EXPECT_EQ(shown("digraph", "a>a", "a>a"), "from a, to a, picked a-a");
  EXPECT_EQ(shown("snort", "path:2", "0"), "picked 0, changed 1, removed 0-1");
  EXPECT_EQ(shown("hackenbush", "xox", "1-2", kRight),
            "removed 2, removed 3, picked 1-2, removed 2-3");
  EXPECT_EQ(shown("digraph", "a>b:R,a>b:L", "a>b"), "from a, to b, picked a-b");
  EXPECT_EQ(geometry_of(position_in("digraph", "a>b:R,a>b:L"), "a>b", kLeft).edges.at(0).index, 1);
}

TEST(Geometry, TellsApartTheMovesOfEveryRuleset) {
  for (const Position& position : sample_positions()) {
    const Diagram diagram = position.diagram().value();
    for (const Player player : kPlayers) {
      std::map<std::string, std::string> moves;
      for (const Position::Option& option : position.options(player)) {
        const MoveGeometry geometry = geometry_of(position, option, player);
        const std::string text = spelled(diagram, geometry);
        SCOPED_TRACE(position.ruleset().name() + " " + position.to_string() + " " + option.move);
        const auto is_chosen = &MoveGeometry::Touch::is_chosen;
        EXPECT_TRUE(std::ranges::any_of(geometry.sites, is_chosen) ||
                    std::ranges::any_of(geometry.edges, is_chosen) || !geometry.cuts.empty());
        EXPECT_EQ(moves.emplace(text, option.move).first->second, option.move);
      }
    }
  }
}

TEST(Footprints, AreTheSitesAndEdgesOfEachComponent) {
  const auto sites = [](const char* ruleset, const char* text) {
    std::vector<std::vector<std::size_t>> all;
    for (const Footprint& part : footprints_of(position_in(ruleset, text)))
      all.push_back(part.sites);
    return all;
  };
  using Lists = std::vector<std::vector<std::size_t>>;
  EXPECT_EQ(sites("domineering", "..#..#."), (Lists{{0, 1}, {3, 4}}));
  EXPECT_EQ(sites("col", "0-2,1-3"), (Lists{{0, 2}, {1, 3}}));
  EXPECT_EQ(sites("nim", "3"), (Lists{{0, 1, 2}}));
  EXPECT_EQ(sites("hackenbush", "0-1,0-0,0-0"), (Lists{{1}, {}, {}}));
  const std::vector<Footprint> loops = footprints_of(position_in("hackenbush", "0-0,0-0"));
  EXPECT_THAT(loops.at(0).edges, testing::ElementsAre(0));
  EXPECT_THAT(loops.at(1).edges, testing::ElementsAre(1));
}

TEST(Footprints, AreDisjointAndNotEmptyInEveryRuleset) {
  for (const Position& position : sample_positions()) {
    SCOPED_TRACE(position.ruleset().name() + " " + position.to_string());
    const std::vector<Footprint> footprints = footprints_of(position);
    EXPECT_EQ(footprints.size(), position.components().size());
    std::set<std::size_t> seen;
    for (const Footprint& footprint : footprints) {
      EXPECT_GT(footprint.sites.size() + footprint.edges.size(), 0);
      for (const std::size_t site : footprint.sites) EXPECT_TRUE(seen.insert(site).second);
    }
  }
}

}  // namespace
}  // namespace sente::test
