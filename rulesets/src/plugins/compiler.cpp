#include "plugins/compiler.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "kits/scanner.h"
#include "plugins/compiler_errors.h"
#include "plugins/toolchain.h"
#include "sente/error.h"

namespace sente::internal {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  return absl::StrSplit(text, absl::ByAnyChar(" \t\n"), absl::SkipEmpty());
}

std::string compiler_program() {
  const std::string chosen = environment_variable("SENTE_CXX");
  if (chosen.empty()) return access(SENTE_BUILD_CXX, X_OK) == 0 ? SENTE_BUILD_CXX : "c++";
  // It will run in another folder.
  return chosen.find('/') == std::string::npos ? chosen : fs::absolute(chosen).string();
}

// Found from the program or the Python module, so that an installation or a build may be moved.
fs::path headers_folder() {
  std::error_code ignored;
  Dl_info symbol{};
  link_map* object = nullptr;
  dladdr1(reinterpret_cast<void*>(&headers_folder), &symbol, reinterpret_cast<void**>(&object),
          RTLD_DL_LINKMAP);
  const bool is_module = object != nullptr && object->l_name[0] != '\0';
  const fs::path bin =
      fs::canonical(is_module ? object->l_name : "/proc/self/exe", ignored).parent_path();
  using Routes = std::array<const char*, 2>;
  for (const char* route : is_module ? Routes{"include", "../../include"}
                                     : Routes{SENTE_HEADERS_FROM_PROGRAM, "../include"}) {
    fs::path folder = (bin / route).lexically_normal();
    if (folder.is_absolute() && fs::exists(folder / "sente/plugin.h", ignored)) return folder;
  }
  throw Error("cannot compile a plugin, as sente's headers are not in " +
              named((bin / SENTE_HEADERS_FROM_PROGRAM).lexically_normal()));
}

// Gives the wait status.
int run(std::vector<std::string> command, const fs::path& folder, const fs::path& input,
        const fs::path& output, const Budget& budget) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  // In a group of its own, so that its passes can be stopped with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t child = 0;
  const int refusal = posix_spawnp(&child, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (refusal != 0) {
    throw Error("cannot run the compiler " + named(command[0]) + ": " + std::strerror(refusal) +
                "; install g++, or name a C++20 compiler in SENTE_CXX");
  }

  int status = 0;
  try {
    for (; waitpid(child, &status, WNOHANG) == 0; usleep(10'000)) budget.check();
  } catch (const Error&) {
    kill(-child, SIGTERM);
    waitpid(child, &status, 0);
    throw;
  }
  return status;
}

// The files after the target in a rule for make.
std::vector<std::string> prerequisites(std::string_view rule) {
  std::vector<std::string> names(1);
  for (std::size_t i = rule.find(':') + 1; i < rule.size(); ++i) {
    const std::string_view pair = rule.substr(i, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      names.back() += rule[++i];
    } else if (rule[i] == ' ' || rule[i] == '\n') {
      names.emplace_back();
    } else if (pair != "\\\n") {
      names.back() += rule[i];
    }
  }
  std::erase_if(names, [](const std::string& name) {
    return name.empty() || name == "-" || name == "<stdin>";
  });
  return names;
}

}  // namespace

Compiler::Compiler() : command_{compiler_program(), "-std=c++20"} {
  const auto add = [&](const std::string& flags) {
    for (std::string& flag : words_of(flags)) command_.push_back(std::move(flag));
  };
  add(SENTE_BUILD_FLAGS);
  // Hidden symbols are called directly, as a built-in's are, and cannot clash with another's.
  add("-shared -fPIC -fvisibility=hidden -fno-plt -pipe");
  add("-Werror=return-type -fmax-errors=3 -ftemplate-backtrace-limit=0");
#if defined(__x86_64__)
  if (__builtin_cpu_supports("popcnt")) add("-mpopcnt");
#endif
  add(environment_variable("SENTE_CXXFLAGS"));
}

std::vector<fs::path> Compiler::compile(const Source& source, const fs::path& library,
                                        const Budget& budget) const {
  const fs::path input = library.parent_path() / "input";
  const fs::path output = library.parent_path() / "output";
  const fs::path rule = library.parent_path() / "rule";
  // The compiler reads a copy, so the library is that of `text` even if the file is saved again
  // meanwhile. It runs in the source's folder, where it finds the headers and the lines to quote.
  Scanner text(source.text);
  // The compiler skips a byte order mark only at the very start, where our own line goes. To the
  // scanner it is a space.
  text.skip_spaces();
  write_bytes(input, "#line 1 \"" + absl::CEscape(source.path.filename().string()) + "\"\n" +
                         std::string(text.rest()));

  const fs::path headers = headers_folder();
  std::vector<std::string> command{command_.front(), "-I", headers, "-xc++", "-", "-xnone"};
  command.insert(command.end(), command_.begin() + 1, command_.end());
  command.insert(command.end(), {"-MMD", "-MT", "plugin", "-MF", rule, "-o", library});
  const int status = run(command, source.folder(), input, output, budget);
  const std::string all_said = read_bytes(output).value_or("");
  const std::string said = environment_variable("SENTE_CXX_VERBOSE").empty()
                               ? summary_of_errors(all_said, headers)
                               : "\n" + all_said;
  const std::optional<std::string> included = read_bytes(rule);
  if (WIFSIGNALED(status)) {
    throw Error("the compiler was stopped (" + std::string(strsignal(WTERMSIG(status))) + ") on " +
                named(source.path) + said);
  }
  if (status != 0 || !included || !fs::exists(library)) {
    throw Error("plugin " + named(source.path) + " does not compile:" + said);
  }
  for (const fs::path& scratch : {input, output, rule}) fs::remove(scratch);

  std::vector<fs::path> own;
  for (const std::string& name : prerequisites(*included)) {
    if (!name.starts_with((headers / "sente/").native())) own.emplace_back(name);
  }
  return own;
}

}  // namespace sente::internal
