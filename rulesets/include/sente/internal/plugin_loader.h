// Adds plugins (sente/plugin.h) to a catalogue. They call into the running program, which must
// export the libraries' symbols.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sente/budget.h"
#include "sente/catalogue.h"

namespace sente::internal {

class Vetting;

// Every failure is an Error that names the file. A ruleset that has failed its first check is in
// the catalogue, and throws when it is looked up. Warnings about it come then too, through
// sente/warning.h.
class PluginLoader {
 public:
  // Is told of a source file just before the wait for it to be compiled.
  using Notify = std::function<void(const std::string& source)>;

  // Interrupting `budget` stops the compiler and the check. Without `checks`, rulesets get no
  // first check.
  PluginLoader(Catalogue& catalogue, const Budget& budget, Notify compiling, bool checks = true)
      : catalogue_(catalogue), budget_(budget), compiling_(std::move(compiling)), checks_(checks) {}

  // A source file, which is compiled unless it is in the cache, or a shared library. A file that
  // is loaded already is skipped. Plugins are never unloaded.
  void load(const std::string& file);
  // Each plugin directly inside, in order of name.
  void load_folder(const std::string& folder);
  // The bytes of the shared library that `load` would use for this source. Throws if one of its
  // rulesets fails the first check.
  std::string compile(const std::string& source) const;

 private:
  void add(const std::string& file, const std::string& library, const std::string& version,
           const std::shared_ptr<Vetting>& vetting);

  Catalogue& catalogue_;
  const Budget& budget_;
  Notify compiling_;
  bool checks_;
  std::vector<std::string> loaded_;
  std::map<std::string, std::string> file_of_ruleset_;
};

// Why a plugin's ruleset cannot have this name, or nothing if it can.
std::string fault_in_ruleset_name(std::string_view name);

}  // namespace sente::internal
