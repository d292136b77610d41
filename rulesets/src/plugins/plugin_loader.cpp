#include "sente/internal/plugin_loader.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>

#include "plugins/cache.h"
#include "plugins/library.h"
#include "plugins/vetting.h"
#include "sente/error.h"
#include "sente/internal/rules/foreign_exceptions.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

bool is_library(const fs::path& path) { return path.extension() == ".so"; }

bool is_source(const fs::path& path) {
  return path.extension() == ".cpp" || path.extension() == ".cc" || path.extension() == ".cxx";
}

[[noreturn]] void refuse_to_read(const fs::path& path, const std::string& cause) {
  throw Error("cannot read plugin " + named(path) + ": " + cause);
}

void check_is_file(const fs::path& path) {
  std::error_code failure;
  const fs::file_status status = fs::status(path, failure);
  if (failure) {
    std::error_code ignored;
    const fs::path source = path.string() + ".cpp";
    refuse_to_read(
        path, failure.message() +
                  (fs::exists(source, ignored) ? " (did you mean " + named(source) + "?)" : ""));
  }
  if (fs::is_directory(status))
    refuse_to_read(path, "it is a folder; list it in SENTE_PLUGIN_PATH");
  if (!fs::is_regular_file(status)) refuse_to_read(path, "it is not a regular file");
}

Source read_source(const fs::path& path) {
  std::optional<std::string> text = read_bytes(path);
  if (!text) refuse_to_read(path, std::strerror(errno));
  if (text->starts_with("\xff\xfe") || text->starts_with("\xfe\xff")) {
    refuse_to_read(path, "it is in UTF-16, which compilers do not read; save it as UTF-8");
  }
  return {path, *std::move(text)};
}

std::shared_ptr<Vetting> vetting_of(const Build& build, const Source& source, bool checks) {
  return std::make_shared<Vetting>(source.path, build.verdicts(),
                                   HookSpelling(build.headers_text(source) + source.text), checks);
}

// The catalogue of the plugin's own rulesets.
std::shared_ptr<const Catalogue> rulesets_of(const std::string& file, const std::string& library) {
  const std::string plugin = "plugin " + named(file);
  AddRulesets add_rulesets = nullptr;
  try {
    add_rulesets = open_library(library);
  } catch (const Error& error) {
    throw Error(plugin + " " + error.what());
  }
  auto own = std::make_shared<Catalogue>();
  try {
    const WarningScope later(nullptr);  // Vetting warns when a ruleset is used.
    add_rulesets(*own);
  } catch (...) {
    throw Error(plugin + " failed to add its rulesets: " + describe_current_exception());
  }
  return own;
}

// Stored results go by the ruleset's name, so a wrong name would give wrong values.
Catalogue::Factory checked_factory(const std::shared_ptr<const Catalogue>& own,
                                   const std::string& name, const std::string& file,
                                   const std::shared_ptr<Vetting>& vetting) {
  return [=](std::string_view parameters) {
    const std::string asked = name + (parameters.empty() ? "" : ":") + std::string(parameters);
    Ruleset ruleset = blaming("ruleset " + name, [&] {
      const WarningScope later(nullptr);
      return own->find(asked);
    });
    const std::string& given = ruleset.name();
    if (!given.starts_with(name + ":") && given != asked) {
      throw Error("plugin " + named(file) + " gives make_ruleset the name " +
                  internal::quoted(given) + " for " + internal::quoted(asked) +
                  "; that must be the ruleset's own name, with its parameters");
    }
    vetting->admit(ruleset, own->info(name).example);
    return ruleset;
  };
}

}  // namespace

std::string fault_in_ruleset_name(std::string_view name) {
  const auto allowed = [](unsigned char letter) {
    return absl::ascii_isalnum(letter) || letter == '-' || letter == '_';
  };
  if (name.empty() || !absl::ascii_isalpha(name.front()) || !std::ranges::all_of(name, allowed)) {
    return "a name is a letter from a to z, then such letters, digits, '-' and '_'";
  }
  if (absl::AsciiStrToLower(std::string(name)) == "value")
    return "that word begins a value in a sum";
  return "";
}

void PluginLoader::load(const std::string& file) {
  check_is_file(file);
  if (!is_library(file) && !is_source(file)) {
    refuse_to_read(file, "a plugin's name ends in .cpp for source, or .so for a shared library");
  }
  const std::string identity = fs::canonical(file);
  if (std::ranges::find(loaded_, identity) != loaded_.end()) return;
  if (is_library(file)) {
    const std::string version = digest(read_bytes(file).value_or(""));
    add(file, file, version,
        std::make_shared<Vetting>(file, verdicts_of_library(version), std::nullopt, checks_));
  } else {
    const Source source = read_source(file);
    const Build build(source, budget_, [&] { compiling_(file); });
    add(file, build.library(), build.version(), vetting_of(build, source, checks_));
  }
  loaded_.push_back(identity);
}

void PluginLoader::load_folder(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code failure;
  for (fs::directory_iterator at(folder, failure), end; at != end; at.increment(failure)) {
    const fs::path& path = at->path();
    // Editors keep their lock files and backups hidden.
    if (path.filename().native().starts_with('.')) continue;
    if (is_library(path) || is_source(path)) files.push_back(path);
  }
  if (failure) throw Error("cannot read plugins from " + named(folder) + ": " + failure.message());
  std::ranges::sort(files);
  for (const std::string& file : files) load(file);
}

std::string PluginLoader::compile(const std::string& source) const {
  check_is_file(source);
  if (!is_source(source)) refuse_to_read(source, "the name of a plugin's source ends in .cpp");
  const Source written = read_source(source);
  const Build build(written, budget_, [&] { compiling_(source); });
  const auto vetting = vetting_of(build, written, checks_);
  if (vetting->checks()) {
    std::shared_ptr<const Catalogue> own;
    try {
      own = rulesets_of(source, build.library());
    } catch (const Error&) {  // Whoever loads the library is told.
      own = std::make_shared<Catalogue>();
    }
    vetting->check_examples(*own, budget_);
    vetting->admit_examples(*own);
  }
  std::optional<std::string> bytes = read_bytes(build.library());
  if (!bytes) refuse_to_read(build.library(), std::strerror(errno));
  return *std::move(bytes);
}

void PluginLoader::add(const std::string& file, const std::string& library,
                       const std::string& version, const std::shared_ptr<Vetting>& vetting) {
  const std::string plugin = "plugin " + named(file);
  const std::shared_ptr<const Catalogue> own = rulesets_of(file, library);
  vetting->check_examples(*own, budget_);
  std::vector<RulesetInfo> infos = own->list();
  if (infos.empty()) throw Error(plugin + " adds no ruleset");
  for (RulesetInfo& info : infos) {
    std::string fault = fault_in_ruleset_name(info.name);
    if (fault.empty() && catalogue_.contains(info.name)) {
      const std::string& taken = catalogue_.info(info.name).name;
      const auto other = file_of_ruleset_.find(taken);
      fault = other == file_of_ruleset_.end()
                  ? internal::quoted(taken) + " is built in"
                  : "plugin " + named(other->second) + " has added " + internal::quoted(taken);
    }
    if (!fault.empty()) {
      throw Error(plugin + " cannot add a ruleset named " + internal::quoted(info.name) + ": " +
                  fault);
    }
    info.version = version;
    catalogue_.add(info, checked_factory(own, info.name, file, vetting));
    file_of_ruleset_[info.name] = file;
  }
}

}  // namespace sente::internal
