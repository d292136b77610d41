// The referee never accepts a false claim, whatever is done to a certificate.
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "proof/bridge.h"
#include "proof/samples.h"
#include "sente/notation.h"

namespace sente::test {
namespace {

using Words = std::vector<std::string>;

class Refusals : public testing::Test {
 protected:
  template <class List>
  auto& any_of(List& list) {
    return list[random.between(0, static_cast<int>(list.size()) - 1)];
  }

  std::vector<Lines> originals() {
    std::vector<Lines> all;
    for (const auto& [ruleset, position] : {std::pair("domineering", "...#|....|...."),
                                            {"domineering", "4x4"},
                                            {"cram", "3x4"},
                                            {"clobber", "xoxo|oxox"},
                                            {"nogo", "2x3"},
                                            {"amazons", "x..|#.o"},
                                            {"toads-and-frogs", "xx..o.o"},
                                            {"snort", "0-1,1-2,2-3,1-4,4:L"},
                                            {"col", "cycle:5"},
                                            {"node-kayles", "grid:2x4"},
                                            {"arc-kayles", "path:8"},
                                            {"kayles", "7+2"}}) {
      const Sum sum = read(ruleset, position);
      for (const Asked asked : {Asked::kValue, Asked::kOutcome, Asked::kWinner, Asked::kMisere}) {
        app::ProofTask task = task_for(solver, sum, asked);
        task.small = 4;
        all.push_back(certificate(solver, task));
      }
    }
    Sequence sequence(games().find("kayles"), store.budget(), 1);
    sequence.extend_to(1000);
    internal::write_period_certificate(
        "kayles", sequence, [&lines = all.emplace_back()](auto line) { lines.emplace_back(line); });
    return all;
  }

  // Another word of the same kind.
  std::string changed(std::string word) {
    if (word == "left" || word == "right") return word == "left" ? "right" : "left";
    std::string_view letters;
    char& c = any_of(word);
    for (const std::string_view kind : {"0123456789", ".#", "xo", "abc", "LRNP"}) {
      if (kind.find(c) != std::string_view::npos) letters = kind;
    }
    if (letters.empty()) return word + "," + std::to_string(random.between(0, 9));
    c = any_of(letters);
    return word;
  }

  void mutate(Lines& lines) {
    std::string& line = random.one_in(3) ? lines[lines.size() - 2] : any_of(lines);
    Words words = absl::StrSplit(line, ' ', absl::SkipEmpty());
    if (words.empty()) return;
    switch (random.between(0, 9)) {
      case 0:
        line.clear();
        return;
      case 1:
        return std::swap(line, any_of(lines));
      case 2:
        lines.insert(lines.begin() + 1, "misere");
        return;
      case 3:
        std::swap(any_of(words), any_of(words));
        break;
      case 4:
        any_of(words) = random.one_in(2) ? "." : "";
        break;
      default: {
        std::string& word = any_of(words);
        word = changed(word);
      }
    }
    line = absl::StrJoin(words, " ");
  }

  // False if it is refused.
  bool expect_true_if_accepted(const Lines& lines) {
    const auto claim = verdict(lines);
    if (!claim) return false;
    try {
      EXPECT_TRUE(is_true(*claim, store, solver)) << absl::StrJoin(lines, "\n");
    } catch (const InputError&) {  // The referee reads a few positions that sente does not.
    }
    return true;
  }

  static std::string cause_of(const std::string& text) {
    std::string cause;
    EXPECT_FALSE(verdict(absl::StrSplit("sente-certificate 1\n" + text + "\nend", '\n'), &cause));
    return cause;
  }

  GameStore store;
  Solver solver{store, {.threads = 1}};
  Random random{1};
};

TEST_F(Refusals, NoMutationProvesAFalseClaim) {
  int accepted = 0;
  int refused = 0;
  for (const Lines& original : originals()) {
    ASSERT_TRUE(verdict(original));
    for (int trial = 0; trial < 400 && !HasFailure(); ++trial) {
      Lines lines = original;
      for (int count = random.between(1, 3); count > 0; --count) mutate(lines);
      ++(expect_true_if_accepted(lines) ? accepted : refused);
    }
  }
  EXPECT_GT(accepted, 500);
  EXPECT_GT(refused, 10'000);
}

// With the claim made false first, any acceptance is a fault. So no mutation is wasted.
TEST_F(Refusals, NoMutationRescuesAFalseOutcome) {
  for (Lines original : originals()) {
    std::string& claim = original[original.size() - 2];
    if (!claim.starts_with("claim outcome")) continue;
    for (const char letter : std::string("LRNP").erase(std::string("LRNP").find(claim[14]), 1)) {
      claim[14] = letter;
      ASSERT_FALSE(verdict(original)) << claim;
      for (int trial = 0; trial < 100; ++trial) {
        Lines lines = original;
        mutate(lines);
        expect_true_if_accepted(lines);
      }
    }
  }
}

TEST_F(Refusals, EveryDroppedStepIsMissed) {
  for (const Lines& original : originals()) {
    for (std::size_t i = 0; i < original.size(); ++i) {
      if (!original[i].starts_with("step") && i + 2 < original.size()) continue;
      Lines lines = original;
      lines[i].clear();
      ASSERT_FALSE(verdict(lines)) << original[i];
    }
  }
}

TEST_F(Refusals, RandomBytesAreRefusedOrHarmless) {
  for (const Lines& original : originals()) {
    for (int trial = 0; trial < 200; ++trial) {
      Lines lines = original;
      std::string& line = any_of(lines);
      const auto at = static_cast<std::size_t>(random.between(0, static_cast<int>(line.size())));
      const char byte =
          random.one_in(2) ? static_cast<char>(random.between(0, 255)) : any_of(any_of(original));
      line.replace(at, random.between(0, 3), random.between(0, 2), byte);
      expect_true_if_accepted(lines);
    }
  }
}

// With no step and nothing evaluated, only counting, cancelling and the half turn can decide.
TEST_F(Refusals, TheRefereesOwnBoundsProveOnlyWhatIsTrue) {
  for (const std::string ruleset : {"amazons", "nogo", "col", "snort", "cram"}) {
    int accepted = 0;
    for (int trial = 0; trial < 300; ++trial) {
      const Sum sum = random_sum(ruleset, random, random.between(2, 7));
      const std::string heading = app::Bridge({&std::get<Position>(sum[0]), 1}, false).heading();
      for (const char* number : {"0", "1", "3/2", "2", "3", "4"}) {
        for (const std::string first : {"left", "right"}) {
          accepted += expect_true_if_accepted({"sente-certificate 1", "summand " + heading,
                                               std::string("value 0 ") + number, "plain 0",
                                               "claim first " + first + " winner left : .", "end"});
        }
      }
    }
    EXPECT_GT(accepted, 100) << ruleset;
  }
}

TEST_F(Refusals, RandomCutsProveOnlyWhatIsTrue) {
  int accepted = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string board = describe(random_sum("domineering", random, random.between(2, 6)));
    const std::string rows = referee::board_rules("domineering", board.substr(12))->start();
    Lines lines{"sente-certificate 1", "summand " + board};
    std::string labels;
    std::array<std::string, 2> parts{rows, rows};
    for (std::size_t cell = 0; cell < rows.size(); ++cell) {
      if (rows[cell] != '.') continue;
      const int label = random.between(0, 1);
      labels += static_cast<char>('a' + label);
      parts.at(label)[cell] = '#';
    }
    for (const std::string& part : parts) lines.push_back("small 0 " + part);
    lines.push_back(std::string("claim first ") + (random.one_in(2) ? "left" : "right") +
                    " winner " + (random.one_in(2) ? "left" : "right") + " : 0=" + labels);
    lines.emplace_back("end");
    accepted += expect_true_if_accepted(lines) ? 1 : 0;
  }
  EXPECT_GT(accepted, 100);
}

// Each of these would prove a falsehood, but for one check.
TEST_F(Refusals, EachKindOfFalseStepIsNamed) {
  const std::string row = "summand domineering ..\nvalue 0 0\n";
  const std::string square = "summand domineering 2x2\nvalue 0 0\nsmall 0 ..\nsmall 0 .|.\n";
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {row + "step 0 left 0 .. : 0", "line 4, step 0: a step is cited that has not been"},
           {row + "step 0 left 0 .. : 1\nstep 1 left 0 .. : 0", "has not been proved yet"},
           {row + "step 0 left 0 .. :", "a move of the opponent has no answer"},
           {row + "step 0 left 0 .. : .", "do not add up to a win"},
           {row + "step 0 left 0 .. : r0", "not a legal move"},
           {row + "step 0 right 0 .. :\nclaim outcome P : 0 0", "another position or player"},
           {row + "step 0 right 0 .. :\nclaim first right winner right : 0,0", "another position"},
           {row + "value 1 1\nstep 0 right 1 - :", "a move of the opponent has no answer"},
           {row + "value 1 { | }\nvalue 2 1 + 1", "only a game that is not a number"},
           {row + "claim first left winner left : .", "nothing is known of the component '..'"},
           {square + "claim first right winner left : 0=abab", "takes a move from the opponent"},
           {square + "claim first left winner right : 0=aabb", "takes a move from the opponent"},
           {square + "claim first right winner left : r0", "out of turn"},
           {square + "claim first left winner left : r0,r0", "out of turn"},
           {"summand cram 2x2\nclaim outcome N : 0=aabb 0=aabb", "this game has no cuts"},
           {"summand cram 2x3\nclaim outcome P : . .", "nothing is known"},
           {"summand cram 3x3\nclaim outcome P : . .", "nothing is known"},
           {"summand cram 2x2\nsummand domineering 2x2\nclaim outcome P : . .", "nothing is known"},
           {"summand domineering ..\nsummand domineering ..\nclaim outcome P : . .", "nothing is"},
           {"summand toads-and-frogs x.\nsummand toads-and-frogs o.\nclaim outcome P : . .",
            "nothing is known"},
           {"misere\nsummand nim 1+1\nclaim outcome P : . .", "one step must cover"},
           {"misere\nsummand nim 1\nclaim outcome N : . .", "a reply is missing"},
           {"misere\nsummand nim 0\nvalue 0 0\nstep 0 left 0 0 :", "an opponent with no move wins"},
           {"summand nim 0\nvalue 0 0\nstep 0 left 0 0 :\nmisere", "must come before the proof"},
           {"summand kayles 3\nnimbers 0 0 1 2 1", "heap 3 does not have the nimber"},
           {"summand kayles 3\nnimbers 0 0 1 2 4", "heap 3 does not have the nimber"},
           {"summand dawsons-kayles 0\nnimbers 0 0 0\nclaim period 1 from 0", "too few nimbers"},
           {"summand grundy 0\nnimbers 0 0 0 0 1 0 2 1 0 2 1 0 2\nclaim period 3 from 3",
            "no theorem"}}) {
    EXPECT_THAT(cause_of(text), testing::HasSubstr(cause)) << text;
  }
}

TEST_F(Refusals, WhatIsTooLargeIsRefusedAtOnce) {
  for (const std::string& text : {std::string("summand domineering 2000x2000"),
                                  {"summand snort complete:257"},
                                  {"summand nim 1\nvalue 0 99999999999999999999"},
                                  {"summand nim 1\nvalue 0 1/8589934592"},
                                  {"summand nim 1\nvalue 0 *99999\nstep 0 left 0 - :"},
                                  {"summand nim 1\nvalue 0 0\nstep 0 left 0 99999999999 : ."},
                                  {"misere\nsummand subtraction:1..9999999999 1"},
                                  {"summand subtraction:1 1\nsmall 0 9999"}}) {
    EXPECT_THAT(cause_of(text), testing::ContainsRegex("limits|up to")) << text;
  }
}

// The referee's arithmetic against the solver's, on forms that are far from canonical.
TEST_F(Refusals, TheRefereesArithmeticAgreesWithTheSolvers) {
  referee::Values values;
  std::vector<std::pair<Game, referee::Value>> pool;
  for (int quarters = -12; quarters <= 12; quarters += 3) {
    pool.emplace_back(store.number(Dyadic(quarters, 2)),
                      referee::Value{0, quarters * referee::kOne / 4});
  }
  const auto early = [&] {
    return pool[random.between(0, random.between(0, std::min<int>(pool.size(), 150) - 1))];
  };
  for (int trial = 0; trial < 3000; ++trial) {
    PerPlayer<std::vector<Game>> sides;
    referee::Options options;
    for (int count = random.between(0, 5); count > 0; --count) {
      const auto [game, value] = early();
      const int side = random.between(0, 1);
      sides[kPlayers.at(side)].push_back(game);
      options.at(side).push_back(value);
    }
    const Game game = store.game(sides.left, sides.right);
    const referee::Value value = values.game(options);
    ASSERT_EQ(parse_game(store, values.text(value)), game);
    if (!game.is_number()) pool.emplace_back(game, value);

    Game total = -game;
    std::vector terms{values.negative(value)};
    for (int count = random.between(0, 4); count > 0; --count) {
      const auto [term, its_value] = early();
      total = total + term;
      terms.push_back(its_value);
    }
    ASSERT_EQ(values.left_wins(terms, referee::kLeft), !(total <= store.zero()));
    ASSERT_EQ(values.left_wins(terms, referee::kRight), total >= store.zero());
  }
}

}  // namespace
}  // namespace sente::test
