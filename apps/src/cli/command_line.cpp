// Commands, flags and help, by CLI11. It is slow to compile, so only this file includes it.
#include "cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/flags.h"
#include "sente/internal/build.h"

namespace sente::app {
namespace {

constexpr const char* kCommonGroup = "Flags of every command";

// Operands are not declared to CLI11, which would take a value such as -^ or -v for a flag. So
// their part of the usage line comes from here.
struct UsageFormatter : CLI::Formatter {
  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return "\nUsage: sente " + usage + " [FLAGS]\n";
  }
  std::string usage;
};

void declare(CLI::App& parser, const std::vector<Flag>& flags, const std::string& group) {
  for (const Flag& flag : flags) {
    CLI::Option* option = flag.value.empty()
                              ? parser.add_flag(flag.name)->disable_flag_override()
                              : parser.add_option(flag.name)->type_name(flag.value)->take_last();
    option->description(flag.help)->group(group);
  }
}

void prepare(CLI::App& parser, const std::string& usage, const std::vector<Flag>& own_flags) {
  const auto formatter = std::make_shared<UsageFormatter>();
  formatter->usage = usage;
  formatter->column_width(27);
  parser.formatter(formatter)->allow_extras()->set_help_flag();
  declare(parser, own_flags, "Flags");
  declare(parser, common_flags(), kCommonGroup);
  parser.set_help_flag("--help", "Show this help")->group(kCommonGroup);
  parser.set_version_flag("--version", "sente " SENTE_VERSION, "Show the version")
      ->group(kCommonGroup);
}

CommandLine parse(CLI::App& parser, const std::vector<std::string>& words) {
  CommandLine line;
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForVersion& version) {
    line = {.arguments = {}, .reply = version.what() + std::string("\n"), .wants_reply = true};
  } catch (const CLI::CallForHelp&) {
    line = {.arguments = {}, .reply = parser.help(), .wants_reply = true};
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what());
  }
  line.arguments.operands = parser.remaining();
  for (const CLI::Option* option : parser.get_options()) {
    if (option->count() > 0) line.arguments.flags[option->get_name()] = option->results();
  }
  return line;
}

// It gets all the words but its name, as its flags may stand before that too.
CommandLine read_for(const Command& command, const std::vector<std::string>& words) {
  CLI::App parser(command.summary + ".");
  prepare(parser, command.name + (command.operands.empty() ? "" : " ") + command.operands,
          command.flags);
  parser.footer(command.details.substr(0, command.details.rfind('\n')));
  CommandLine line = parse(parser, words);
  line.command = &command;
  return line;
}

}  // namespace

CommandLine read_command_line(std::vector<std::string> words,
                              const std::vector<Command>& commands) {
  // As a short flag it would swallow an operand such as -heat(1,1).
  std::ranges::replace(words, "-h", "--help");
  CLI::App program("sente solves combinatorial games exactly.");
  prepare(program, "COMMAND [ARGUMENTS]", {});
  program.require_subcommand(0, 1)->footer(
      "Examples:\n"
      "  sente solve domineering 4x5\n"
      "  sente outcome dawsons-kayles 10+14 --first left\n"
      "  sente table domineering 2x1..10 --format csv\n"
      "\n'sente COMMAND --help' says more.\n"
      "Exit codes: 0 answered, 1 failed, 2 bad usage or input, 3 a limit was reached.");
  std::optional<std::size_t> words_after_name;
  std::vector<std::string> words_before_name;
  const auto add = [&](const std::string& name, const std::string& summary) {
    program.add_subcommand(name, summary)
        ->group("Commands")
        ->ignore_case()
        ->preparse_callback([&](std::size_t count) {
          words_after_name = count;
          words_before_name = program.remaining();
        });
  };
  for (const Command& command : commands) add(command.name, command.summary);
  add("help", "This help, or a command's");

  CommandLine line = parse(program, words);
  for (const std::string& word : words_after_name ? words_before_name : line.arguments.operands) {
    // The first word that is no flag had to be a command, so this throws.
    if (!word.starts_with('-')) choose_row("command", word, commands);
  }
  if (!words_after_name) {
    if (!line.wants_reply) line.reply = program.help();
    return line;
  }
  words.erase(words.end() - static_cast<std::ptrdiff_t>(*words_after_name) - 1);
  const std::string name = program.get_subcommands().front()->get_name();
  if (name != "help") return read_for(choose_row("command", name, commands), words);
  words.emplace_back("--help");
  return read_command_line(std::move(words), commands);
}

}  // namespace sente::app
