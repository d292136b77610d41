#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "manual/manual.h"

namespace sente::app {
namespace {

std::string joined(const std::vector<std::string>& words) { return absl::StrJoin(words, " "); }

// All three shells read this as one word.
std::string shell_quoted(const std::string& text) {
  return "'" + absl::StrReplaceAll(text, {{"'", "'\\''"}}) + "'";
}

bool takes_files(const Command& command) {
  return command.operands.find("FILE") != std::string::npos;
}

std::vector<std::string> operand_words(const Command& command, const Contents& contents) {
  if (command.operands.find("RULESET") == std::string::npos) return command.choices;
  return names_of(contents.rulesets);
}

std::vector<Flag> flags_of(const Command& command, const Contents& contents) {
  std::vector<Flag> flags = command.flags;
  flags.insert(flags.end(), contents.common_flags.begin(), contents.common_flags.end());
  flags.push_back({"--help", "", "Say how to use this command"});
  return flags;
}

// Cases that set `words` or `files` for the value of the flag in $3.
std::string bash_value_cases(const std::vector<Flag>& flags) {
  std::string text = "      case $3 in\n";
  for (const Flag& flag : flags) {
    if (flag.value.empty()) continue;
    text += "        " + flag.name + ") words=" + shell_quoted(joined(flag.choices)) +
            (flag.value == "FILE" ? " files=1" : " files=") + " ;;\n";
  }
  return text + "      esac\n      ;;\n";
}

std::string zsh_specification(const Flag& flag) {
  const std::string action = flag.value == "FILE"   ? "_files"
                             : flag.choices.empty() ? " "
                                                    : "(" + joined(flag.choices) + ")";
  return shell_quoted("*" + flag.name + "[" +
                      absl::StrReplaceAll(flag.help, {{"[", "\\["}, {"]", "\\]"}, {":", "\\:"}}) +
                      "]" + (flag.value.empty() ? "" : ":" + flag.value + ":" + action));
}

std::string fish_line(const std::string& condition, const Flag& flag) {
  const std::string value = flag.value.empty()     ? ""
                            : flag.value == "FILE" ? " -r -F"
                                                   : " -x -a " + shell_quoted(joined(flag.choices));
  return "complete -c sente" + condition + " -l " + flag.name.substr(2) + value + " -d " +
         shell_quoted(flag.help) + "\n";
}

}  // namespace

std::string bash_completions(const Contents& contents) {
  const std::vector<std::string> commands = names_of(contents.commands);
  std::string text =
      "_sente() {\n"
      "  local word command='' words='' flags='' files=''\n"
      "  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
      "    case $word in " +
      absl::StrJoin(commands, " | ") +
      ") command=$word; break ;; esac\n"
      "  done\n"
      "  case $command in\n";
  const auto add_case = [&](const Command& command, const std::vector<std::string>& words) {
    const std::vector<Flag> flags = flags_of(command, contents);
    text += "    " + shell_quoted(command.name) + ")\n      words=" + shell_quoted(joined(words)) +
            (takes_files(command) ? " files=1" : "") +
            "\n      flags=" + shell_quoted(joined(names_of(flags))) + "\n" +
            bash_value_cases(flags);
  };
  add_case({}, commands);
  for (const Command& command : contents.commands)
    add_case(command, operand_words(command, contents));
  return text +
         "  esac\n"
         "  if [[ $2 == -* ]]; then words=$flags files=''; fi\n"
         "  if [[ $files ]]; then compopt -o default 2>/dev/null; fi\n"
         "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n"
         "}\n"
         "complete -F _sente sente\n";
}

std::string zsh_completions(const Contents& contents) {
  std::string text =
      "#compdef sente\nlocal curcontext=$curcontext state line\nlocal -a commands=(\n";
  for (const Command& command : contents.commands) {
    text += "  " + shell_quoted(command.name + ":" + command.summary) + "\n";
  }
  const auto specifications = [&](const Command& command) {
    std::string lines;
    for (const Flag& flag : flags_of(command, contents))
      lines += "    " + zsh_specification(flag) + " \\\n";
    return lines;
  };
  text += ")\n_arguments -C \\\n" + specifications({}) +
          "    '1:command:{_describe command commands}' '*::argument:->arguments' && return\n"
          "[[ $state == arguments ]] && case $words[1] in\n";
  for (const Command& command : contents.commands) {
    const std::string action =
        takes_files(command) ? "_files" : "(" + joined(operand_words(command, contents)) + ")";
    text += "  " + command.name + ") _arguments \\\n" + specifications(command) + "    " +
            shell_quoted("*:argument:" + action) + " ;;\n";
  }
  return text + "esac\n";
}

std::string fish_completions(const Contents& contents) {
  std::string text = "complete -c sente -f\n";
  for (const Flag& flag : flags_of({}, contents)) text += fish_line("", flag);
  const std::string none = "not __fish_seen_subcommand_from " + joined(names_of(contents.commands));
  for (const Command& command : contents.commands) {
    text += "complete -c sente -n " + shell_quoted(none) + " -a " + command.name + " -d " +
            shell_quoted(command.summary) + "\n";
    const std::string within = " -n '__fish_seen_subcommand_from " + command.name + "'";
    text += "complete -c sente" + within + (takes_files(command) ? " -F" : "") + " -a " +
            shell_quoted(joined(operand_words(command, contents))) + "\n";
    for (const Flag& flag : command.flags) text += fish_line(within, flag);
  }
  return text;
}

}  // namespace sente::app
