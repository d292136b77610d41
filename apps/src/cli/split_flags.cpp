// The only file that includes CLI11, which is slow to compile.
#include "cli/split_flags.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace sente::app {

Arguments split_flags(std::span<const std::string> words, std::span<const Flag> flags) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  for (const Flag& flag : flags) {
    if (flag.value.empty()) {
      parser.add_flag(flag.name)->disable_flag_override();
    } else {
      parser.add_option(flag.name)->type_name(flag.value)->take_last();
    }
  }
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what());
  }

  Arguments arguments;
  arguments.operands = parser.remaining();
  for (const Flag& flag : flags) {
    const auto& values = parser.get_option(flag.name)->results();
    if (!values.empty()) arguments.flags[flag.name] = values;
  }
  return arguments;
}

}  // namespace sente::app
