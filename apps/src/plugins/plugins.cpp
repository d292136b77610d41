#include "plugins/plugins.h"

#include <absl/strings/str_split.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "io/console.h"
#include "io/interrupt.h"
#include "sente/internal/plugin_loader.h"

namespace sente::app {
namespace {

internal::PluginLoader::Notify notice(const Options& options) {
  return [shown = !options.quiet && Console::can_show_status()](const std::string& source) {
    if (shown) std::fprintf(stderr, "sente: compiling %s, once\n", source.c_str());
  };
}

}  // namespace

void load_plugins(Catalogue& catalogue, const Options& options, const Budget& budget) {
  internal::PluginLoader loader(catalogue, budget, notice(options), options.check_plugins);
  for (const std::string& file : options.plugins) loader.load(file);
  load_plugin_path(loader, options.quiet);
}

void load_plugin_path(internal::PluginLoader& loader, bool quiet) {
  const char* path = std::getenv("SENTE_PLUGIN_PATH");
  if (path == nullptr) return;
  // In PATH an empty entry is the current folder, which a stray colon must not bring in here.
  const std::vector<std::string> folders = absl::StrSplit(path, ':', absl::SkipEmpty());
  for (const std::string& folder : folders) {
    if (access(folder.c_str(), F_OK) == 0 || errno != ENOENT) {
      loader.load_folder(folder);
    } else if (!quiet) {
      std::fprintf(stderr, "sente: skipping %s in SENTE_PLUGIN_PATH: there is no such folder\n",
                   folder.c_str());
    }
  }
}

std::string compile_plugin(const std::string& source, const Options& options) {
  Catalogue unused;
  Budget budget(0);
  budget.start(options.time_limit);
  const InterruptHandler handler(budget);
  return internal::PluginLoader(unused, budget, notice(options), options.check_plugins)
      .compile(source);
}

}  // namespace sente::app
