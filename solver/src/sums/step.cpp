#include "sente/internal/sums/step.h"

#include <set>

#include "sente/error.h"
#include "sente/notation.h"
#include "sente/order.h"

namespace sente::internal {

std::string name_value_move(Game from, Game to) {
  const auto name_in = [&](Notation notation) {
    const std::string before = to_string(from, notation);
    return before + "->" + to_string(to, notation);
  };
  try {
    return name_in(Notation::kStandard);
  } catch (const LimitError& limit) {
    if (limit.kind() != LimitError::Kind::kTextSize) throw;
    return name_in(Notation::kShared);
  }
}

std::vector<Step> every_step(std::span<const Summand> sum, Player player) {
  std::vector<Step> steps;
  for (std::size_t index = 0; index < sum.size(); ++index) {
    const auto add = [&](std::string name, const auto& parts) {
      std::vector<Summand> leaves(sum.begin(), sum.end());
      const auto place = leaves.erase(leaves.begin() + static_cast<std::ptrdiff_t>(index));
      leaves.insert(place, parts.begin(), parts.end());
      steps.push_back({{std::move(name), index, std::nullopt}, std::move(leaves)});
    };
    if (const Game* value = std::get_if<Game>(&sum[index])) {
      for (const Game option : distinct(value->options(player))) {
        add(name_value_move(*value, option), std::vector{option});
      }
      continue;
    }
    std::set<std::string> seen;
    for (const auto& [name, parts] : std::get<Position>(sum[index]).options(player)) {
      std::string key = name;
      for (const Position& part : parts) key += "\n" + part.to_string();
      if (seen.insert(key).second) add(name, parts);
    }
  }
  return steps;
}

}  // namespace sente::internal
