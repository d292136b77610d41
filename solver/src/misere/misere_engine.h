// Misère play: a search over sums of components, which uses nothing of normal play.
//
// Splitting and normalising keep the game tree, so they hold under any convention. In a sum that is
// wholly impartial, three more things hold, and none of them is used beside a partizan game:
//
// - A component may be replaced by any sum with the same misère canonical form. Each small one gets
//   the first such sum that was seen, or its nim-heap.
// - * + * = 0, and a nim-heap of 2n + 1 is one of 2n plus *.
// - A sum of nim-heaps follows Bouton's rule.
//
// A large impartial sum may be settled far sooner by its misère quotient, or that may be infinite.
// So the search and the quotient take turns, each twice as long as the last, until one answers.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/parallel/trail.h"
#include "sente/internal/rules/engine_settings.h"
#include "sente/solver.h"

namespace sente::internal {

class QuotientPlay;

// For one thread. It must not be used again after it has thrown.
class MisereEngine {
 public:
  enum class Reduction { kCanonicalForms, kNone };

  MisereEngine(Budget& budget, std::atomic<std::uint64_t>& nodes,
               Reduction reduction = Reduction::kCanonicalForms,
               std::uint64_t learns_after = EngineSettings().learns_after);
  MisereEngine(const MisereEngine&) = delete;
  MisereEngine& operator=(const MisereEngine&) = delete;
  ~MisereEngine();

  // Before the first question. The trail must outlive the engine.
  void report_to(Trail& trail) { trail_ = &trail; }

  Start start(std::span<const Summand> sum, Player first);
  // By search alone. Nothing if that takes more than so many nodes.
  std::optional<bool> wins_within(std::span<const Summand> sum, Player first, std::uint64_t nodes);
  Genus genus(std::span<const Summand> sum);

 private:
  class Search;
  Search& search_for(std::span<const Summand> sum);
  Start start_by_search(Search& search, std::span<const Summand> sum, Player first);
  Start start_by_turns(Search& search, std::span<const Summand> sum, Player first);

  Budget& budget_;
  std::atomic<std::uint64_t>& nodes_;
  Reduction reduction_;
  std::uint64_t learns_after_;
  Trail unread_;
  Trail* trail_ = &unread_;
  std::vector<Ruleset> rulesets_;  // The searches point into these.
  std::unique_ptr<Search> plain_;
  std::unique_ptr<Search> reducing_;
  std::map<std::string, std::unique_ptr<QuotientPlay>> quotients_;  // By the heap game's name.
};

}  // namespace sente::internal
