// Each thing that a ruleset can declare, as a test of one position.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sente/game.h"
#include "sente/internal/oracle/naive_engine.h"

namespace sente::internal {

struct Trial {
  GameStore& games;
  const Ruleset& ruleset;
  const AnyRules& rules;
  NaiveEngine& naive;
  const Bytes& position;
};

// Nothing if the claim does not apply, an empty text if it holds, and otherwise what is wrong.
using Finding = std::optional<std::string>;

inline constexpr std::string_view kPlayEnds = "play ends";
inline constexpr std::string_view kReading = "print then read";
// How the finding of kReading starts if `read` refuses the text.
inline constexpr std::string_view kUnreadable = "what print gives cannot be read: ";

struct Claim {
  std::string_view name;
  Finding (*test)(const Trial&);
  bool is_slow = false;  // Then it is tested only at the start of a game.
};

// In the order in which to test them. They may throw NaiveGames::OutOfSteps.
std::span<const Claim> claims_of(const AnyRules& rules);

}  // namespace sente::internal
