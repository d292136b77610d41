#include "sente/transfinite.h"

#include <algorithm>
#include <map>

#include "sente/error.h"
#include "sente/infinitesimals.h"
#include "surreal/fraction.h"
#include "surreal/ordinals.h"
#include "transfinite/long_games.h"

namespace sente {
namespace {

using internal::Fraction;
using internal::LongGames;
using internal::LongNode;
using internal::NormalForm;

// Each power of ω is a power of two, so the coefficients add without carrying.
Surreal nim_sum(const Surreal& a, const Surreal& b) {
  std::map<NormalForm, mpz_class, std::greater<>> bits;
  for (const Surreal& ordinal : {a, b}) {
    for (const NormalForm::Term& term : Fraction::of(ordinal).numerator.terms()) {
      bits[term.exponent] ^= term.coefficient.get_num();
    }
  }
  std::vector<NormalForm::Term> terms;
  terms.reserve(bits.size());
  for (const auto& [exponent, coefficient] : bits) terms.push_back({coefficient, exponent});
  return Fraction::whole(NormalForm(std::move(terms)));
}

}  // namespace

TransfiniteGame::TransfiniteGame(Game game) {
  LongGames games(game.store());
  value_ = games.keep(games.of(game));
}

TransfiniteGame::TransfiniteGame(GameStore& store, const Surreal& x) {
  LongGames games(store);
  value_ = games.keep(games.number(x));
}

TransfiniteGame TransfiniteGame::nimber(GameStore& store, const Surreal& ordinal) {
  const Fraction& parts = Fraction::of(ordinal);
  if (!parts.is_whole() || !internal::is_ordinal(parts.numerator)) {
    throw InputError("a nimber needs an ordinal, and " + to_string(ordinal) + " is none");
  }
  const Surreal finite = Fraction::whole(NormalForm(parts.numerator.coefficient_of({})));
  const std::optional<std::int64_t> n = finite.as_dyadic().value_or(0).to_int64();
  if (!n)
    throw LimitError(LimitError::Kind::kSize, "the finite part of this nimber is 2^63 or more");
  LongGames games(store);
  return TransfiniteGame(games.keep(games.of(store.nimber(*n)), ordinal - finite));
}

TransfiniteGame TransfiniteGame::from_options(GameStore& store,
                                              std::span<const TransfiniteGame> left,
                                              std::span<const TransfiniteGame> right) {
  LongGames games(store);
  PerPlayer<LongGames::Ids> options;
  for (const Player player : kPlayers) {
    for (const TransfiniteGame& option : player == Player::kLeft ? left : right) {
      if (option.value_->limit.sign() != 0)
        throw InputError("an infinite nimber as an option is outside what sente knows");
      options[player].push_back(games.of(*option.value_));
    }
  }
  return TransfiniteGame(games.keep(games.game(std::move(options))));
}

GameStore& TransfiniteGame::store() const { return value_->store; }

std::optional<Game> TransfiniteGame::as_short() const {
  return value_->limit.sign() == 0 ? value_->nodes.back().as_short : std::nullopt;
}

std::optional<Surreal> TransfiniteGame::as_number() const {
  if (value_->limit.sign() != 0 || !value_->nodes.back().is_number()) return std::nullopt;
  return stop(Player::kLeft);
}

bool TransfiniteGame::is_nimber() const {
  const std::optional<Game>& finite = value_->nodes.back().as_short;
  return finite && sente::is_nimber(*finite);
}

std::vector<TransfiniteGame> TransfiniteGame::options(Player player) const {
  std::vector<TransfiniteGame> all;
  if (const std::optional<Game> game = as_short()) {
    for (const Game option : game->options(player)) all.emplace_back(option);
    return all;
  }
  if (value_->limit.sign() != 0 || as_number())
    throw InputError("a list of infinitely many options is outside what sente knows");
  LongGames games(store());
  for (const LongGames::Id option : games[games.of(*value_)].options[player]) {
    all.push_back(TransfiniteGame(games.keep(option)));
  }
  std::ranges::sort(all, {}, [](const TransfiniteGame& option) { return to_string(option); });
  return all;
}

Surreal TransfiniteGame::stop(Player first) const { return value_->nodes.back().cuts[first].at; }

// Beside a finite tree, an infinite nimber acts as any nimber does that is higher than the tree.
Outcome TransfiniteGame::outcome() const {
  LongGames games(store());
  const LongGames::Id g = games.of(*value_);
  const LongGames::Id star =
      games.of(store().nimber(value_->limit.sign() != 0 ? games[g].height + 1 : 0));
  return outcome_of(!games.at_most(g, star), !games.at_most(star, g));
}

TransfiniteGame operator+(const TransfiniteGame& g, const TransfiniteGame& h) {
  LongGames games(g.store());
  return TransfiniteGame(games.keep(games.sum(games.of(*g.value_), games.of(*h.value_)),
                                    nim_sum(g.value_->limit, h.value_->limit)));
}

TransfiniteGame operator-(const TransfiniteGame& g) {
  LongGames games(g.store());
  return TransfiniteGame(games.keep(games.negative(games.of(*g.value_)), g.value_->limit));
}

std::partial_ordering operator<=>(const TransfiniteGame& g, const TransfiniteGame& h) {
  bool at_most = false;
  bool at_least = false;
  if (g.value_->limit == h.value_->limit) {
    LongGames games(g.store());
    const LongGames::Id a = games.of(*g.value_);
    const LongGames::Id b = games.of(*h.value_);
    at_most = games.at_most(a, b);
    at_least = games.at_most(b, a);
  } else {
    const Outcome outcome = (g - h).outcome();
    at_most = outcome == Outcome::kRight;
    at_least = outcome == Outcome::kLeft;
  }
  if (at_most) return at_least ? std::partial_ordering::equivalent : std::partial_ordering::less;
  return at_least ? std::partial_ordering::greater : std::partial_ordering::unordered;
}

}  // namespace sente
