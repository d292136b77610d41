#pragma once

#include <string_view>
#include <vector>

#include "sente/catalogue.h"

namespace sente::test {

inline const Catalogue& built_in_games() {
  static const Catalogue catalogue = Catalogue::built_in();
  return catalogue;
}

inline Position position_in(std::string_view ruleset, std::string_view text) {
  return built_in_games().find(ruleset).read(text).at(0);
}

// Each ruleset's example, and the positions of a short game from it.
inline std::vector<Position> sample_positions() {
  std::vector<Position> samples;
  for (const RulesetInfo& info : built_in_games().list()) {
    samples.push_back(position_in(info.example_name(), info.example));
    for (int ply = 0; ply < 4; ++ply) {
      const auto options = samples.back().options(kPlayers[ply % 2]);
      if (!options.empty()) samples.push_back(options[options.size() / 2].leaves.back());
    }
  }
  return samples;
}

}  // namespace sente::test
