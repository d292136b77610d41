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

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "parallel/crew.h"
#include "sente/internal/rules/engine_settings.h"
#include "sente/solver.h"

namespace sente::internal {

class MisereTables;
class QuotientPlay;

// One thread asks it, and the crew does the search.
class MisereEngine {
 public:
  enum class Reduction { kCanonicalForms, kNone };

  // The crew must outlive it.
  MisereEngine(Budget& budget, Crew& crew, const EngineSettings& settings,
               Reduction reduction = Reduction::kCanonicalForms);
  // With one worker of its own.
  MisereEngine(Budget& budget, Reduction reduction, const EngineSettings& settings = {});
  MisereEngine(const MisereEngine&) = delete;
  MisereEngine& operator=(const MisereEngine&) = delete;
  ~MisereEngine();

  Start start(std::span<const Summand> sum, Player first);
  // By search alone. Nothing if that takes more than so many nodes.
  std::optional<bool> wins_within(std::span<const Summand> sum, Player first, std::uint64_t nodes);
  Genus genus(std::span<const Summand> sum);

  // Those that serve a sum of these rulesets.
  std::shared_ptr<MisereTables> tables_for(std::span<const Ruleset> rulesets);

 private:
  struct Shared;
  Shared& shared_for(std::span<const Ruleset> rulesets);
  Shared& shared_for(std::span<const Summand> sum);
  // Gives work(search), or nothing if a worker takes more than about so many nodes.
  template <class Work>
  auto search(Shared& shared, std::span<const Summand> sum, std::uint64_t nodes, Work work);
  Start start_by_turns(Shared& shared, std::span<const Summand> sum, Player first);

  Budget& budget_;
  std::unique_ptr<Crew> own_crew_;
  Crew& crew_;
  EngineSettings settings_;
  Reduction reduction_;
  std::vector<Ruleset> rulesets_;  // The tables point into these.
  std::unique_ptr<Shared> plain_;
  std::unique_ptr<Shared> reducing_;
  std::map<std::string, std::unique_ptr<QuotientPlay>> quotients_;  // By the heap game's name.
};

}  // namespace sente::internal
