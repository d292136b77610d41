#pragma once

#include <dlfcn.h>

#include <functional>
#include <mutex>
#include <string>

#include "bridge.h"
#include "plugins/plugins.h"
#include "sente/internal/plugin_loader.h"

namespace sente::python {

// The catalogue, with the plugins of SENTE_PLUGIN_PATH and those that have been asked for.
class Library {
 public:
  Library() {
    // Plugins call into this module, whose symbols Python has kept private.
    Dl_info self{};
    if (dladdr(reinterpret_cast<void*>(&store), &self) != 0) {
      dlopen(self.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
    }
    change([&] { app::load_plugin_path(loader_, true); });
  }

  void load(const std::string& file) {
    change([&] { loader_.load(file); });
  }
  Catalogue catalogue() const {
    const std::lock_guard lock(mutex_);
    return catalogue_;
  }

 private:
  void change(const std::function<void()>& work) {
    long_call([&] {
      const std::lock_guard lock(mutex_);
      work();
    });
  }

  mutable std::mutex mutex_;
  Catalogue catalogue_ = Catalogue::built_in();
  Budget budget_{0};
  internal::PluginLoader loader_{catalogue_, budget_, [](const std::string& /*source*/) {}};
};

}  // namespace sente::python
