// What a command is. To add one, define NAME_command() in commands/ and list it in commands.cpp.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/failure.h"
#include "sente/notation.h"
#include "sente/solver.h"

namespace sente::app {

// The flags that every command takes.
struct Options {
  bool json = false;
  bool quiet = false;
  std::optional<double> progress_every;  // In seconds.
  SolverOptions solver;
  std::optional<std::size_t> memory;
  std::optional<double> time_limit;
  std::optional<Notation> notation;
  std::vector<std::string> plugins;
  bool check_plugins = true;
};

struct Arguments {
  Options options;
  std::vector<std::string> operands;
  // Those given, by name with its dashes, each with its values in order.
  std::map<std::string, std::vector<std::string>, std::less<>> flags;

  bool has(std::string_view flag) const { return flags.contains(flag); }
  std::vector<std::string> values(std::string_view flag) const {
    return has(flag) ? flags.find(flag)->second : std::vector<std::string>();
  }
  // The last one counts.
  std::optional<std::string> value(std::string_view flag) const {
    return has(flag) ? std::optional(values(flag).back()) : std::nullopt;
  }
};

struct Flag {
  std::string name;   // With its dashes.
  std::string value;  // What the help calls its value; empty if it takes none.
  std::string help;
  std::vector<std::string> choices{};  // The values that a shell offers.
};

struct Command {
  std::string name;
  std::string operands;  // As in a usage line.
  std::string summary;
  std::string details{};               // Lines for its help, each with its newline.
  std::vector<Flag> flags{};           // Beside the common ones.
  std::vector<std::string> choices{};  // The operands that a shell offers, if not rulesets.
  // Whether an operand such as -v is an expression, and not a mistyped flag.
  bool takes_expression = false;
  ExitCode (*run)(const Arguments&) = nullptr;
};

// In the order of the help.
std::vector<Command> all_commands();

// The index of `word` in `choices`, ignoring case. Throws InputError, which calls it a `kind`.
std::size_t choose(std::string_view kind, std::string_view word,
                   const std::vector<std::string>& choices);

template <class Table>
std::vector<std::string> names_of(const Table& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) names.emplace_back(row.name);
  return names;
}

// The same as `choose`, for a table whose rows have a name.
template <class Table>
const auto& choose_row(std::string_view kind, std::string_view word, const Table& table) {
  return table[choose(kind, word, names_of(table))];
}

}  // namespace sente::app
