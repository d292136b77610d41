#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "cli/command.h"
#include "cli/numbers.h"
#include "explore/server.h"
#include "io/json.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

constexpr int kExplorerPort = 8765;
constexpr int kSecondsForEachInClass = 30;

// The browser gets a session of its own, so that Ctrl-C does not end it, and none of our output.
void open_browser(std::string address, Console& console) {
  std::string program = "xdg-open";
  const std::array<char*, 3> words{program.data(), address.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const int refusal = posix_spawnp(nullptr, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (refusal == 0) return;
  console.warn("open that address in a browser; xdg-open cannot be run: " +
               std::string(std::strerror(refusal)));
}

ExitCode run_explore(const Arguments& arguments) {
  if (!arguments.operands.empty()) {
    throw InputError("explore takes only flags, so " + internal::quoted(arguments.operands[0]) +
                     " is too many; choose the game in the page");
  }
  const auto port = read_count(arguments, "--port", 0, 65535).value_or(kExplorerPort);
  const std::optional<std::string> host = arguments.value("--host");
  if (host == "") throw InputError("--host needs an address, such as 0.0.0.0");
  Options options = arguments.options;
  // The limit is for each request, so it does not count while plugins are compiled.
  std::optional<double> seconds = std::exchange(options.time_limit, std::nullopt);
  if (host && !seconds) seconds = kSecondsForEachInClass;
  Session session(options);
  const auto announce = [&](const std::string& address) {
    Console& console = session.console();
    console.print(options.json ? json_line(Json{{"address", address}}) : address + "\n");
    if (!options.quiet && console.is_terminal()) console.warn("Ctrl-C stops the explorer");
    if (!arguments.has("--no-open")) open_browser(address, console);
  };
  explore::serve(session, {host, static_cast<int>(port), seconds}, announce);
  return ExitCode::kAnswered;
}

}  // namespace

Command explore_command() {
  return {.name = "explore",
          .operands = "",
          .summary = "Draw, solve and play positions in a browser",
          .details =
              "It prints its address, and serves until Ctrl-C. --time-limit is for each request,\n"
              "and --memory for all together. No request can read a file or load a plugin.\n",
          .flags = {{"--port", "N",
                     "The port, or 0 for any free one (default: " + std::to_string(kExplorerPort) +
                         ")"},
                    {"--no-open", "", "Do not open a browser"},
                    {"--host", "ADDRESS",
                     "For a class: listen there, as on 0.0.0.0, with " +
                         std::to_string(kSecondsForEachInClass) + " s a request"}},
          .run = run_explore};
}

}  // namespace sente::app
