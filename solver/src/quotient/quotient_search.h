// Finds a misère quotient heap by heap, by the method of Plambeck and Siegel: guess a monoid, find
// the least sum that it gets wrong, and enlarge it to get that sum right. A candidate that has no
// failure and is reduced is the quotient, however it was guessed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "quotient/candidate.h"
#include "quotient/failure_search.h"
#include "quotient/heaps.h"
#include "quotient/quotient_check.h"
#include "sente/sequence.h"

namespace sente::internal {

// For one thread. If a member throws LimitError or Interrupted, what was found stays.
class QuotientSearch {
 public:
  // The work on a heap that needs a larger monoid.
  struct Trial {
    Candidate candidate;
    std::uint64_t refuted = 0;  // How many candidates came before this one.
    HeapSum failure{};          // The least failure of the last of those.
  };

  QuotientSearch(std::unique_ptr<Heaps> heaps, Budget& budget);

  const Heaps& heaps() const { return *heaps_; }
  // It has passed QuotientCheck for all the heaps that it has.
  const Candidate& quotient() const { return *quotient_; }
  std::uint64_t size() const { return quotient_->monoid.of_heaps().size(); }
  const std::optional<Period>& period() const { return period_; }
  bool is_complete() const { return period_ || heaps_->count() == size(); }
  bool covers(Heap heap) const { return heap < size() || period_; }
  // For a heap that it covers.
  Element element(Heap heap) const;
  // Null between two heaps.
  const Trial* trial() const { return trial_.get(); }
  // A count of small steps, which is the same on every run.
  std::uint64_t effort() const { return effort_; }

  // Adds a heap or tries one candidate. It must not be complete.
  void step();
  // Stepping looks only now and then.
  void look_for_period();

  std::string save() const;
  // Takes over the heaps up to `last` of what was saved, after checking them. Throws Error if they
  // are not a quotient of these heaps.
  void resume(std::string_view saved, Heap last);

 private:
  void try_next_heap();
  void try_candidate();
  void prepare_check();

  std::unique_ptr<Heaps> heaps_;
  Budget& budget_;
  std::unique_ptr<Candidate> quotient_;
  std::unique_ptr<Trial> trial_;
  std::optional<Period> period_;
  std::uint64_t size_when_looked_ = 0;
  std::uint64_t effort_ = 0;
  // These are about `quotient_`, and are made anew when they are missing.
  std::optional<FailureSearch> failures_;
  std::optional<QuotientCheck> check_;
};

QuotientCheck::Claim claim_of(const Candidate& candidate);

}  // namespace sente::internal
