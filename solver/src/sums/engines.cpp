#include "sums/engines.h"

#include <algorithm>
#include <functional>

#include "loopy/retrograde.h"
#include "sente/internal/game_access.h"

namespace sente::internal {

const Engines::Entry& Engines::entry(const Ruleset& ruleset) {
  const std::lock_guard lock(mutex_);
  const AnyRules& rules = RulesetAccess::rules(ruleset);
  auto found = entries_.find(&rules);
  if (found == entries_.end()) {
    Arithmetic& arithmetic = GameAccess::arithmetic(games_);
    Entry added{ruleset, rules.partizan_engine(arithmetic, settings_),
                rules.impartial_engine(arithmetic, settings_)};
    found = entries_.emplace(&rules, std::move(added)).first;
  }
  return found->second;
}

std::map<std::string, SavedEngine> Engines::to_save() {
  const std::lock_guard lock(mutex_);
  std::map<std::string, SavedEngine> saved;
  std::vector<std::string> ambiguous;
  for (const auto& [rules, engines] : entries_) {
    SavedEngine engine = engines.partizan    ? engines.partizan->to_save()
                         : engines.impartial ? engines.impartial->to_save()
                                             : SavedEngine();
    engine.rules = rules;
    if (!saved.emplace(rules->name(), std::move(engine)).second) ambiguous.push_back(rules->name());
  }
  for (const std::string& name : ambiguous) saved.erase(name);
  return saved;
}

std::vector<Component> Engines::components(std::span<const Summand> sum) {
  std::vector<Component> components;
  for (std::size_t summand = 0; summand < sum.size(); ++summand) {
    if (const Game* plain = std::get_if<Game>(&sum[summand])) {
      GameAccess::value_in(games_, *plain);
      components.push_back({summand, *plain, nullptr, {}, 0, nullptr, nullptr});
      continue;
    }
    const auto& position = std::get<Position>(sum[summand]);
    if (position.ruleset().is_loopy())
      refuse_loopy(position.ruleset(), "has no value among the short games");
    const Entry& engines = entry(position.ruleset());
    const AnyRules& rules = RulesetAccess::rules(engines.ruleset);
    for (Bytes& part : rules.split(RulesetAccess::bytes(position))) {
      const int complexity =
          engines.partizan ? rules.complexity(part) : engines.impartial->search_size(part);
      components.push_back({summand, std::nullopt, &rules, std::move(part), complexity,
                            engines.partizan.get(), engines.impartial.get()});
    }
  }
  return components;
}

Game Engines::value(Worker& worker, const Component& component) const {
  return component.plain ? *component.plain : value(worker, component, {component.position});
}

Game Engines::value(Worker& worker, const Component& component, const Option& option) const {
  Game sum = games_.zero();
  for (const Bytes& position : option) {
    sum = sum + (component.impartial != nullptr
                     ? games_.nimber(component.impartial->nimber(worker, position))
                     : GameAccess::game(games_, component.partizan->value(worker, position)));
  }
  return sum;
}

bool Engines::wins(Worker& worker, const Component& component, const Option& option, Game rest,
                   Player mover) const {
  return component.partizan->wins(worker, option, GameAccess::value_in(games_, rest), mover);
}

std::vector<RankedOption> Engines::ranked_options(Worker& worker, const Component& component,
                                                  Player player, bool repeatable) {
  auto options = component.partizan->ranked_options(worker, component.position, player, repeatable);
  std::ranges::stable_sort(options, std::greater(), &RankedOption::promise);
  return options;
}

}  // namespace sente::internal
