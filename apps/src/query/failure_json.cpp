#include "query/failure_json.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "query/respond.h"

namespace sente::app {
namespace {

bool promises_object(std::span<char* const> words) {
  const std::vector<std::string> commands = names_of(all_commands());
  std::string command;
  bool json = false;
  for (const std::string word : words) {
    if (word == "--") break;
    json = json || word == "--json";
    const std::string name = absl::AsciiStrToLower(word);
    if (command.empty() && std::ranges::count(commands, name) > 0) command = name;
  }
  return json && (command == "solve" || command == "outcome");
}

}  // namespace

void print_failure_if_json(std::span<char* const> words, const std::exception& failure) noexcept {
  try {
    if (Console::has_printed() || !promises_object(words)) return;
    Json fields;
    add_failure(fields, failure);
    Console().print(with_warnings(std::move(fields)));
  } catch (const std::exception&) {
    return;  // Stdout or the memory has failed too. The first failure still goes to stderr.
  }
}

}  // namespace sente::app
