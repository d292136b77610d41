#pragma once

#include "plugins/files.h"
#include "sente/catalogue.h"

namespace sente::internal {

using AddRulesets = void (*)(Catalogue&);

// Loads a plugin's shared library for good. None of its code runs unless its stamp is this
// program's. Throws Error, whose message follows the plugin's name.
AddRulesets open_library(const fs::path& library);

}  // namespace sente::internal
