// The calculator's functions. Each hands its arguments to the library, and `help` runs its example.
#include "calculator/functions.h"

#include <absl/strings/str_join.h>

#include <algorithm>
#include <array>

#include "calculator/operators.h"
#include "calculator/sign_text.h"
#include "calculator/structured_text.h"
#include "calculator/syntax.h"
#include "sente/cooling.h"
#include "sente/embedding.h"
#include "sente/error.h"
#include "sente/explain.h"
#include "sente/infinitesimals.h"
#include "sente/order.h"
#include "sente/products.h"
#include "sente/signs.h"
#include "surreal/days.h"

namespace sente::internal {
namespace {

using enum Player;

Operators operators(const Call& c) { return {c.store(), nullptr}; }

Operand letter(Outcome outcome) { return Operand(std::string(1, static_cast<char>(outcome))); }

// Such a text has just one notation, so no other would make it fit.
template <class Write>
Operand paragraph(Write write) {
  try {
    return Operand(absl::StrJoin(write(), "\n"));
  } catch (const LimitError& limit) {
    if (limit.kind() != LimitError::Kind::kTextSize) throw;
    throw LimitError(LimitError::Kind::kSize, limit.what());
  }
}

template <auto Apply>
Operand of_game(const Call& c) {
  return Operand(Apply(c.game(0)));
}

template <auto Apply>
Operand of_two_games(const Call& c) {
  return Operand(Apply(c.game(0), c.game(1)));
}

// A number past the dyadics is no nimber, for example, and needs no short game to say so.
template <bool (*Test)(Game)>
Operand game_test(const Call& c) {
  return Operand(c[0].surreal() == nullptr && Test(c.game(0)));
}

// Any number is its own stop and its own mean.
template <Dyadic (Game::*Measure)() const>
Operand number_of(const Call& c) {
  return c[0].surreal() != nullptr ? c[0] : c.result((c.game(0).*Measure)());
}

template <Player P>
Operand stop_of(const Call& c) {
  if (const TransfiniteGame* game = c[0].transfinite()) return c.result(game->stop(P));
  if (c[0].loopy() != nullptr) return Operand(stop(c.loopy(0), P));
  return number_of < P == kLeft ? &Game::left_stop : &Game::right_stop > (c);
}

template <Player P>
Operand options_of(const Call& c) {
  if (const TransfiniteGame* game = c[0].transfinite()) {
    return list_of(c.store().budget(), game->options(P),
                   [](const TransfiniteGame& option) { return Operand(option); });
  }
  if (c[0].loopy() == nullptr) return c.result(distinct(c.options(0, P)));
  return list_of(c.store().budget(), c.loopy(0).options(P),
                 [](const LoopyGame& option) { return Operand(option); });
}

// A value that is no short game is held as loopy or as transfinite only if it is no number.
bool is_no_number(const Answer& value) {
  return value.loopy() != nullptr || value.transfinite() != nullptr;
}

Operand nimber_test(const Call& c) {
  if (const TransfiniteGame* game = c[0].transfinite()) return Operand(game->is_nimber());
  return c[0].loopy() != nullptr ? Operand(false) : game_test<is_nimber>(c);
}

Operand outcome(const Call& c) {
  if (const TransfiniteGame* game = c[0].transfinite()) return letter(game->outcome());
  if (const LoopyGame* game = c[0].loopy()) return Operand(std::string(1, game->outcome()));
  if (const Surreal* x = c[0].surreal())
    return letter(x->sign() > 0 ? Outcome::kLeft : Outcome::kRight);
  return letter(c.game(0).outcome());
}

Operand nimber(const Call& c) {
  if (const Surreal* x = c[0].surreal()) return Operand(TransfiniteGame::nimber(c.store(), *x));
  const std::optional<std::int64_t> n = c.integer(0).to_int64();
  if (!n || *n < 0) c.refuse(0, "from 0 to 2^63 - 1");
  return Operand(c.store().nimber(*n));
}

template <Player P>
Operand tiny(const Call& c) {
  const Operators apply = operators(c);
  const Operand zero(c.store().zero());
  const auto over_zero = [&](const Operand& option) {
    return apply.braces({{zero}, {option}}, {false, false});
  };
  const Operand size = is_no_number(c[0]) || c[0].surreal() != nullptr ? c[0] : Operand(c.game(0));
  const Operand value = over_zero(over_zero(apply.negative(size)));
  return {(P == kLeft ? value : apply.negative(value)).answer(), {}};
}

Operand position(const Call& c) {
  const PositionValues& positions = c.workspace().positions;
  if (!positions.value && !positions.any_value) throw InputError("no rulesets are known here");
  if (c[1].text() == nullptr) c.integer(1);
  return {positions.any_value ? positions.any_value(c.text(0), as_text(c[1]))
                              : Answer(positions.value(c.text(0), as_text(c[1]))),
          {std::nullopt, Origin::Unknown::kPosition}};
}

template <Player P>
Operand wall(const Call& c) {
  const Thermograph graph = c.thermograph(0);
  if (c.size() == 2) return c.result(graph.wall_at(P, c.dyadic(1)));
  return list_of(c.store().budget(), graph.wall(P), [&](const Thermograph::Corner& corner) {
    return c.result({c.store().number(corner.value), c.store().number(corner.temperature)});
  });
}

Operand all_incentives(const Call& c) {
  std::vector<Game> all = incentives(c.game(0), kLeft);
  for (const Game incentive : incentives(c.game(0), kRight)) all.push_back(incentive);
  return c.result(distinct(std::move(all)));
}

Operand explanation(const Call& c) {
  return c.size() == 2 ? explain_relation(c, kEqual)
                       : paragraph([&] { return explain(c.known_form(0)); });
}

Operand root(const Call& c) {
  if (c.integer(1) < 1) c.refuse(1, "a positive integer");
  return c.result(power(c.number(0), 1 / c.number(1)));
}

// Lists, in order, the numbers between the bounds that are born within `days` more days.
void list_numbers(const Call& c, const std::optional<Dyadic>& low,
                  const std::optional<Dyadic>& high, int days, bool last_day_only,
                  AnswerList& items) {
  const Dyadic x = Dyadic::simplest_between(low, high);
  if (days > 0) list_numbers(c, low, x, days - 1, last_day_only, items);
  if (days == 0 || !last_day_only) items.add(c.result(x));
  if (days > 0) list_numbers(c, x, high, days - 1, last_day_only, items);
}

Operand numbers(const Call& c, bool last_day_only) {
  const int day = c.day(0);
  check_listed_day(day);
  auto items = std::make_shared<AnswerList>(c.store().budget());
  items->reserve(std::size_t{last_day_only ? 1U : 2U} << day);
  list_numbers(c, std::nullopt, std::nullopt, day, last_day_only, *items);
  return Operand(std::move(items));
}

Operand sum(const Call& c) {
  Operand total(c.store().zero());
  const Operators keeping_forms(c.store(), &c.workspace().forms);
  for (std::size_t i = 0; i < c.list(0).size(); ++i) {
    c.store().budget().check();
    const Operand item = c.list(0).at(i);
    if (item.text() != nullptr) c.refuse(0, "a list of values");
    total = keeping_forms.sum(total, item);
  }
  return total;
}

template <std::uint8_t Beats>
Operand extreme(const Call& c) {
  const std::vector<Answer>& items = c.list(0).answers();
  if (items.empty()) throw InputError("the list is empty");
  const Answer* best = items.data();
  for (const Answer& item : items) {
    c.store().budget().check();
    if (holds(item, Beats, *best)) best = &item;
  }
  for (const Answer& item : items) {
    if (!holds(*best, Beats | kEqual, item)) {
      throw InputError(describe(*best) + " is confused with " + describe(item) +
                       "; maximal(LIST) and minimal(LIST) keep both");
    }
  }
  return {*best, {}};
}

Operand cover_pairs(const Call& c) {
  const std::vector<Game> games = distinct(c.games(0));
  return list_of(c.store().budget(), covers(games), [&](std::pair<std::size_t, std::size_t> edge) {
    return c.result({games[edge.first], games[edge.second]});
  });
}

// The elements of a list of pairs are the integers from 1.
PartialOrder partial_order(const Call& c) {
  if (c[0].text() != nullptr) return parse_partial_order(c.text(0));
  const std::string wanted = "a text such as \"a<b,a<c\", or a list of pairs of positive integers";
  if (c[0].list() == nullptr) c.refuse(0, wanted);
  const auto element = [&](const Answer& item) {
    const std::optional<Dyadic> x =
        item.game() != nullptr ? item.game()->as_number() : std::nullopt;
    const std::int64_t n = x ? x->to_int64().value_or(0) : 0;
    if (n < 1) c.refuse(0, wanted);
    return static_cast<std::size_t>(n - 1);
  };
  PartialOrder order;
  for (const Answer& pair : *c[0].list()) {
    if (pair.list() == nullptr || pair.list()->size() != 2) c.refuse(0, wanted);
    const auto [low, high] =
        order.pairs.emplace_back(element(pair.list()->front()), element(pair.list()->back()));
    order.count = std::max({order.count, low + 1, high + 1});
  }
  return order;
}

Operand embedding(const Call& c) {
  const PartialOrder order = partial_order(c);
  return c.result(embed(c.store(), order.count, order.pairs));
}

Operand expansion(const Call& c) {
  const std::optional<UptimalExpansion> parts = uptimal_expansion(c.game(0));
  if (!parts) c.refuse(0, "an uptimal: a number, a nimber and multiples of ^, ^<2> and so on");
  return Operand(to_string(*parts));
}

constexpr auto kValues = std::to_array<Function>({
    {"game", "RULESET,POSITION", "The value of a position. RULESET(POSITION) is short for it.",
     R"(game("domineering","2x3"))", position},
    {"compare", "G,H", "One of <, >, = and ||, which means confused.", "compare(^,*)",
     [](const Call& c) { return Operand(symbol_of(compare(c[0], c[1]))); }},
    {"outcome", "G",
     "Who wins: Left, Right, the Next player to move, or the Previous one; D for a draw.",
     "outcome({1|-1})", outcome},
    {"birthday", "G",
     "The day on which the value is born; an ordinal, for a number past the dyadics.",
     "birthday(3/4)",
     [](const Call& c) {
       return c[0].surreal() != nullptr ? c.result(birthday(*c[0].surreal()))
                                        : c.result(c.game(0).birthday());
     }},
    {"left_options", "G", "Left's options in the canonical form.", "left_options(^*)",
     options_of<kLeft>},
    {"right_options", "G", "Right's options in the canonical form.", "right_options(^^)",
     options_of<kRight>},
    {"left_stop", "G", "The number that best play reaches if Left starts.", "left_stop({3|2||1})",
     stop_of<kLeft>},
    {"right_stop", "G", "The number that best play reaches if Right starts.",
     "right_stop({3|2||1})", stop_of<kRight>},
    {"nimber", "n", "The nimber *n, for any ordinal n.", "nimber(2+3)", nimber},
    {"Tiny", "G", "{0|{0|-G}}.", "0 < Tiny(2) < ^", tiny<kLeft>},
    {"Miny", "G", "{{G|0}|0}, the negative of Tiny(G).", "Miny(2) + Tiny(2)", tiny<kRight>},
});

constexpr auto kTests = std::to_array<Function>({
    {"is_number", "G", "Whether the value is a number.", "is_number({-1|*})",
     [](const Call& c) {
       return Operand(c[0].surreal() != nullptr || (!is_no_number(c[0]) && c.game(0).is_number()));
     }},
    {"is_integer", "G", "Whether the value is a finite whole number.", "is_integer({0|1})",
     [](const Call& c) {
       return Operand(c[0].surreal() == nullptr && !is_no_number(c[0]) && c.game(0).is_number() &&
                      c.game(0).left_stop().is_integer());
     }},
    {"is_nimber", "G", "Whether the value is 0, *, *2 and so on.", "is_nimber({0,*|0,*})",
     nimber_test},
    {"is_impartial", "G", "Whether both players have the same moves throughout the canonical form.",
     "is_impartial(^*)", game_test<is_nimber>},
    {"is_infinitesimal", "G", "Whether the value lies between all negative and all positive reals.",
     "is_infinitesimal(Tiny(2))",
     [](const Call& c) {
       return Operand(c[0].surreal() != nullptr ? c[0].surreal()->is_infinitesimal()
                                                : is_infinitesimal(c.game(0)));
     }},
    {"is_dicotic", "G",
     "Whether, throughout the canonical form, both players can move or neither can.",
     "is_dicotic(Tiny(2))", game_test<is_dicotic>},
    {"not", "TEST", "The opposite of true or false.", "not(* > 0)",
     [](const Call& c) { return Operand(!c.truth(0)); }},
});

constexpr auto kTemperature = std::to_array<Function>({
    {"mean", "G", "What each copy is worth in a long sum of copies.", "mean({3|1})",
     [](const Call& c) {
       return c[0].thermograph() != nullptr ? c.result(c[0].thermograph()->mean())
                                            : number_of<&Game::mean>(c);
     }},
    {"temperature", "G", "How urgent it is to move. An integer has -1, and m/2^k has -1/2^k.",
     "temperature({3|1})", [](const Call& c) { return c.result(c.thermograph(0).temperature()); }},
    {"thermograph", "G", "The stops of G cooled by t, for all t from 0 up.",
     "thermograph({4|2||-1})", [](const Call& c) { return Operand(c.thermograph(0)); }},
    {"left_wall", "G[,t]", "The thermograph's left wall at t, or its corners as [value,t].",
     "left_wall({4|2||-1})", wall<kLeft>},
    {"right_wall", "G[,t]", "The thermograph's right wall at t, or its corners as [value,t].",
     "right_wall({4|2||-1},1/2)", wall<kRight>},
    {"cool", "G,t", "G with a tax of t on every move, or its mean if t is above its temperature.",
     "cool({3|-1},1)", [](const Call& c) { return Operand(cool(c.game(0), c.dyadic(1))); }},
    {"freeze", "G", "G cooled by its own temperature.", "freeze({3|-1})", of_game<freeze>},
    {"heat", "G,t", "G with a bonus of t on every move, until a number is reached.", "heat(*,2)",
     of_two_games<heat>},
    {"overheat", "G,s,t",
     "G with a bonus of t on every move, until an integer n gives n copies of s.",
     "overheat(1/2,1*,1)",
     [](const Call& c) { return Operand(overheat(c.game(0), c.game(1), c.game(2))); }},
    {"left_incentives", "G", "GL - G for each canonical Left option.", "left_incentives(^)",
     [](const Call& c) { return c.result(incentives(c.game(0), kLeft)); }},
    {"right_incentives", "G", "G - GR for each canonical Right option.", "right_incentives(^)",
     [](const Call& c) { return c.result(incentives(c.game(0), kRight)); }},
    {"incentives", "G", "The incentives of both players.", "incentives({3|1})", all_incentives},
});

constexpr auto kInfinitesimals = std::to_array<Function>({
    {"atomic_weight", "G", "How many ups a dicotic game is worth.", "atomic_weight({0|^})",
     of_game<atomic_weight>},
    {"reduced", "G", "The simplest game that differs from G by an infinitesimal.",
     "reduced({2*|^})", of_game<reduced>},
    {"uptimal_expansion", "G",
     "The number, the multiples of ^, ^<2>, ..., and the nimber whose sum G is.",
     "uptimal_expansion({^^|^*})", expansion},
    {"uptimal", "TEXT", "The game that has this uptimal expansion.", R"(uptimal("0.11*"))",
     [](const Call& c) {
       return Operand(uptimal(c.store(), parse_uptimal(c.store(), c.text(0))));
     }},
});

constexpr auto kProducts = std::to_array<Function>({
    {"product", "G,H", "G × H, for two numbers, two nimbers, or an integer and a game.",
     "product(*2,*3)",
     [](const Call& c) { return Operators(c.store(), &c.workspace().forms).product(c[0], c[1]); }},
    {"norton", "G,U", "The Norton product: G copies of the positive game U.", "norton(1/2,^)",
     of_two_games<norton>},
    {"ordinal_sum", "G,H", "G:H, where a move in the canonical form of G wipes out H.",
     "ordinal_sum(*,1)", of_two_games<ordinal_sum>},
    {"power", "x,y", "x to the power y, where that is exact.", "power(2,10)",
     [](const Call& c) { return operators(c).power(c[0], c[1]); }},
    {"sqrt", "x", "The square root, where it is exact.", "sqrt(ω^2+2ω+1)",
     [](const Call& c) { return c.result(power(c.number(0), Dyadic(1, 1))); }},
    {"root", "x,n", "The n-th root, where it is exact.", "root(8ω,3)", root},
});

constexpr auto kLoopyGames = std::to_array<Function>({
    {"onside", "G", "G with endless play awarded to Left.", "onside(a{{|a}|})",
     [](const Call& c) { return Operand(c.loopy(0).onside()); }},
    {"offside", "G", "G with endless play awarded to Right.", "offside(over + under)",
     [](const Call& c) { return Operand(c.loopy(0).offside()); }},
    {"is_stopper", "G", "Whether the value has a form in which play in turn must end.",
     "is_stopper(on + off)", [](const Call& c) { return Operand(c.loopy(0).is_stopper()); }},
    {"upsum", "G,H", "The onside of G + H.", "upsum(^[on],^<on>)",
     [](const Call& c) { return Operand(upsum(c.loopy(0), c.loopy(1))); }},
    {"downsum", "G,H", "The offside of G + H.", "downsum(^[on],^<on>)",
     [](const Call& c) { return Operand(downsum(c.loopy(0), c.loopy(1))); }},
    {"degree", "G", "How loopy a stopper is: upsum(G,-G).", "degree(3under)",
     [](const Call& c) { return Operand(degree(c.loopy(0))); }},
    {"variety", "G[,D]", "The variety of a stopper for the degree D, or for its own.",
     "variety(3under,over)",
     [](const Call& c) {
       return Operand(variety(c.loopy(0), c.size() == 2 ? c.loopy(1) : degree(c.loopy(0))));
     }},
});

constexpr auto kForms = std::to_array<Function>({
    {"explain", "G[,H]",
     "The steps to the canonical form; or, for G,H or G >= H, who wins the difference and how.",
     "explain({^,-1|1})", explanation},
    {"form", "G", "G as it was typed, with its sums written out.", "form(*+*)",
     [](const Call& c) { return paragraph([&] { return std::array{to_string(c.form(0))}; }); }},
    {"identical", "G,H", "Whether two forms have the same options, all the way down.",
     "identical(*+*,{*|*})",
     [](const Call& c) { return Operand(identical(c.form(0), c.form(1))); }},
    {"formal_birthday", "G", "The height of the form's tree.", "formal_birthday(*+*)",
     [](const Call& c) { return c.result(c.form(0).birthday()); }},
    {"misere_outcome", "G", "Who wins the form if the player who cannot move wins.",
     "misere_outcome(*2+*2)", [](const Call& c) { return letter(c.form(0).misere_outcome()); }},
    {"conway_product", "G,H", "Conway's product of the forms as they were typed.",
     "conway_product(1/2,^)",
     [](const Call& c) { return Operand(conway_product(c.form(0), c.form(1))); }},
    {"is_canonical", "G", "Whether the form cannot be simplified.", "is_canonical({0|2})",
     [](const Call& c) { return Operand(c.form(0).is_canonical()); }},
    {"canonical", "G", "G in canonical form, however it was typed.", "identical(canonical(*+*),0)",
     [](const Call& c) { return is_no_number(c[0]) ? c[0] : Operand(c.game(0)); }},
});

constexpr auto kNumbers = std::to_array<Function>({
    {"signs", "x", "The sign expansion of a number.", "signs(3/4)",
     [](const Call& c) { return Operand(to_string(sign_expansion(c.number(0)))); }},
    {"from_signs", "TEXT", "The number that has this sign expansion.", R"(from_signs("+^ω-"))",
     [](const Call& c) {
       return c.result(from_sign_expansion(parse_signs(c.store(), c.text(0))));
     }},
    {"numbers_born_on", "n", "The numbers that are new on day n.", "numbers_born_on(3)",
     [](const Call& c) { return numbers(c, true); }},
    {"numbers_born_by", "n", "The numbers born on day n or before.", "numbers_born_by(2)",
     [](const Call& c) { return numbers(c, false); }},
});

constexpr auto kLists = std::to_array<Function>({
    {"born_by", "n", "Every value born by day n, up to day 3.", "born_by(1)",
     [](const Call& c) { return c.result(born_by(c.store(), c.day(0))); }},
    {"count", "LIST", "The number of items.", "count(born_by(3))",
     [](const Call& c) { return c.result(Dyadic::from_unsigned(c.list(0).size())); }},
    {"sum", "LIST", "The sum of the items.", "sum([nimber(n) for n in 1..6])", sum},
    {"distinct", "LIST", "Each game once, in the order in which options print.",
     "distinct([*,1,{0|0}])", [](const Call& c) { return c.result(distinct(c.games(0))); }},
    {"max", "LIST", "The item that is at least every other.", "max([*,^^,0])", extreme<kGreater>},
    {"min", "LIST", "The item that is at most every other.", "min([1/3,1/ω,1])", extreme<kLess>},
    {"maximal", "LIST", "The games that no other is greater than.", "maximal([*,^,0])",
     [](const Call& c) { return c.result(best_for(kLeft, c.games(0))); }},
    {"minimal", "LIST", "The games that no other is less than.", "minimal([*,^,0])",
     [](const Call& c) { return c.result(best_for(kRight, c.games(0))); }},
    {"covers", "LIST", "The edges [lower,upper] of the Hasse diagram.", "covers(born_by(1))",
     cover_pairs},
    {"embed", "POSET", "Games that are ordered just as the elements of a finite partial order are.",
     R"(embed("a<b, a<c"))", embedding},
});

constexpr auto kTopics = std::to_array<Topic>({
    {"Values", kValues},
    {"Tests", kTests},
    {"Temperature", kTemperature},
    {"Infinitesimals", kInfinitesimals},
    {"Products", kProducts},
    {"Loopy games", kLoopyGames},
    {"Forms", kForms, true},
    {"Numbers", kNumbers},
    {"Lists", kLists},
});

}  // namespace

std::span<const Topic> topics() { return kTopics; }

Operand explain_relation(const Call& call, std::uint8_t relation) {
  const Form g = call.known_form(0);
  const Form h = call.known_form(1);
  return paragraph([&] {
    if (relation == (kGreater | kEqual) || relation == (kLess | kConfused)) {
      return explain_difference(g, h, kRight);
    }
    if (relation == (kLess | kEqual) || relation == (kGreater | kConfused)) {
      return explain_difference(g, h, kLeft);
    }
    return explain_comparison(g, h);
  });
}

}  // namespace sente::internal
