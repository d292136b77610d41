#include "sente/quotient.h"

#include "quotient/presentation.h"
#include "quotient/quotient_search.h"
#include "sente/error.h"

namespace sente {

using internal::QuotientSearch;

MisereQuotient::MisereQuotient(const Ruleset& ruleset, Budget& budget)
    : search_(
          std::make_unique<QuotientSearch>(internal::heaps_of_ruleset(ruleset, budget), budget)) {}

MisereQuotient::MisereQuotient(std::span<const Position> sum, Budget& budget)
    : search_(std::make_unique<QuotientSearch>(internal::heaps_of_positions(sum, budget), budget)) {
}

MisereQuotient::~MisereQuotient() = default;

void MisereQuotient::extend_to(std::uint64_t last) {
  while (step_towards(last)) {
  }
}

bool MisereQuotient::step_towards(std::uint64_t last) {
  if (!is_complete() && size() <= last) search_->step();
  if (size() > last) search_->look_for_period();
  return !is_complete() && size() <= last;
}

std::string MisereQuotient::save() const { return search_->save(); }

void MisereQuotient::resume(std::string_view saved, std::uint64_t last) {
  search_->resume(saved, last);
}

std::uint64_t MisereQuotient::size() const { return search_->size(); }

bool MisereQuotient::is_complete() const { return search_->is_complete(); }

bool MisereQuotient::can_be_completed() const {
  const internal::Heaps& heaps = search_->heaps();
  return heaps.count() || (heaps.code() != nullptr && heaps.code()->may_prove_period());
}

std::optional<Period> MisereQuotient::period() const { return search_->period(); }

std::optional<MisereQuotient::Trial> MisereQuotient::trial() const {
  const QuotientSearch::Trial* const trial = search_->trial();
  if (trial == nullptr) return std::nullopt;
  return Trial{trial->candidate.monoid.order(), trial->refuted, trial->failure};
}

std::size_t MisereQuotient::order() const { return search_->quotient().monoid.order(); }

MisereQuotient::Element MisereQuotient::element(std::uint64_t heap) const {
  if (!search_->covers(heap)) {
    throw Error("the quotient does not have heap " + std::to_string(heap) + " yet");
  }
  return search_->element(heap);
}

std::string MisereQuotient::heap_name(std::uint64_t heap) const {
  if (const auto count = search_->heaps().count(); count && heap >= *count) {
    throw Error("the position has no heap " + std::to_string(heap));
  }
  return search_->heaps().name(heap);
}

MisereQuotient::Element MisereQuotient::known(Element x) const {
  if (x >= order()) throw Error("the quotient has no element " + std::to_string(x));
  return x;
}

MisereQuotient::Element MisereQuotient::product(Element x, Element y) const {
  return search_->quotient().monoid.times(known(x), known(y));
}

bool MisereQuotient::is_in_p_portion(Element x) const {
  return search_->quotient().losing[known(x)] != 0;
}

std::string MisereQuotient::word(Element x, Notation notation) const {
  return internal::word_of(search_->quotient().monoid, known(x), notation);
}

std::vector<MisereQuotient::Element> MisereQuotient::p_portion() const {
  std::vector<Element> elements;
  for (Element x = 0; x < order(); ++x) {
    if (is_in_p_portion(x)) elements.push_back(x);
  }
  return elements;
}

MisereQuotient::Presentation MisereQuotient::presentation(Notation notation) const {
  return internal::presentation_of(search_->quotient().monoid, notation);
}

std::optional<MisereQuotient::Element> MisereQuotient::element_of_sum() const {
  const internal::HeapSum sum = search_->heaps().start();
  if (!search_->heaps().count() || (!sum.empty() && sum.front() >= size())) return std::nullopt;
  return search_->quotient().monoid.of_sum(sum);
}

}  // namespace sente
