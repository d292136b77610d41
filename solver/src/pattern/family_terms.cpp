#include "pattern/family_terms.h"

#include <algorithm>

#include "pattern/subtraction_proofs.h"
#include "sente/cooling.h"
#include "sente/infinitesimals.h"

namespace sente::internal {
namespace {

char letter_for(bool left_wins, bool right_wins) {
  return static_cast<char>(outcome_of(left_wins, right_wins));
}

}  // namespace

FamilyTerms::FamilyTerms(GameStore& store, Solver& solver, const Family& family,
                         const PatternOptions& options, std::optional<std::uint64_t> most_taken)
    : store_(store),
      solver_(solver),
      family_(family),
      options_(options),
      most_taken_(most_taken),
      outcomes_(store.budget()) {
  for (const Quantity quantity : options.quantities) {
    if (quantity != Quantity::kOutcome) games_.try_emplace(quantity, store.budget());
  }
  if (most_taken && !games_.empty()) {
    // The proofs for the others start from these.
    games_.try_emplace(Quantity::kValue, store.budget());
    games_.try_emplace(Quantity::kReduced, store.budget());
  }
}

char FamilyTerms::outcome_by_search(std::span<const Summand> sum) const {
  const Start left = solver_.start(sum, Player::kLeft, options_.convention);
  const Start right = family_.ruleset.is_impartial()
                          ? left
                          : solver_.start(sum, Player::kRight, options_.convention);
  return left.draws || right.draws ? 'D' : letter_for(left.wins, right.wins);
}

std::optional<Game> FamilyTerms::term(Quantity quantity, Game value) const {
  switch (quantity) {
    case Quantity::kNimber:
      if (!is_nimber(value)) return std::nullopt;
      return store_.number(Dyadic::from_unsigned(value.as_number_up_star()->nimber));
    case Quantity::kReduced:
      return reduced(value);
    case Quantity::kCooled:
      return cool(value, options_.cooling);
    case Quantity::kMean:
      return store_.number(value.mean());
    case Quantity::kAtomicWeight:
      return is_dicotic(value) ? std::optional(atomic_weight(value)) : std::nullopt;
    default:
      return value;
  }
}

void FamilyTerms::add_member(std::span<const Summand> sum) {
  if (games_.empty()) return outcomes_.push_back(outcome_by_search(sum));
  const Game value = solver_.value(sum);
  for (auto& [quantity, terms] : games_) {
    if (terms.size() < size()) continue;
    if (const std::optional<Game> next = term(quantity, value)) terms.push_back(*next);
  }
  outcomes_.push_back(letter_for(!(value <= store_.zero()), !(value >= store_.zero())));
}

Labels FamilyTerms::labels(Quantity quantity) const {
  return quantity == Quantity::kOutcome ? outcomes_
                                        : labels_of(games_.at(quantity), store_.budget());
}

// A proved repeat of something that decides the quantity. Infinitesimals change neither a mean nor
// a game that is cooled by a positive amount.
std::optional<Repeat> FamilyTerms::proved_source(Quantity quantity) const {
  if (!most_taken_) return std::nullopt;
  const auto window = [&](Quantity source) {
    return repeated_window(labels(source), std::max<std::uint64_t>(*most_taken_, 1),
                           store_.budget());
  };
  if (quantity == Quantity::kOutcome) return window(quantity);
  if (quantity == Quantity::kReduced || quantity == Quantity::kMean ||
      (quantity == Quantity::kCooled && options_.cooling > 0)) {
    const std::optional<Repeat> repeat = window(Quantity::kReduced);
    if (repeat && reduced_values_recur(family_.ruleset, games_.at(Quantity::kReduced), *repeat,
                                       *most_taken_, store_.budget())) {
      return repeat;
    }
  }
  return window(Quantity::kValue);
}

Pattern FamilyTerms::pattern(Quantity quantity, Repeat repeat) const {
  Pattern found{.period = repeat.period, .preperiod = family_.first + repeat.start};
  for (std::size_t i = 0; i < std::min<std::uint64_t>(repeat.period, Pattern::kMostTerms); ++i) {
    if (quantity == Quantity::kOutcome) {
      found.terms.emplace_back(static_cast<char>(outcomes_[repeat.start + i]));
    } else {
      found.terms.emplace_back(games_.at(quantity)[repeat.start + i]);
    }
  }
  return found;
}

Finding FamilyTerms::find(Quantity quantity) const {
  const bool is_outcome = quantity == Quantity::kOutcome;
  if (!is_outcome && games_.at(quantity).size() < size()) {
    return {quantity, std::nullopt, family_.first + games_.at(quantity).size()};
  }
  if (const std::optional<Repeat> source = proved_source(quantity)) {
    Pattern proved = pattern(quantity, tightened(labels(quantity), *source));
    proved.theorem = "the periodicity theorem for subtraction games";
    proved.last = family_.first + source->start + source->period + *most_taken_ - 1;
    return {quantity, proved};
  }
  const std::optional<Repeat> repeat = is_outcome
                                           ? likely_repeat(outcomes_, store_.budget())
                                           : likely_repeat(games_.at(quantity), store_.budget());
  if (!repeat) return {quantity};
  Pattern guess = pattern(quantity, *repeat);
  guess.last = family_.first + size() - 1;
  guess.confirmations = size() - repeat->start - repeat->period;
  if (is_outcome) return {quantity, guess};
  const Game from = games_.at(quantity)[repeat->start];
  const Game to = games_.at(quantity)[repeat->start + repeat->period];
  if (quantity == Quantity::kNimber && !(from <= to))
    return {quantity};  // It cannot fall for ever.
  if (to != from) {
    // A number is the difference of the means, which is far cheaper than that of the games.
    const Dyadic rise = to.mean() - from.mean();
    guess.saltus = from + rise == to ? store_.number(rise) : to - from;
    --guess.confirmations;
  }
  return {quantity, guess};
}

bool FamilyTerms::is_settled() const {
  return std::ranges::all_of(options_.quantities, [&](Quantity quantity) {
    return (quantity != Quantity::kOutcome && games_.at(quantity).size() < size()) ||
           proved_source(quantity);
  });
}

}  // namespace sente::internal
