#include "quotient/quotient_search.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "quotient/growth.h"
#include "sente/error.h"
#include "sente/internal/wire.h"

namespace sente::internal {
namespace {

Candidate trivial_candidate(Budget& budget) {
  return {Monoid(
              1, {}, [&](Heap /*heap*/) { return Elements(budget); }, budget),
          {1, 0, budget}};
}

// The quotient of the first few heaps.
Candidate restricted(const Candidate& whole, std::size_t heaps) {
  Candidate part{whole.monoid.generated_by(whole.monoid.of_heaps().first(heaps)), whole.losing};
  part.losing.resize(part.monoid.order());
  for (Element x = 0; x < part.monoid.order(); ++x) {
    part.losing[x] = whole.losing[part.monoid.origin(x)];
  }
  return reduce(part);
}

void write_numbers(WireWriter& writer, const auto& numbers) {
  writer.number(numbers.size());
  for (const std::uint64_t number : numbers) writer.number(number);
}

void write_candidate(WireWriter& writer, const Candidate& candidate) {
  write_numbers(writer, candidate.losing);
  write_numbers(writer, candidate.monoid.of_heaps());
  for (const Monoid::Generator& generator : candidate.monoid.generators()) {
    write_numbers(writer, generator.action);
  }
}

void demand_intact(bool holds) {
  if (!holds) throw Error("the saved misère quotient is damaged");
}

Elements read_numbers(WireReader& reader, std::uint64_t end, Budget& budget) {
  Elements numbers(budget);
  for (std::uint64_t count = reader.number(); count > 0; --count) {
    const std::uint64_t number = reader.number();
    demand_intact(number < end);
    numbers.push_back(static_cast<Element>(number));
  }
  return numbers;
}

Candidate read_candidate(WireReader& reader, Budget& budget) {
  const Elements losing = read_numbers(reader, 2, budget);
  const std::size_t order = losing.size();
  demand_intact(order > 0 && losing[kIdentity] == 0);
  const Elements of_heaps = read_numbers(reader, order, budget);
  std::vector<Elements> actions;
  const auto read_action = [&](Heap heap) {
    const Elements& action = actions.emplace_back(read_numbers(reader, order, budget));
    demand_intact(action.size() == order && action[kIdentity] == of_heaps[heap]);
    for (const Elements& other : actions) {
      for (Element x = 0; x < order; ++x) demand_intact(action[other[x]] == other[action[x]]);
    }
    return action;
  };
  Candidate read{Monoid(order, of_heaps, read_action, budget), {order, 0, budget}};
  demand_intact(read.monoid.order() == order);
  for (Element x = 0; x < order; ++x) read.losing[x] = losing[read.monoid.origin(x)];
  return read;
}

}  // namespace

QuotientCheck::Claim claim_of(const Candidate& candidate) {
  QuotientCheck::Claim claim{{}, candidate.losing, candidate.monoid.of_heaps()};
  for (const Monoid::Generator& generator : candidate.monoid.generators()) {
    claim.actions.emplace_back(generator.action);
  }
  return claim;
}

QuotientSearch::QuotientSearch(std::unique_ptr<Heaps> heaps, Budget& budget)
    : heaps_(std::move(heaps)),
      budget_(budget),
      quotient_(std::make_unique<Candidate>(trivial_candidate(budget))) {}

Element QuotientSearch::element(Heap heap) const {
  if (heap >= size()) heap = period_->preperiod + (heap - period_->preperiod) % period_->length;
  return quotient_->monoid.of_heaps()[heap];
}

void QuotientSearch::step() {
  budget_.check();
  try {
    if (trial_) {
      try_candidate();
    } else {
      try_next_heap();
    }
  } catch (...) {
    // They may have stopped halfway through a heap.
    failures_.reset();
    check_.reset();
    throw;
  }
  if (size() > size_when_looked_ + size_when_looked_ / 32) look_for_period();
}

void QuotientSearch::prepare_check() {
  if (!check_) check_.emplace(claim_of(*quotient_), *heaps_, budget_);
}

void QuotientSearch::try_next_heap() {
  if (!failures_ && failures_.emplace(*quotient_, *heaps_, effort_).least_failure()) {
    throw Error("a misère quotient passed its check, but the search finds a sum that it fails");
  }
  if (const std::optional<Element> element = failures_->element_for(size())) {
    prepare_check();
    check_->add_heap(*element);
    return quotient_->monoid.add_heap(*element);
  }
  failures_.reset();
  check_.reset();
  trial_ = std::make_unique<Trial>(Trial{mark(with_new_heap(quotient_->monoid), *heaps_)});
}

void QuotientSearch::try_candidate() {
  // The search refers to the candidate, which must not move if it turns out to be the quotient.
  auto candidate = std::make_unique<Candidate>(trial_->candidate);
  std::optional<HeapSum> failure = failures_.emplace(*candidate, *heaps_, effort_).least_failure();
  if (failure) {
    failures_.reset();
    Monoid larger = separating(candidate->monoid, *failure);
    effort_ += 16 * larger.order() * larger.generators().size();
    *trial_ = {mark(std::move(larger), *heaps_), trial_->refuted + 1, *std::move(failure)};
    return;
  }
  check_.emplace(claim_of(*candidate), *heaps_, budget_);
  quotient_ = std::move(candidate);
  trial_.reset();
}

void QuotientSearch::look_for_period() {
  if (period_ || heaps_->code() == nullptr || size_when_looked_ == size()) return;
  if (const auto period = heaps_->code()->proved_period(quotient_->monoid.of_heaps(), budget_)) {
    prepare_check();
    check_->check_period(*period);
    period_ = period;
    failures_.reset();
    check_.reset();
  }
  size_when_looked_ = size();
}

std::string QuotientSearch::save() const {
  WireWriter writer;
  write_candidate(writer, *quotient_);
  if (trial_) {
    write_candidate(writer, trial_->candidate);
    write_numbers(writer.number(trial_->refuted), trial_->failure);
  }
  return writer.take();
}

void QuotientSearch::resume(std::string_view saved, Heap last) {
  WireReader reader(saved);
  auto quotient = std::make_unique<Candidate>(read_candidate(reader, budget_));
  const std::size_t heaps = quotient->monoid.of_heaps().size();
  if (is_complete() || heaps < size() || last < size()) return;
  std::unique_ptr<Trial> trial;
  if (heaps > last) {
    *quotient = restricted(*quotient, last + 1);
  } else if (!reader.at_end()) {
    trial = std::make_unique<Trial>(Trial{read_candidate(reader, budget_), reader.number()});
    const Elements failure = read_numbers(reader, heaps + 1, budget_);
    trial->failure.assign(failure.begin(), failure.end());
    demand_intact(trial->candidate.monoid.of_heaps().size() == heaps + 1);
  }
  demand_intact(heaps + (trial ? 1 : 0) <= heaps_->count().value_or(UINT64_MAX));
  failures_.reset();
  check_.reset();
  check_.emplace(claim_of(*quotient), *heaps_, budget_);
  quotient_ = std::move(quotient);
  trial_ = std::move(trial);
  look_for_period();
}

}  // namespace sente::internal
