// The referee's boards as the kits hold them. The rulesets' own readers accept whatever people
// type, and are too slow to call for every position of a proof.
#pragma once

#include <cstdint>
#include <string>

#include "sente/internal/rules/any_rules.h"

namespace sente::app {

enum class BoardKit : std::uint8_t { kGrid, kStones, kStrip };

internal::Bytes board_bytes(BoardKit kit, const std::string& rows);
// In the frame of `like`.
std::string board_rows(BoardKit kit, const internal::Bytes& bytes, std::string like);

}  // namespace sente::app
