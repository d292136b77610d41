// Printing, parsing and the calculator.
#include "sente/notation.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "core/samples.h"
#include "sente/calculator.h"
#include "sente/order.h"
#include "sente/warning.h"
#include "support/reference.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Kind = LimitError::Kind;

constexpr std::array kReadable{Notation::kStandard, Notation::kShared, Notation::kBraces,
                               Notation::kLatex};

std::string repeated(const std::string& text, std::size_t count) {
  std::string all;
  for (std::size_t i = 0; i < count; ++i) all += text;
  return all;
}

class Text : public WithGames {
 protected:
  // The result; or for a refusal "input: " or "limit: ", and its message.
  std::string reply(const std::string& line) {
    try {
      const std::optional<Answer> answer = calculator.evaluate(line);
      return answer ? to_string(*answer) : "nothing";
    } catch (const InputError& error) {
      return std::string("input: ") + error.what();
    } catch (const LimitError& error) {
      return std::string("limit: ") + error.what();
    }
  }

  // Stands in for the rulesets: any position is a nim-heap of its length.
  Calculator calculator{
      store,
      {{"long-name"},
       [](std::string_view name) { return name == "long_name"; },
       [this](std::string_view, std::string_view text) { return store.nimber(text.size()); }}};
};

TEST_F(Text, AgreesWithCgsuite) {
  const std::vector<Row> rows = data_rows("reference/expressions.tsv");
  for (const Row& row : rows) {
    const std::string& expression = row.at("expression");
    EXPECT_EQ(reply(expression), row.at("result")) << expression;
    if (expression.starts_with("compare") || expression.starts_with("outcome")) continue;
    EXPECT_EQ(reply(row.at("result")), row.at("result"));
  }
}

TEST_F(Text, GivesTheKnownResults) {
  for (const Row& row : data_rows("calculator.tsv")) {
    EXPECT_EQ(reply(row.at("expression")), row.at("result")) << row.at("expression");
  }
}

TEST_F(Text, RefusesWithTheCause) {
  for (const Row& row : data_rows("calculator_refusals.tsv")) {
    EXPECT_THAT(reply(row.at("expression")),
                testing::AllOf(StartsWith(row.at("kind")), HasSubstr(row.at("message"))))
        << row.at("expression");
  }
}

TEST_F(Text, PointsAtThePlaceAsTyped) {
  EXPECT_EQ(reply("⇑ + ω²+1/0"), "input: division by zero (column 9)\n  ⇑ + ω²+1/0\n          ^");
  EXPECT_THAT(reply("a = 1\nb = {a|c}"), HasSubstr("unknown name 'c' (line 2, column 8)"));
  EXPECT_THAT(reply("1 \xff"), HasSubstr("the byte \\xff"));
  EXPECT_THAT(reply(std::string("1\0", 2)), StartsWith("input: "));
}

TEST_F(Text, KeepsVariablesAndTheLastResultThroughErrors) {
  EXPECT_THAT(reply("_"), HasSubstr("no last result"));
  EXPECT_EQ(reply("G = {*|*}"), "0");
  EXPECT_EQ(reply("2 + 3"), "5");
  EXPECT_THAT(reply("G = 1/0"), StartsWith("input: "));
  EXPECT_EQ(reply("  # a comment"), "nothing");
  EXPECT_THAT(reply("help"), HasSubstr("atomic_weight"));
  EXPECT_EQ(reply("[_, formal_birthday(G)]"), "[5,2]");
  EXPECT_EQ(reply("x = 1\n-x"), "-1");
  EXPECT_EQ(reply("{1\n-1|}"), "1");
  EXPECT_THAT(calculator.names(), testing::IsSupersetOf({"G", "cool(", "long_name("}));
}

TEST_F(Text, HasHelpWithAWorkingExampleForEveryFunction) {
  for (std::string name : calculator.names()) {
    if (name.back() != '(' || name == "long_name(") continue;
    const std::string help = reply("help " + name.substr(0, name.size() - 1));
    EXPECT_THAT(help, StartsWith(name));
    EXPECT_THAT(help.substr(help.find("\n  > ") + 1),
                testing::AllOf(HasSubstr(name), HasSubstr("\n")));
  }
}

TEST_F(Text, SpellsEachNotation) {
  const std::vector<std::array<const char*, 4>> rows{
      {"-1/2v*", "-1/2v*", "{-1/2|-1/2,{-1/2|-1/2}}", R"(-\frac{1}{2}{\downarrow}{\ast})"},
      {"^^", "^^", "{0|{0,*|0}}", R"({\Uparrow})"},
      {"3v9*7", "3v9*7", "3+v9+*7", R"(3{\downarrow}9{\ast}7)"},
      {"^[2]", "^[2]", "{^|*}", R"({\uparrow}^{[2]})"},
      {"v<2>", "v<2>", "{{0,*|0}|0}", R"({\downarrow}_{2})"},
      {"+-(1*)", "+-(1*)", "{{1|1}|{-1|-1}}", R"({\pm}(1{\ast}))"},
      {"1Tiny(2)", "1Tiny(2)", "{1|{1|-1}}", "1{+}_{2}"},
      {"{3|1||0|-2}", "{3|1||0|-2}", "{{3|1}|{0|-2}}", R"(\{3 \mid 1 \mathrel{||} 0 \mid -2\})"},
  };
  for (const auto& [text, shared, braces, latex] : rows) {
    EXPECT_EQ(to_string(read(text), Notation::kShared), shared);
    EXPECT_EQ(to_string(read(text), Notation::kBraces), braces);
    EXPECT_EQ(to_string(read(text), Notation::kLatex), latex);
  }
  EXPECT_EQ(to_string(read("ordinal_sum({3|1},*2)"), Notation::kShared),
            "a = {3|1}; b = {3,a|1,a}; {3,a,b|1,a,b}");
  EXPECT_EQ(to_string(calculator.evaluate("[sqrt(ω)/2-1/3,1/(ω^2+1)]").value(), Notation::kLatex),
            R"([\frac{\sqrt{\omega}}{2}-\frac{1}{3},\frac{1}{\omega^{2}+1}])");
}

TEST_F(Text, ReadsBackAndDoesNotDependOnTheOrderOfComputation) {
  std::vector<Game> games = born_by(store, 3);
  const std::vector<Sample> samples = mixed(60);
  const std::vector<Sample> small =
      grow({"^", "v", "^<2>", "v[3]", "*", "*2", "Tiny(1)", "+-1"}, 0, 0);
  for (int i = 0; i < 300; ++i) {
    games.push_back(any_of(samples).game + any_of(samples).game);
    games.push_back(any_of(small).game + any_of(small).game + any_of(small).game +
                    Dyadic(i % 3 - 1, 1));
  }
  std::ranges::shuffle(games, random);
  GameStore other;
  for (const Game game : games) {
    const Game twin = parse_game(other, to_string(game, Notation::kBraces));
    for (const Notation notation : kReadable) {
      const std::string text = to_string(game, notation);
      ASSERT_EQ(read(text), game) << text;
      ASSERT_EQ(to_string(twin, notation), text);
      const ShortText start = to_short_string(game, 12, notation);
      ASSERT_EQ(start.text, text.substr(0, 12));
      ASSERT_EQ(start.shortened, text.size() > 12);
    }
  }
  const Answer list = calculator.evaluate("L = [ordinal_sum({3|1},*2),[1/ω,'P'],true]").value();
  EXPECT_EQ(reply("L == " + to_string(list, Notation::kShared)), "true");
}

TEST_F(Text, SurrealNumbersReadBackInEveryNotation) {
  const std::vector<std::string> factors{"1", "-1", "2", "1/3", "-5/2", "7/4"};
  const std::vector<std::string> exponents{"0", "1", "2", "-1", "1/2", "-1/2", "1/3", "ω", "1-2ω"};
  const auto term = [&] { return "(" + any_of(factors) + ")×ω^(" + any_of(exponents) + ")"; };
  for (int i = 0; i < 200; ++i) {
    const std::string line = "(" + term() + "+" + term() + (i % 4 == 0 ? ")/(ω+3)" : ")");
    const Answer number = calculator.evaluate(line).value();
    for (const Notation notation : kReadable) {
      ASSERT_EQ(reply(to_string(number, notation)), to_string(number))
          << to_string(number, notation);
    }
  }
  EXPECT_EQ(to_string(calculator.evaluate("2ω^2+ω/3+1-1/(2ω)").value(), Notation::kBraces),
            "2*omega^2+omega/3+1-1/(2*omega)");
}

TEST_F(Text, WarnsOfASecondReadingAndKeepsTheFirst) {
  std::string warnings;
  const WarningScope scope([&](const std::string& message) { warnings += message; });
  const std::vector<std::array<const char*, 3>> rows{
      {"5/2^6", "5/2^6", "write 5/power(2,6) for the power"},
      {"-3^2", "-3^^", "write -power(3,2) for the power"},
      {"2↑", "2^", "write 2 × ^ for the multiple"},
      {"3\\downarrow\\ast", "3v*", "write 3 × v for the multiple"},
  };
  for (const auto& [line, result, warning] : rows) {
    warnings.clear();
    EXPECT_EQ(reply(line), result);
    EXPECT_THAT(warnings, HasSubstr(warning));
  }
  warnings.clear();
  EXPECT_EQ(reply("[1↑, 1/2↑, 2{\\uparrow}]"), "[1^,1/2^,2^]");
  EXPECT_EQ(reply("[2^, 2^3, 1/4^3, 1/2^3*, 5/2 + ^6, 5/power(2,6)]"),
            "[2^,2^3,1/4^3,1/2^3*,5/2^6,5/64]");
  EXPECT_EQ(warnings, "");
}

TEST(Lists, AreChargedToTheBudget) {
  for (const char* line : {"numbers_born_by(20)", "numbers_born_on(20)", "1..1000000",
                           "{1..100000|}", "distinct(1..200000)"}) {
    GameStore small(8 << 20);
    EXPECT_EQ(limit_met([&] { Calculator(small).evaluate(line); }), Kind::kMemory) << line;
  }
}

TEST_F(Text, TooLongToPrintIsRefusedButCanBeShortenedOrShared) {
  for (const char* text : {"sum([+-power(2,n) for n in 1..80])", "ordinal_sum({3|1},*60)"}) {
    const Game game = read(text);
    for (const Notation notation : {Notation::kStandard, Notation::kBraces, Notation::kLatex}) {
      EXPECT_EQ(limit_met([&] { to_string(game, notation); }), Kind::kTextSize);
      EXPECT_EQ(to_short_string(game, 500, notation).text.size(), 500);
    }
    const std::string shared = to_string(game, Notation::kShared);
    EXPECT_LT(shared.size(), 20'000);
    EXPECT_EQ(read(shared), game);
  }
}

TEST_F(Text, TooDeepToReadIsNeverPrinted) {
  Game game = store.nimber(1);
  const auto deepen = [&](std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < to; ++i) {
      game = store.game(std::array{store.number(Dyadic::from_unsigned(i + 1))}, std::array{game});
    }
  };
  deepen(0, kMaxNesting);
  EXPECT_EQ(read(to_string(game, Notation::kBraces)), game);
  deepen(kMaxNesting, kMaxNesting + 1);
  EXPECT_EQ(limit_met([&] { to_string(game, Notation::kBraces); }), Kind::kTextSize);
  EXPECT_EQ(read(to_string(game)), game);
  deepen(kMaxNesting + 1, 4 * kMaxNesting + 4);
  EXPECT_EQ(limit_met([&] { to_string(game); }), Kind::kTextSize);
  EXPECT_EQ(read(to_string(game, Notation::kShared)), game);
}

TEST_F(Text, DeepInputIsRefusedAndLongInputIsNot) {
  for (const char* opening : {"{", "(", "[", "-", "+-", "ω^", "mean(", "⧾", "\\frac", "\\sqrt"}) {
    EXPECT_THAT(reply(repeated(opening, 100'000) + "1"),
                StartsWith("input: this is nested more than"))
        << opening;
  }
  EXPECT_THAT(reply("[1]" + repeated("[1]", 100'000)), StartsWith("input: this is nested"));
  EXPECT_THAT(reply("a = []" + repeated("; a = [a]", 200)), StartsWith("input: lists are nested"));
  EXPECT_THAT(reply("a = []" + repeated("; a = [a,a]", 50)), StartsWith("limit: a list has more"));
  EXPECT_THAT(reply("a = 'x'" + repeated("; a = a + a", 50)),
              StartsWith("limit: a text is longer"));
  EXPECT_EQ(reply("1" + repeated("+1", 20'000)), "20001");
}

// Anything at all gets an answer or an Error, and a value that comes out reads back.
TEST_F(Text, SurvivesRandomTokens) {
  const std::vector<std::string> tokens{
      "{",   "{",   "}", "}", "|", "|", "||", ",", ";",     "0",  "1", "2",   "3/4",
      "1/3", "*",   "^", "v", "+", "-", "+-", "×", "/",     "(",  ")", "[",   "]",
      "..",  "...", "ω", "<", ">", "=", "x",  " ", "Tiny(", "\"", "²", "\xcf"};
  int answered = 0;
  for (int i = 0; i < 10'000; ++i) {
    std::string line;
    for (std::size_t count = 1 + below(6); count > 0; --count) line += any_of(tokens);
    if (i % 2 == 0) line = "{" + line + "|" + any_of(tokens) + "}";
    const std::string text = reply(line);
    if (text.find(": ") != std::string::npos || text == "nothing" ||
        line.find('"') != std::string::npos)
      continue;
    ++answered;
    ASSERT_EQ(reply(text), text) << line;
  }
  EXPECT_GT(answered, 300);
}

}  // namespace
}  // namespace sente::test
