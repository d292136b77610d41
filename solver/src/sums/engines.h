#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/impartial/any_impartial_engine.h"
#include "sente/internal/parallel/worker.h"
#include "sente/internal/partizan/any_partizan_engine.h"
#include "sente/internal/rules/engine_settings.h"
#include "sente/solver.h"

namespace sente::internal {

// One independent part of a sum: a plain value, or a position with its ruleset's engine.
struct Component {
  std::size_t summand = 0;
  std::optional<Game> plain;
  const AnyRules* rules = nullptr;
  Bytes position;
  int complexity = 0;  // Of a position that can be searched, and otherwise 0.
  AnyPartizanEngine* partizan = nullptr;
  AnyImpartialEngine* impartial = nullptr;
};

// The engines of every ruleset that has been asked about, with their tables.
class Engines {
 public:
  Engines(GameStore& games, const EngineSettings& settings) : games_(games), settings_(settings) {}

  GameStore& games() const { return games_; }
  const EngineSettings& settings() const { return settings_; }

  // All of this is safe on many threads at once, also for different questions.
  std::vector<Component> components(std::span<const Summand> sum);
  void prepare(const Ruleset& ruleset) { entry(ruleset); }
  // A component with the ruleset's engines, and no position.
  Component engines_of(const Ruleset& ruleset) {
    const Entry& found = entry(ruleset);
    Component component;
    component.rules = &RulesetAccess::rules(found.ruleset);
    component.partizan = found.partizan.get();
    component.impartial = found.impartial.get();
    return component;
  }
  // By the ruleset's name. A name that two rulesets have is left out, as it could be either's.
  std::map<std::string, SavedEngine> to_save();

  Game value(Worker& worker, const Component& component) const;
  Game value(Worker& worker, const Component& component, const Option& option) const;
  // Otherwise its value is the quicker way to any answer.
  bool is_worth_searching(const Component& component) const {
    return settings_.lazy && component.partizan != nullptr &&
           component.complexity > settings_.small;
  }
  // Does `mover`, moving first, win option + rest? For a partizan component.
  bool wins(Worker& worker, const Component& component, const Option& option, Game rest,
            Player mover) const;
  // The most promising first. For a partizan component.
  static std::vector<RankedOption> ranked_options(Worker& worker, const Component& component,
                                                  Player player, bool repeatable);

 private:
  struct Entry {
    Ruleset ruleset;
    std::unique_ptr<AnyPartizanEngine> partizan;
    std::unique_ptr<AnyImpartialEngine> impartial;
  };
  const Entry& entry(const Ruleset& ruleset);

  GameStore& games_;
  EngineSettings settings_;
  std::mutex mutex_;
  // By the rules themselves, since two rulesets may have one name. The entry keeps them alive.
  std::map<const AnyRules*, Entry> entries_;
};

}  // namespace sente::internal
