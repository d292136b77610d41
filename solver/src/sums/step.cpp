#include "sente/internal/sums/step.h"

#include <set>

#include "sente/notation.h"
#include "sente/order.h"

namespace sente::internal {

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
        add(to_string(*value) + "->" + to_string(option), std::vector{option});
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
