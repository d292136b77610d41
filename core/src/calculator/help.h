#pragma once

#include <string>
#include <string_view>

#include "calculator/call.h"

namespace sente::internal {

// The overview if `topic` is empty. Throws InputError, with the nearest name, for an unknown one.
std::string help(std::string_view topic, const Workspace& workspace);

}  // namespace sente::internal
