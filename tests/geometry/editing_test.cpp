#include "sente/internal/editing.h"

#include <gtest/gtest.h>

#include "geometry/samples.h"
#include "sente/error.h"
#include "sente/heap.h"

namespace sente::test {
namespace {

using internal::Palette;
using internal::sketch_of;
using internal::text_of;

// The kind, and then each letter with its mark: first for sites, and then for edges.
std::string palette_text(const char* ruleset) {
  const Palette palette =
      internal::palette_of(position_in(ruleset, built_in_games().info(ruleset).example));
  std::string text =
      std::array{"text", "board", "row", "heaps", "graph"}.at(static_cast<int>(palette.kind));
  for (const auto& symbols : {palette.sites, palette.edges}) {
    text += symbols.empty() ? "" : " ";
    for (const auto [letter, mark] : symbols) {
      text += letter == mark ? std::string{letter} : std::string{'(', letter, mark, ')'};
    }
  }
  return text;
}

TEST(Editing, FindsWhatEachSiteMayHold) {
  EXPECT_EQ(palette_text("domineering"), "board #.");
  EXPECT_EQ(palette_text("clobber"), "board .xo");
  EXPECT_EQ(palette_text("fission"), "board #.x");
  EXPECT_EQ(palette_text("chomp"), "board #.");
  EXPECT_EQ(palette_text("cutcake"), "board .");
  EXPECT_EQ(palette_text("fox-and-geese"), "board #.xo");
  EXPECT_EQ(palette_text("toppling-dominoes"), "row (.#)xoe");
  EXPECT_EQ(palette_text("nim"), "heaps");
  EXPECT_EQ(palette_text("wythoff"), "heaps");
  EXPECT_EQ(palette_text("col"), "graph .LR .");
  EXPECT_EQ(palette_text("node-kayles"), "graph . .");
  EXPECT_EQ(palette_text("hackenbush"), "graph . xoe");
  EXPECT_EQ(palette_text("digraph"), "graph .e xoe");
}

TEST(Editing, ASketchReadsBackInEveryRuleset) {
  for (const Position& position : sample_positions()) {
    SCOPED_TRACE(position.ruleset().name() + " " + position.to_string());
    const std::string text = text_of(position.ruleset(), sketch_of(position).value());
    const Position again = position.ruleset().read(text).at(0);
    EXPECT_EQ(text_of(position.ruleset(), sketch_of(again).value()), text);
    for (const Player player : kPlayers) {
      EXPECT_EQ(again.options(player).size(), position.options(player).size());
    }
  }
}

TEST(Editing, WritesEditedSketches) {
  const auto text = [](const char* ruleset, const Diagram& sketch) {
    return text_of(built_in_games().find(ruleset), sketch);
  };
  EXPECT_EQ(text("amazons", {.sites = {{"", 'x', 0, 0}, {"", '.', 1, 1}}}), "#.|x#");
  EXPECT_EQ(text("cutcake", {.sites = {{"", '.', 0, 0}, {"", '.', 1, 0}}}), "1x2");
  EXPECT_EQ(text("nim", diagram_of_heaps({1, 200, 0})), "(1, 200, 0)");
  Diagram graph{Diagram::Style::kGraph, {{"3", 'L'}, {"7"}}, {{0, 1}}};
  EXPECT_EQ(text("col", graph), "only:3-7,3:L");
  graph.sites[1].name = "a,b";
  EXPECT_EQ(position_in("col", text("col", graph)).size(), 2);

  graph.sites[1].name = "3";
  EXPECT_THROW(text("col", graph), InputError);
  EXPECT_THROW(text("col", {Diagram::Style::kGraph, {{"0"}}, {{0, 1}}}), InputError);
  EXPECT_THROW(text("cram", {.sites = {{"", '.', -1, 0}}}), InputError);
  EXPECT_THROW(text("cram", {.sites = {{"", '|', 0, 0}}}), InputError);
  EXPECT_THROW(text("cram", {.sites = {{"", '.', 1e18, 0}}}), LimitError);
}

}  // namespace
}  // namespace sente::test
