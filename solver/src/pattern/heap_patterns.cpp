#include "pattern/heap_patterns.h"

#include <algorithm>

#include "pattern/repeats.h"
#include "quotient/quotient_play.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/sequence.h"

namespace sente::internal {
namespace {

Labels labels_between(std::uint64_t first, std::uint64_t end, Budget& budget, auto label_of) {
  Labels labels(budget);
  labels.reserve(end - first);
  for (std::uint64_t heap = first; heap < end; ++heap) {
    poll(budget);
    labels.push_back(label_of(heap));
  }
  return labels;
}

void list_terms(Pattern& pattern, auto term_of) {
  for (std::uint64_t i = 0; i < std::min(pattern.period, Pattern::kMostTerms); ++i) {
    if (pattern.preperiod + i < i) break;  // There is no heap past 2^64.
    pattern.terms.emplace_back(term_of(pattern.preperiod + i));
  }
}

// The pattern of outcomes that are known to have this period.
Pattern proved_outcomes(const Family& heaps, const Period& period, const std::string& theorem,
                        Budget& budget, auto outcome_of) {
  const Repeat repeat =
      tightened(labels_between(0, period.preperiod + period.length, budget, outcome_of),
                {period.length, period.preperiod});
  Pattern pattern{.period = repeat.period,
                  .preperiod = std::max<std::uint64_t>(repeat.start, heaps.first),
                  .theorem = theorem,
                  .last = period.proved_at};
  list_terms(pattern, outcome_of);
  return pattern;
}

std::string theorem_for(const Ruleset& ruleset, const Period& period) {
  const HeapCode code = *RulesetAccess::rules(ruleset).heap_game()->code;
  const int largest = *std::ranges::max_element(code.digits);
  if (period.saltus > 0) return "the saltus theorem for take-and-break codes";
  if (code.repeating > 0) return "the periodicity theorem for repeating codes";
  if (largest >= 8) return "the periodicity theorem for hexadecimal games";
  return largest >= 4 ? "the theorem of Guy and Smith"
                      : "the periodicity theorem for subtraction games";
}

}  // namespace

std::vector<Finding> nimber_findings(GameStore& store, const Family& heaps,
                                     const PatternOptions& options, int threads) {
  Budget& budget = store.budget();
  Sequence sequence(heaps.ruleset, budget, threads);
  sequence.check_reach(heaps.last);
  for (std::uint64_t last = 0; last < heaps.last && !sequence.period();) {
    if (options.progress) options.progress(last);
    last += std::min(last / 4 + 1024, heaps.last - last);
    sequence.extend_to(last);
  }
  const auto outcome_of = [&](std::uint64_t heap) {
    return sequence.nimber64(heap) == 0 ? 'P' : 'N';
  };
  const auto integer = [&](std::uint64_t n) { return store.number(Dyadic::from_unsigned(n)); };
  const auto nimber_of = [&](std::uint64_t heap) { return integer(sequence.nimber64(heap)); };

  Finding outcomes{Quantity::kOutcome};
  Finding nimbers{Quantity::kNimber};
  if (const std::optional<Period> period = sequence.period()) {
    const std::string theorem = theorem_for(heaps.ruleset, *period);
    // With a saltus, no nimber after the first period is 0.
    const Period settled = period->saltus == 0
                               ? *period
                               : Period{1, period->preperiod + period->length, period->proved_at};
    outcomes.pattern = proved_outcomes(heaps, settled, theorem, budget, outcome_of);
    nimbers.pattern = {.period = period->length,
                       .preperiod = std::max(period->preperiod, heaps.first),
                       .theorem = theorem,
                       .last = period->proved_at};
    if (period->saltus > 0) nimbers.pattern->saltus = integer(period->saltus);
    list_terms(*nimbers.pattern, nimber_of);
    return {outcomes, nimbers};
  }

  const std::uint64_t end = heaps.last + 1;
  const auto conjecture = [&](const Repeat& repeat, auto term_of) {
    Pattern pattern{
        .period = repeat.period, .preperiod = heaps.first + repeat.start, .last = heaps.last};
    pattern.confirmations = end - pattern.preperiod - pattern.period;
    list_terms(pattern, term_of);
    return pattern;
  };
  if (const auto repeat =
          likely_repeat(labels_between(heaps.first, end, budget, outcome_of), budget)) {
    outcomes.pattern = conjecture(*repeat, outcome_of);
  }
  const Labels values = labels_between(heaps.first, end, budget,
                                       [&](std::uint64_t heap) { return sequence.nimber(heap); });
  if (const auto repeat = likely_repeat_of_nimbers(values, budget)) {
    nimbers.pattern = conjecture(*repeat, nimber_of);
    if (const std::uint32_t rise = values[repeat->start + repeat->period] - values[repeat->start]) {
      nimbers.pattern->saltus = integer(rise);
      --nimbers.pattern->confirmations;
    }
  }
  return {outcomes, nimbers};
}

std::optional<Pattern> proved_misere_outcomes(const Family& heaps, Budget& budget) {
  QuotientPlay quotient(heaps.ruleset, budget);
  const std::optional<Period> period =
      quotient.period(heaps.last, QuotientPlay::first_ration(heaps.last));
  if (!period) return std::nullopt;
  return proved_outcomes(heaps, *period, "the periodicity theorem for misère quotients", budget,
                         [&](std::uint64_t heap) { return quotient.loses(heap) ? 'P' : 'N'; });
}

}  // namespace sente::internal
