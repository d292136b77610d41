#include <absl/strings/str_replace.h>

#include "manual/manual.h"

namespace sente::app {
namespace {

std::string markdown_text(const std::string& text) {
  return absl::StrReplaceAll(text, {{"|", "\\|"}, {"*", "\\*"}, {"<", "\\<"}, {"~", "\\~"}});
}

std::string markdown_table(const std::string& heading, const std::vector<Term>& terms) {
  if (terms.empty()) return "";
  std::string text = "\n| " + heading + " | Meaning |\n|---|---|\n";
  for (const Term& term : terms) {
    text += "| `" + absl::StrReplaceAll(term.name, {{"|", "\\|"}}) + "` | " +
            markdown_text(term.meaning) + " |\n";
  }
  return text;
}

std::string markdown_flags(const std::vector<Flag>& flags) {
  std::vector<Term> terms;
  terms.reserve(flags.size());
  for (const Flag& flag : flags) {
    terms.push_back({flag.name + (flag.value.empty() ? "" : " ") + flag.value, flag.help});
  }
  return markdown_table("Flag", terms);
}

}  // namespace

std::string markdown_reference(const Contents& contents) {
  std::string page =
      "# Command reference\n\n"
      "`sente manual markdown` writes this page from the text of `--help`. "
      "[Commands](commands.md) is the guide.\n";
  for (const Command& command : contents.commands) {
    page += "\n## " + command.name + "\n\n`sente " + command.name +
            (command.operands.empty() ? "" : " ") + command.operands + "`\n\n" +
            markdown_text(command.summary) + ".\n";
    if (!command.details.empty()) page += "\n```text\n" + command.details + "```\n";
    page += markdown_flags(command.flags);
  }
  return page + "\n## Flags of every command\n" + markdown_flags(contents.common_flags) +
         "\n## Environment\n" + markdown_table("Variable", environment_variables()) +
         "\n## Exit codes\n" + markdown_table("Exit", exit_codes());
}

}  // namespace sente::app
