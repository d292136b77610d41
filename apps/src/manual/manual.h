// The man page and the shells' completions, made from the table of commands.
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

std::string man_page(const Contents& contents);
std::string bash_completions(const Contents& contents);
std::string zsh_completions(const Contents& contents);
std::string fish_completions(const Contents& contents);

}  // namespace sente::app
