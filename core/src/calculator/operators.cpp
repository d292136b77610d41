#include "calculator/operators.h"

#include <algorithm>

#include "calculator/syntax.h"
#include "sente/cuts.h"
#include "sente/error.h"
#include "sente/infinitesimals.h"
#include "sente/products.h"

namespace sente::internal {
namespace {

constexpr std::size_t kMaxJoinedText = 1 << 20;

std::optional<std::uint64_t> nimber_in(const Answer& answer) {
  if (answer.game() == nullptr || !is_nimber(*answer.game())) return std::nullopt;
  return answer.game()->as_number_up_star().value_or(NumberUpStar{}).nimber;
}

std::optional<std::int64_t> small_integer_in(const Answer& answer) {
  if (answer.game() == nullptr || !answer.game()->is_number()) return std::nullopt;
  return answer.game()->left_stop().to_int64();
}

// Both, if they are numbers and at least one is past the dyadics.
std::optional<std::pair<Surreal, Surreal>> surreal_pair(const Answer& a, const Answer& b) {
  if (a.surreal() == nullptr && b.surreal() == nullptr) return std::nullopt;
  const std::optional<Surreal> x = number_in(a);
  const std::optional<Surreal> y = number_in(b);
  return x && y ? std::optional(std::pair{*x, *y}) : std::nullopt;
}

// Blames a text or a list before it blames a number for being no short game.
std::pair<Game, Game> game_pair(const Answer& a, const Answer& b, const char* role) {
  if (a.game() != nullptr && b.game() != nullptr) return {*a.game(), *b.game()};
  if (b.surreal() == nullptr) game_in(b, role);
  return {game_in(a, role), game_in(b, role)};
}

// Both, if either is loopy.
std::optional<std::pair<LoopyGame, LoopyGame>> loopy_pair(const Answer& a, const Answer& b,
                                                          const char* role) {
  if (a.loopy() == nullptr && b.loopy() == nullptr) return std::nullopt;
  return std::pair{loopy_in(a, role), loopy_in(b, role)};
}

bool is_long(const Answer& answer) {
  return answer.surreal() != nullptr || answer.transfinite() != nullptr;
}

// A result may be a short game, but it was not written as one.
Operand from_long(const TransfiniteGame& game) {
  return {Answer(game), {std::nullopt, Origin::Unknown::kSurreal}};
}

template <class AnyGame>
AnyGame sum_of_copies(std::int64_t count, const AnyGame& game) {
  if (count == 0) return AnyGame(game.store().zero());
  const AnyGame half = sum_of_copies(count / 2, game);
  return count % 2 == 0 ? half + half : half + half + (count > 0 ? game : -game);
}

// A dyadic result is a short game, but it was not written as one.
Operand from_surreals(GameStore& store, const Surreal& x) {
  return {Answer(store, x), {std::nullopt, Origin::Unknown::kSurreal}};
}

Operand cut(GameStore& store, const PerPlayer<std::vector<Operand>>& options,
            PerPlayer<bool> continues) {
  PerPlayer<CutSide> sides;
  for (const Player player : kPlayers) {
    sides[player].continues = continues[player];
    for (const Operand& option : options[player]) {
      store.budget().check();
      const std::optional<Surreal> x = number_in(option);
      if (!x) {
        game_in(option, "an option");
        throw InputError(describe(option) +
                         " is no number, and a game with that and infinitely many options is "
                         "outside what sente knows");
      }
      sides[player].terms.push_back(*x);
    }
  }
  return from_surreals(store, simplest_in_cut(sides.left, sides.right));
}

}  // namespace

Operand from_loopy(const LoopyGame& game) {
  return {Answer(game), {std::nullopt, Origin::Unknown::kLoopy}};
}

Form Operators::form_of(const Operand& game) const {
  return game.origin.form ? *game.origin.form : forms_->canonical(*game.game());
}

Form Operators::copies(std::int64_t count, Form form) const {
  if (count == 0) return forms_->canonical(store_.zero());
  const Form half = copies(count / 2, form);
  return count % 2 == 0 ? half + half : half + half + (count > 0 ? form : -form);
}

Operand Operators::negative(const Operand& a) const {
  if (const Surreal* x = a.surreal()) return {store_, -*x};
  if (const LoopyGame* game = a.loopy()) return from_loopy(-*game);
  if (const TransfiniteGame* game = a.transfinite()) return from_long(-*game);
  Operand result(-game_in(a, "what follows a minus sign"));
  result.origin = {a.origin.form ? std::optional(-*a.origin.form) : std::nullopt, a.origin.unknown};
  return result;
}

Operand Operators::sum(const Operand& a, const Operand& b) const {
  if (a.text() != nullptr || b.text() != nullptr) {
    std::string joined = as_text(a) + as_text(b);
    if (joined.size() > kMaxJoinedText) {
      throw LimitError(LimitError::Kind::kSize, "a text is longer than 1 MiB");
    }
    return Operand(std::move(joined));
  }
  if (const auto numbers = surreal_pair(a, b)) {
    return from_surreals(store_, numbers->first + numbers->second);
  }
  if (is_long(a) || is_long(b)) {
    return from_long(transfinite_in(store_, a, "each part of this sum") +
                     transfinite_in(store_, b, "each part of this sum"));
  }
  if (const auto games = loopy_pair(a, b, "each part of this sum"))
    return from_loopy(games->first + games->second);
  const auto [g, h] = game_pair(a, b, "each part of this sum");
  Operand result(g + h);
  result.origin.unknown = std::max(a.origin.unknown, b.origin.unknown);
  if (forms_ != nullptr) result.origin.form = form_of(a) + form_of(b);
  return result;
}

Operand Operators::product(const Operand& a, const Operand& b) const {
  if (const auto numbers = surreal_pair(a, b)) {
    return from_surreals(store_, numbers->first * numbers->second);
  }
  if (const auto count = small_integer_in(a.game() != nullptr ? a : b)) {
    const Operand& other = a.game() != nullptr ? b : a;
    if (const LoopyGame* game = other.loopy()) return from_loopy(sum_of_copies(*count, *game));
    if (const TransfiniteGame* game = other.transfinite())
      return from_long(sum_of_copies(*count, *game));
  }
  const auto [g, h] = game_pair(a, b, "each factor of this product");
  Operand result(sente::product(g, h));
  result.origin.unknown = std::max(a.origin.unknown, b.origin.unknown);
  if (forms_ == nullptr) return result;
  if (const auto count = small_integer_in(a)) {
    result.origin.form = copies(*count, form_of(b));
  } else if (const auto times = small_integer_in(b)) {
    result.origin.form = copies(*times, form_of(a));
  }
  return result;
}

Operand Operators::quotient(const Operand& a, const Operand& b) const {
  const std::optional<Surreal> x = number_in(a);
  const std::optional<Surreal> y = number_in(b);
  if (x && y) return {store_, *x / *y};
  const std::optional<std::uint64_t> m = nimber_in(a);
  const std::optional<std::uint64_t> n = nimber_in(b);
  if (m && n) return Operand(store_.nimber(nim_product(*m, nim_inverse(*n))));
  throw InputError("only two numbers or two nimbers can be divided, not " + describe(a) + " by " +
                   describe(b) + "; norton(1/2,G) is a half of a positive game G");
}

Operand Operators::power(const Operand& base, const Operand& exponent) const {
  const std::optional<Surreal> x = number_in(base);
  const std::optional<Surreal> y = number_in(exponent);
  if (x && y) return {store_, sente::power(*x, *y)};
  const std::optional<std::uint64_t> m = nimber_in(base);
  const std::optional<std::int64_t> n = small_integer_in(exponent);
  if (!m || !n) {
    throw InputError("a power needs two numbers, or a nimber and an integer, not " +
                     describe(base) + " and " + describe(exponent) +
                     "; write G + ^2 to add ups, and ^<2> for up-second");
  }
  const auto size = static_cast<std::uint64_t>(*n);
  return Operand(store_.nimber(*n >= 0 ? nim_power(*m, size) : nim_power(nim_inverse(*m), -size)));
}

Operand Operators::braces(const PerPlayer<std::vector<Operand>>& options,
                          PerPlayer<bool> continues) const {
  if (continues.left || continues.right) return cut(store_, options, continues);
  if (std::ranges::any_of(options.left, is_long) || std::ranges::any_of(options.right, is_long)) {
    PerPlayer<std::vector<TransfiniteGame>> sides;
    for (const Player player : kPlayers) {
      for (const Operand& option : options[player])
        sides[player].push_back(transfinite_in(store_, option, "an option"));
    }
    return from_long(TransfiniteGame::from_options(store_, sides.left, sides.right));
  }
  const auto is_loopy = [](const Operand& option) { return option.loopy() != nullptr; };
  if (std::ranges::any_of(options.left, is_loopy) || std::ranges::any_of(options.right, is_loopy)) {
    LoopyGraph graph(store_);
    const std::size_t node = graph.add_node();
    for (const Player player : kPlayers) {
      for (const Operand& option : options[player])
        graph.add_move(node, player, loopy_in(option, "an option"));
    }
    return from_loopy(graph.value(node));
  }
  PerPlayer<std::vector<Game>> games;
  PerPlayer<std::vector<Form>> forms;
  Origin::Unknown unknown = Origin::Unknown::kNo;
  for (const Player player : kPlayers) {
    for (const Operand& option : options[player]) {
      games[player].push_back(game_in(option, "an option"));
      if (forms_ != nullptr) forms[player].push_back(form_of(option));
      unknown = std::max(unknown, option.origin.unknown);
    }
  }
  Operand result(store_.game(games.left, games.right));
  result.origin.unknown = unknown;
  if (forms_ != nullptr) result.origin.form = forms_->form(forms.left, forms.right);
  return result;
}

std::partial_ordering compare(const Answer& a, const Answer& b) {
  if (a.surreal() != nullptr && b.surreal() != nullptr) return *a.surreal() <=> *b.surreal();
  if (a.surreal() != nullptr && b.game() != nullptr) return compare(*a.surreal(), *b.game());
  if (a.game() != nullptr && b.surreal() != nullptr) return 0 <=> compare(*b.surreal(), *a.game());
  if (const TransfiniteGame* game = (a.transfinite() != nullptr ? a : b).transfinite()) {
    return transfinite_in(game->store(), a, "each side of this comparison") <=>
           transfinite_in(game->store(), b, "each side of this comparison");
  }
  if (const auto games = loopy_pair(a, b, "each side of this comparison"))
    return games->first <=> games->second;
  const auto [g, h] = game_pair(a, b, "each side of this comparison");
  return g <=> h;
}

bool equal(const Answer& a, const Answer& b) {
  if (a.game() != nullptr && b.game() != nullptr) return *a.game() == *b.game();
  if (a.truth() != nullptr && b.truth() != nullptr) return *a.truth() == *b.truth();
  if (a.text() != nullptr && b.text() != nullptr) return *a.text() == *b.text();
  if (a.thermograph() != nullptr && b.thermograph() != nullptr)
    return *a.thermograph() == *b.thermograph();
  if (a.list() != nullptr && b.list() != nullptr)
    return std::ranges::equal(*a.list(), *b.list(), equal);
  if (a.loopy() != nullptr && b.loopy() != nullptr) return *a.loopy() == *b.loopy();
  if (a.loopy() != nullptr && b.game() != nullptr) return *a.loopy() == LoopyGame(*b.game());
  if (a.game() != nullptr && b.loopy() != nullptr) return equal(b, a);
  if (a.transfinite() != nullptr && b.transfinite() != nullptr)
    return *a.transfinite() == *b.transfinite();
  const auto is_value = [](const Answer& x) {
    return x.game() != nullptr || is_long(x) || x.loopy() != nullptr;
  };
  if (!is_value(a) || !is_value(b)) {
    throw InputError(describe(a) + " cannot be compared with " + describe(b));
  }
  return a.surreal() != nullptr && b.surreal() != nullptr && *a.surreal() == *b.surreal();
}

bool holds(const Answer& a, std::uint8_t relation, const Answer& b) {
  if (relation == kEqual) return equal(a, b);
  if (relation == (kLess | kGreater | kConfused)) return !equal(a, b);
  if (a.game() != nullptr && b.game() != nullptr) {
    // These need only half of a comparison.
    if (relation == (kLess | kEqual)) return *a.game() <= *b.game();
    if (relation == (kGreater | kEqual)) return *a.game() >= *b.game();
  }
  const std::partial_ordering order = compare(a, b);
  if (std::is_lt(order)) return (relation & kLess) != 0;
  if (std::is_gt(order)) return (relation & kGreater) != 0;
  return (relation & (std::is_eq(order) ? kEqual : kConfused)) != 0;
}

const char* symbol_of(std::partial_ordering order) {
  if (std::is_lt(order)) return "<";
  if (std::is_gt(order)) return ">";
  return std::is_eq(order) ? "=" : "||";
}

std::string as_text(const Answer& answer) {
  if (answer.list() != nullptr) throw InputError("a list cannot be part of a text");
  return to_string(answer);
}

}  // namespace sente::internal
