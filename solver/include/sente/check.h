// Tests what a ruleset declares against the naive engine, on seeded random positions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sente/game.h"
#include "sente/ruleset.h"

namespace sente {

struct CheckOptions {
  std::uint64_t seed = 1;
  // Each is played out at random, and every position on the way is tested.
  int games = 200;
  // Positions grow until the naive engine needs more steps than this.
  std::size_t naive_steps = 100'000;
  // A position to start from. Without a generate hook, every game does.
  std::string example{};
  // Whether what is printed must read back.
  bool tests_reading = true;
};

struct CounterExample {
  std::string claim;
  std::string position;  // None of its options or components fails the same claim.
  std::string fault;
};

struct CheckReport {
  std::uint64_t positions = 0;
  std::vector<std::string> claims;  // Those that applied to some position.
  std::optional<CounterExample> failure;
};

// Throws InputError if it has no way to make a position, and Error if it could test none.
CheckReport check(GameStore& store, const Ruleset& ruleset, const CheckOptions& options = {});

// What the ruleset's author should change, as one sentence without its full stop.
std::string remedy_for(const Ruleset& ruleset, const CounterExample& failure);

}  // namespace sente
