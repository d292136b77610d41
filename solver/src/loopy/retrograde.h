// Who wins a loopy game, by retrograde analysis.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>

#include "sente/solver.h"

namespace sente::internal {

// Throws InputError: the ruleset is loopy, so it `lacks` something.
[[noreturn]] void refuse_loopy(const Ruleset& ruleset, const std::string& lacks);

// A winning move is one that wins soonest, so playing such moves ends the game.
Start retrograde_start(const Position& position, Player first, Budget& budget,
                       std::atomic<std::uint64_t>& nodes);

}  // namespace sente::internal
