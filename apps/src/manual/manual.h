// The man page, the reference and the shells' completions, made from the table of commands.
#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "sente/catalogue.h"

namespace sente::app {

struct Contents {
  std::vector<Command> commands;
  std::vector<Flag> common_flags;
  std::vector<RulesetInfo> rulesets;
};

struct Term {
  std::string name;
  std::string meaning;
};
std::vector<Term> environment_variables();
std::vector<Term> exit_codes();

std::string man_page(const Contents& contents);
// docs/command-reference.md
std::string markdown_reference(const Contents& contents);
std::string bash_completions(const Contents& contents);
std::string zsh_completions(const Contents& contents);
std::string fish_completions(const Contents& contents);

}  // namespace sente::app
