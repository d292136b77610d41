#include "fuzz/properties.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "sente/catalogue.h"
#include "sente/error.h"
#include "sente/notation.h"

namespace sente::test {
namespace {

void require(bool holds, const std::string& printed) {
  if (!holds) throw std::logic_error("this does not read back as it was: " + printed);
}

bool check_ruleset(const Ruleset& ruleset, std::string_view text) {
  std::vector<Position> positions;
  try {
    positions = ruleset.read(text);
  } catch (const InputError&) {
    return false;
  } catch (const LimitError&) {
    return false;
  }
  require(!positions.empty(), "nothing");
  for (const Position& position : positions) {
    const std::string printed = position.to_string();
    const std::vector<Position> again = ruleset.read(printed);
    require(printed.find('\n') == std::string::npos && again.size() == 1 &&
                again[0].to_string() == printed && again[0].draw() == position.draw(),
            printed);
  }
  return true;
}

}  // namespace

bool check_position(std::string_view text) {
  static const Catalogue catalogue = Catalogue::built_in();
  bool accepted = false;
  for (const RulesetInfo& info : catalogue.list()) {
    accepted |= check_ruleset(catalogue.find(info.example_name()), text);
  }
  return accepted;
}

bool check_expression(std::string_view text) {
  // A short expression can ask for any amount of work.
  GameStore store(64 << 20);
  store.budget().start(0.25);
  try {
    std::optional<Game> game;
    try {
      game = parse_game(store, text);
    } catch (const InputError&) {
      return false;
    }
    for (const Notation notation : {Notation::kStandard, Notation::kShared, Notation::kBraces}) {
      const auto [printed, shortened] = to_short_string(*game, 10'000, notation);
      if (!shortened) require(parse_game(store, printed) == *game, printed);
    }
    to_short_string(*game, 10'000, Notation::kLatex);
    return true;
  } catch (const LimitError&) {
    return false;
  }
}

}  // namespace sente::test
