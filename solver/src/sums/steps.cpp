#include "sums/steps.h"

#include <algorithm>
#include <functional>

#include "sente/internal/game_access.h"
#include "sente/internal/partizan/value_moves.h"
#include "sente/internal/wire.h"
#include "sente/notation.h"

namespace sente::internal {

std::optional<std::vector<Step>> list_steps(const Engines& engines, Worker& worker,
                                            std::span<const Summand> sum,
                                            std::span<const Component> components, Player player,
                                            std::size_t limit) {
  std::vector<std::pair<int, Step>> ranked;
  for (const Component& moved : components) {
    std::vector<Summand> others;
    const auto add = [&](std::vector<Summand>& to, const Component& like, const Bytes& position) {
      to.emplace_back(
          RulesetAccess::position(std::get<Position>(sum[like.summand]).ruleset(), position));
    };
    for (const Component& other : components) {
      if (&other == &moved) continue;
      if (other.plain) {
        others.emplace_back(*other.plain);
      } else {
        add(others, other, other.position);
      }
    }
    const auto step = [&](int promise, std::string name) -> std::vector<Summand>& {
      ranked.emplace_back(promise, Step{{std::move(name), moved.summand, {}, true}, others});
      return ranked.back().second.leaves;
    };

    if (moved.plain) {
      const auto parts = moved.plain->as_number_up_star();
      if (parts && parts->nimber > limit) return std::nullopt;
      const auto mean = [&](Game game) {
        return rough_mean(GameAccess::arithmetic(engines.games()), GameAccess::value(game));
      };
      for (const Game option : moved.plain->options(player)) {
        const int gain = mean(option) - mean(*moved.plain);
        step(player == Player::kLeft ? gain : -gain, name_value_move(*moved.plain, option))
            .emplace_back(option);
      }
      continue;
    }
    auto options = moved.rules->options(moved.position, player, limit);
    if (!options || ranked.size() > limit) return std::nullopt;
    std::vector<RankedOption> in_order;
    if (moved.partizan != nullptr) {
      in_order = Engines::ranked_options(worker, moved, player, false);
    } else {
      for (Option& option : *options) in_order.push_back({std::move(option), 0});
    }
    for (const auto& [option, promise] : in_order) {
      auto& leaves = step(promise, moved.rules->name_move(moved.position, option, player));
      for (const Bytes& part : option) add(leaves, moved, part);
    }
  }
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, Step>::first);
  std::vector<Step> steps;
  for (auto& [promise, step] : ranked) steps.push_back(std::move(step));
  return steps;
}

std::string sum_identity(std::span<const Summand> sum) {
  std::vector<std::string> parts;
  for (const Summand& summand : sum) {
    if (const Game* plain = std::get_if<Game>(&summand)) {
      parts.push_back(WireWriter().text("").text(to_string(*plain, Notation::kShared)).take());
      continue;
    }
    const auto& position = std::get<Position>(summand);
    const AnyRules& rules = RulesetAccess::rules(position.ruleset());
    for (const Bytes& component : rules.split(RulesetAccess::bytes(position))) {
      const Normal<Bytes> normal = rules.normalise(component);
      parts.push_back(
          WireWriter().text(rules.name()).text(normal.position).number(normal.negated).take());
    }
  }
  std::ranges::sort(parts);
  WireWriter all;
  for (const std::string& part : parts) all.text(part);
  return all.take();
}

}  // namespace sente::internal
