// What can be told of a calculator line without evaluating it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/calculator.h"

namespace sente::internal {

// Those of `variables` that the line mentions. Throws InputError if it has no statement or cannot
// be read, and for an unknown name or function or a wrong number of arguments.
std::vector<std::string> check_line(GameStore& store, std::string_view line,
                                    std::span<const std::string> variables,
                                    const PositionValues& positions);

}  // namespace sente::internal
