#pragma once

#include <string>

#include "cli/command.h"
#include "sente/budget.h"
#include "sente/catalogue.h"
#include "sente/internal/plugin_loader.h"

namespace sente::app {

// Adds those of --plugin, then those in the folders of SENTE_PLUGIN_PATH.
void load_plugins(Catalogue& catalogue, const Options& options, const Budget& budget);

void load_plugin_path(internal::PluginLoader& loader, bool quiet);

// The bytes of the source file's shared library.
std::string compile_plugin(const std::string& source, const Options& options);

}  // namespace sente::app
