// What the kits assume of a game, and which of its hooks they use. No engine is compiled here.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "census/cell_maps.h"
#include "plugins/hook_spelling.h"
#include "sente/catalogue.h"
#include "sente/graph.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/internal/rules/unused_hooks.h"
#include "sente/pieces.h"
#include "sente/strip.h"
#include "sente/warning.h"

namespace sente::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Texts = std::vector<std::string>;

struct NoMoves {
  static constexpr std::string_view kPieces = "Ll/Rr";
  static void options(const auto& /*board*/, Player /*player*/, auto&& /*emit*/) {}
};

template <Symmetry kGiven>
struct Symmetric : NoMoves {
  static constexpr Symmetry kSymmetry = kGiven;
};

// The eight images of a board: as it is and after each quarter turn, and then those mirrored.
std::vector<Rows> images_of(Rows rows) {
  std::vector<Rows> images;
  for (int turns = 0; turns < 4; ++turns) {
    images.push_back(rows);
    rows.assign(images.back().front().size(), "");
    for (const std::string& row : images.back()) {
      for (std::size_t i = 0; i < row.size(); ++i) rows[i].insert(0, 1, row[i]);
    }
  }
  for (int i = 0; i < 4; ++i) {
    images.push_back(images[i]);
    for (std::string& row : images.back()) std::ranges::reverse(row);
  }
  return images;
}

// The normal form on each type of board that holds the position, largest first.
template <class R>
void add_normal_forms(const R& rules, const typename R::Position& board, Texts& forms) {
  forms.push_back(R::print_narrow(rules.normalise(board).position));
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = rules.narrow(board)) add_normal_forms(rules.narrower(), *narrow, forms);
  }
}

// Two images have one normal form just if one of the `kept` maps takes the first to the second.
template <class R>
void expect_merges_only(const std::set<int>& kept, std::string_view letters) {
  const R rules;
  Random random(3);
  for (int i = 0; i < 60; ++i) {
    Rows rows(random.between(1, 4), std::string(i % 6 == 0 ? 9 : random.between(1, 4), '.'));
    for (std::string& row : rows) {
      for (char& cell : row) cell = letters[random.next() % letters.size()];
    }
    rows.front().front() = rows.back().back() = '.';  // So that the board fills its frame.
    const std::vector<Rows> images = images_of(rows);
    std::vector<Texts> forms(images.size());
    for (int map = 0; map < 8; ++map) {
      add_normal_forms(rules, rules.read(join_rows(images[map])), forms[map]);
      const bool is_same_game =
          std::ranges::any_of(kept, [&](int other) { return images[other] == images[map]; });
      for (std::size_t size = 0; size < forms[0].size(); ++size) {
        EXPECT_EQ(forms[map].at(size) == forms[0][size], is_same_game)
            << join_rows(rows) << " under map " << map << " on board type " << size;
      }
    }
  }
  // The census uses the same maps.
  std::set<std::string> census_images{"abcdefghi"};
  for (const internal::CellMap& map : internal::cell_maps(3, 3, rules.cell_rules())) {
    std::string image(9, ' ');
    for (int cell = 0; cell < 9; ++cell) image[map[cell]] = static_cast<char>('a' + cell);
    census_images.insert(image);
  }
  std::set<std::string> wanted;
  for (const int map : kept) {
    const Rows image = images_of({"abc", "def", "ghi"})[map];
    wanted.insert(image[0] + image[1] + image[2]);
  }
  EXPECT_EQ(census_images, wanted);
}

template <class Game>
void expect_symmetry(const std::set<int>& kept) {
  expect_merges_only<GridRules<Game>>(kept, "..#");
  expect_merges_only<StoneRules<Game>>(kept, ".xo#");
  expect_merges_only<PieceRules<Game>>(kept, ".LlRr#");
}

TEST(Kits, MergeJustTheImagesThatTheGameDeclares) {
  expect_symmetry<NoMoves>({0});
  expect_symmetry<Symmetric<Symmetry::kRotations>>({0, 1, 2, 3});
  expect_symmetry<Symmetric<Symmetry::kHalfTurn>>({0, 2});
  expect_symmetry<Symmetric<Symmetry::kMirrorLeftRight>>({0, 4});
  expect_symmetry<Symmetric<Symmetry::kMirrorTopBottom>>({0, 6});
  expect_merges_only<PieceRules<Symmetric<Symmetry::kAll>>>({0, 1, 2, 3, 4, 5, 6, 7}, ".Lr#");
}

struct Plain {
  static void options(const auto& /*board*/, Player /*player*/, auto&& /*emit*/) {}
};

struct OwnHooks : Plain {
  static void split(const auto& /*board*/, auto&& /*emit*/) {}
  template <class Board>
  static Normal<Board> normalise(const Board& board) {
    return {board, true};
  }
  static std::string draw(const auto& /*board*/) { return "mine"; }
  static int size(const auto& /*board*/) { return -1; }
  static std::string name_move(const auto& /*from*/, const auto& /*to*/) { return "mine"; }
  static int lead(const auto& /*board*/, Player /*player*/) { return 0; }
};
struct OwnStripHooks : OwnHooks {
  static constexpr std::string_view kLetters = "#xo.";
};
struct OwnPieceHooks : OwnHooks {
  static constexpr std::string_view kPieces = "x/o";
};

template <class R>
Texts unused() {
  Texts messages;
  for (const auto& hook : internal::unused_hooks("g", internal::written_hooks<R>())) {
    messages.push_back(hook.message);
  }
  return messages;
}

template <class R>
int count_components(const R& rules, const typename R::Position& position) {
  int count = 0;
  internal::split(rules, position, [&](const auto& /*part*/) { ++count; });
  return count;
}

template <class R>
void expect_own_hooks(std::string_view text) {
  const R rules;
  const auto position = std::vector<typename R::Position>{rules.read(text)}.front();
  EXPECT_EQ(count_components(rules, position), 0);
  EXPECT_TRUE(rules.normalise(position).negated);
  EXPECT_EQ(rules.draw(position) + rules.name_move(position, std::span(&position, 1)), "minemine");
  EXPECT_EQ(rules.size(position), -1);
  // The kit's join and narrow would rest on its own split and normalise.
  EXPECT_FALSE(hooks::Join<R> || hooks::Narrow<R>);
  EXPECT_TRUE(hooks::Rank<R>);
  EXPECT_THAT(unused<R>(), IsEmpty());
}

TEST(Kits, UseTheGamesOwnHooks) {
  expect_own_hooks<GridRules<OwnHooks>>("2x2");
  expect_own_hooks<StoneRules<OwnHooks>>("xo");
  expect_own_hooks<PieceRules<OwnPieceHooks>>("xo");
  expect_own_hooks<StripRules<OwnStripHooks>>("xo");
  expect_own_hooks<GraphRules<OwnHooks>>("0-1");
}

struct Leaps : Plain {
  static auto touching(const auto& /*board*/, const auto& cells) {
    return neighbours(neighbours(cells));
  }
};
struct NotConst : Plain {
  void split(const auto& /*board*/, auto&& /*emit*/) {}
  static auto normalise(const auto& board) { return board; }
};
struct Misplaced : Plain {
  Symmetry kSymmetry = Symmetry::kAll;
  [[maybe_unused]] static constexpr bool kSwapNegates = true;
  static std::optional<bool> is_zero(const auto& /*board*/) { return true; }
  int size = 3;  // A parameter, and no hook.
};
struct Replaced : OwnHooks, Symmetric<Symmetry::kAll> {
  using OwnHooks::options;
};

TEST(Kits, ClaimNothingInPlaceOfAHookThatCannotBeCalled) {
  EXPECT_EQ(count_components(GridRules<Plain>(), internal::read_grid(".#.")), 2);
  EXPECT_EQ(count_components(GridRules<Leaps>(), internal::read_grid(".#.")), 1);
  EXPECT_EQ(count_components(GridRules<NotConst>(), internal::read_grid(".#.")), 1);
  EXPECT_FALSE(hooks::Normalise<GridRules<NotConst>> || hooks::Narrow<GridRules<NotConst>>);
  EXPECT_FALSE(hooks::CellOptions<GridRules<Leaps>> || hooks::CellOptions<GridRules<NotConst>>);
  EXPECT_FALSE(hooks::Split<GraphRules<Leaps>> || GridRules<Replaced>::cell_rules().mirrors);
}

TEST(Kits, SayWhichHooksTheyDoNotUse) {
  EXPECT_THAT(unused<GridRules<NotConst>>(),
              ElementsAre(HasSubstr("void split(position, emit); until then, nothing is split"),
                          HasSubstr("Normal<Position> normalise(position); until then")));
  EXPECT_THAT(unused<GridRules<Misplaced>>(),
              ElementsAre(HasSubstr("'is_zero' is not used, as it needs kImpartial"),
                          HasSubstr("'kSymmetry' is not used, as it must be a public static"),
                          HasSubstr("'kSwapNegates' is not used, as the grid kit has no such")));
  EXPECT_THAT(unused<PieceRules<Replaced>>(),
              ElementsAre(HasSubstr("'kSymmetry' is not used, as 'normalise' takes its place")));
  EXPECT_THAT(unused<GraphRules<Leaps>>(), ElementsAre(HasSubstr("splits nothing")));
}

TEST(Kits, NoBuiltInHasAnUnusedHook) {
  const Catalogue catalogue = Catalogue::built_in();
  for (const RulesetInfo& info : catalogue.list()) {
    const Ruleset ruleset = catalogue.find(info.example_name());
    const auto written = internal::RulesetAccess::rules(ruleset).written_hooks();
    for (const auto& hook : internal::unused_hooks(info.name, written)) {
      EXPECT_TRUE(hook.may_be_helper) << hook.message;
    }
  }
}

// Playing a vertex removes it, and its neighbours too if it has just one.
struct Pruning {
  static auto play(const auto& graph, Player /*player*/, int v) {
    const bool is_leaf = graph.neighbours(v).count() == 1;
    return graph.without(is_leaf ? graph.vertex(v) | graph.neighbours(v) : graph.vertex(v));
  }
};
struct OwnedPruning : Pruning {
  static constexpr auto kColoursMean = VertexColour::kOwner;
  static constexpr bool kColouredEdges = true;
};

TEST(Kits, TakeColoursToMeanWhatTheGameSays) {
  Texts heard;
  const WarningScope scope([&](const std::string& message) { heard.push_back(message); });
  const GraphRules<OwnedPruning> owned;
  EXPECT_EQ(owned.print(owned.read("0-1:red,1-2,0:blue,1:R,2:green")), "0-1:o,1-2,0:x,1:o");
  EXPECT_THAT([] { GraphRules<Plain>().read("0-1,1:blue"); },
              testing::ThrowsMessage<InputError>(HasSubstr("does not say what colours mean")));
  EXPECT_THAT(heard, IsEmpty());

  const GraphRules<Pruning> played;
  EXPECT_EQ(played.print(played.read("0-1-2,0:x")), "0:#,1:#,2");
  EXPECT_THAT(heard, ElementsAre(HasSubstr("taken to have been played")));
  EXPECT_THAT([&] { played.read("0-1-2-3,0:x,1:o"); },
              testing::ThrowsMessage<InputError>(HasSubstr("the order")));

  // The check meets every kind of mark.
  Random random(1);
  std::string texts;
  for (int i = 0; i < 200; ++i) texts += "," + owned.print(owned.generate(random, 6));
  for (const char* mark : {",1:x", ",1:o", ":#", "-1:x", "-1:o"})
    EXPECT_THAT(texts, HasSubstr(mark));
}

TEST(HookSpelling, FindsNamesThatAreNearAHooksAndNeverUsed) {
  const auto meant = [](std::string_view source) {
    Texts hooks;
    const internal::HookSpelling spelling(source);
    for (const auto& miss : spelling.near_misses()) hooks.push_back(miss.hook);
    return hooks;
  };
  for (const std::string name : {"touchng", "Touching", "touches", "is_touching", "adjacent"}) {
    EXPECT_THAT(meant("struct G { auto " + name + "(int a, F f = g()) const { return a; } };"),
                ElementsAre("touching"));
  }
  EXPECT_THAT(meant("struct G : B<int> { static constexpr bool impartial = true; };"),
              ElementsAre("kImpartial"));
  EXPECT_THAT(meant("class G { static auto normalized(int a) -> int { /* normalized */ } };"),
              ElementsAre("normalise"));
  EXPECT_THAT(meant("template <class B> auto touching(B b, B c) { return c; } struct G {};"),
              ElementsAre("touching"));
  for (const char* innocent :
       {"struct G { int touches(int) { return 1; } int live() { return 1'000 & touches(2); } };",
        "struct G { int touching(int) { return 1; } int wholly_other() { int spilt = 1; } };",
        "// struct G { int touches() {} };\nauto text = \"struct G { int spilt() {} };\"; /*",
        "struct G { int a(", "R\"(", "'"}) {
    EXPECT_THAT(meant(innocent), IsEmpty()) << innocent;
  }
}

}  // namespace
}  // namespace sente::test
