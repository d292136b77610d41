// What `sente sequence` says of the heaps up to `last`.
#pragma once

#include <cstdint>
#include <string>

#include "io/json.h"
#include "sente/sequence.h"

namespace sente::app {

std::string sequence_for_person(const Sequence& sequence, std::uint64_t last);
Json sequence_for_program(const Ruleset& ruleset, const Sequence& sequence, std::uint64_t last,
                          double seconds);

}  // namespace sente::app
