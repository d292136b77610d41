#include "cli/dispatch.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/command_line.h"
#include "cli/flags.h"
#include "io/console.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

const Flag* find_flag(const std::vector<Flag>& flags, const std::string& name) {
  const auto found = std::ranges::find(flags, name, &Flag::name);
  return found == flags.end() ? nullptr : &*found;
}

[[noreturn]] void refuse_flag(const std::string& word, const std::vector<Flag>& known,
                              const std::vector<Command>& commands) {
  const std::string name = word.substr(0, word.find('='));
  std::vector<std::string> owners;
  for (const Command& command : commands) {
    if (find_flag(command.flags, name) != nullptr) owners.push_back("'sente " + command.name + "'");
  }
  if (!owners.empty()) {
    throw InputError(name + " goes only with " + absl::StrJoin(owners, ", "));
  }
  std::vector<std::string> names{"help", "version"};
  for (const Flag& flag : known) names.push_back(flag.name.substr(2));
  // The dashes stay out of the comparison, or any short name would seem near any other.
  std::string nearest = internal::did_you_mean(name.substr(name.find_first_not_of('-')), names);
  if (!nearest.empty()) nearest.insert(nearest.find('\'') + 1, "--");
  throw InputError("unknown flag " + internal::quoted(name) + nearest + "; --help lists the flags");
}

// Values such as -1/2, -^ and -v begin with a dash too. So a flag has a letter after its dashes,
// and where an expression may stand it needs two dashes.
void refuse_unknown_flags(const std::vector<std::string>& operands, bool in_expression,
                          const std::vector<Flag>& known, const std::vector<Command>& commands) {
  for (const std::string& word : operands) {
    const std::size_t dashes = word.find_first_not_of('-');
    if (dashes != std::string::npos && dashes >= (in_expression ? 2 : 1) &&
        absl::ascii_isalpha(word[dashes])) {
      refuse_flag(word, known, commands);
    }
    in_expression = in_expression || absl::AsciiStrToLower(word) == "value";
  }
}

}  // namespace

ExitCode dispatch(std::vector<std::string> words) {
  // What follows "--" is never a flag.
  const auto mark = std::ranges::find(words, "--");
  const std::vector<std::string> literal(mark == words.end() ? mark : mark + 1, words.end());
  words.erase(mark, words.end());

  const std::vector<Command> commands = all_commands();
  auto [command, arguments, reply, wants_reply] = read_command_line(std::move(words), commands);
  if (wants_reply) {
    Console().print(reply);
    return ExitCode::kAnswered;
  }
  std::vector<Flag> flags = common_flags();
  if (command == nullptr) {
    refuse_unknown_flags(arguments.operands, false, flags, commands);
    throw InputError("a command is needed\n\n" + reply.substr(0, reply.size() - 1));
  }
  flags.insert(flags.end(), command->flags.begin(), command->flags.end());
  refuse_unknown_flags(arguments.operands, command->takes_expression, flags, commands);
  arguments.operands.insert(arguments.operands.end(), literal.begin(), literal.end());
  arguments.options = read_options(arguments);
  return command->run(arguments);
}

}  // namespace sente::app
