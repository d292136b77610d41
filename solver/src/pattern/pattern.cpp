#include "sente/pattern.h"

#include <algorithm>
#include <bit>
#include <string>

#include "pattern/family_terms.h"
#include "pattern/heap_patterns.h"
#include "sente/error.h"
#include "sente/internal/rules/any_rules.h"

namespace sente {
namespace {

using internal::RulesetAccess;

std::vector<Position> member_of(const Family& family, std::uint64_t n) {
  return family.member ? family.member(n) : family.ruleset.read(std::to_string(n));
}

// For a ruleset whose positions are heaps: whether member n is heap n.
bool is_single_heaps(const Family& family) {
  const auto is_its_heap = [&](std::uint64_t n) {
    const std::vector<Position> member = member_of(family, n);
    return member.size() == 1 && RulesetAccess::bytes(member[0]) == internal::to_bytes(n);
  };
  return !family.member && is_its_heap(family.first) && is_its_heap(family.last);
}

std::vector<Quantity> quantities_for(const Ruleset& ruleset, const PatternOptions& options) {
  const bool is_misere = options.convention == Convention::kMisere;
  if (is_misere || ruleset.is_loopy()) {
    if (std::ranges::count(options.quantities, Quantity::kOutcome) <
        std::ssize(options.quantities)) {
      throw InputError(std::string(is_misere ? "in misère play" : "in a loopy game") +
                       ", patterns are sought only in outcomes");
    }
    return {Quantity::kOutcome};
  }
  if (!options.quantities.empty()) return options.quantities;
  if (ruleset.is_impartial()) return {Quantity::kOutcome, Quantity::kNimber};
  return {Quantity::kOutcome, Quantity::kValue, Quantity::kReduced,
          Quantity::kCooled,  Quantity::kMean,  Quantity::kAtomicWeight};
}

std::vector<Finding> member_findings(GameStore& store, Solver& solver, const Family& family,
                                     const PatternOptions& options,
                                     std::optional<std::uint64_t> most_taken) {
  // Only a proof ends the work early.
  if (!most_taken && family.last - family.first >= store.budget().memory_limit() / sizeof(Game)) {
    throw LimitError(
        LimitError::Kind::kMemory,
        "so many positions do not fit in memory, and no period can be proved for them");
  }
  internal::FamilyTerms terms(store, solver, family, options, most_taken);
  for (std::uint64_t n = family.first;; ++n) {
    store.budget().check();
    if (options.progress) options.progress(n);
    const std::vector<Position> member = member_of(family, n);
    terms.add_member(std::vector<Summand>(member.begin(), member.end()));
    if (n == family.last || (std::has_single_bit(terms.size()) && terms.is_settled())) break;
  }
  std::vector<Finding> findings;
  for (const Quantity quantity : options.quantities) findings.push_back(terms.find(quantity));
  return findings;
}

std::vector<Finding> coded_findings(GameStore& store, Solver& solver, const Family& heaps,
                                    const PatternOptions& options) {
  const std::vector<Finding> known =
      internal::nimber_findings(store, heaps, options, solver.threads());
  std::vector<Finding> findings;
  for (const Quantity quantity : options.quantities) {
    findings.push_back(known[quantity == Quantity::kOutcome ? 0 : 1]);
  }
  return findings;
}

}  // namespace

std::vector<Finding> find_patterns(GameStore& store, Solver& solver, const Family& family,
                                   const PatternOptions& options) {
  if (family.last < family.first) throw InputError("a family must not count down");
  if (!(options.cooling > -1)) throw InputError("a game can be cooled only by more than -1");
  PatternOptions asked = options;
  asked.quantities = quantities_for(family.ruleset, options);
  if (family.ruleset.is_impartial()) {
    for (Quantity& quantity : asked.quantities) {
      if (quantity == Quantity::kValue) quantity = Quantity::kNimber;
      if (quantity != Quantity::kOutcome && quantity != Quantity::kNimber) {
        throw InputError(family.ruleset.name() +
                         " is impartial, so its values are nimbers, whose "
                         "means, atomic weights and reduced values are all 0");
      }
    }
  }

  const internal::AnyRules& rules = RulesetAccess::rules(family.ruleset);
  const std::optional<internal::HeapGame> game = rules.heap_game();
  if (game && game->code && is_single_heaps(family)) {
    if (options.convention == Convention::kNormal)
      return coded_findings(store, solver, family, asked);
    if (auto proved = internal::proved_misere_outcomes(family, store.budget())) {
      return {{Quantity::kOutcome, std::move(proved)}};
    }
  }
  const bool subtracts = rules.most_subtracted() && is_single_heaps(family);
  return member_findings(store, solver, family, asked,
                         subtracts ? rules.most_subtracted() : std::nullopt);
}

}  // namespace sente
