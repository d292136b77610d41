#include "manual/manual.h"

#include <array>

#include "cli/command.h"
#include "cli/flags.h"
#include "io/console.h"

namespace sente::app {
namespace {

struct Form {
  std::string_view name;
  std::string (*write)(const Contents&);
};

constexpr std::array<Form, 5> kForms{{{"man", man_page},
                                      {"markdown", markdown_reference},
                                      {"bash", bash_completions},
                                      {"zsh", zsh_completions},
                                      {"fish", fish_completions}}};

ExitCode run_manual(const Arguments& arguments) {
  if (arguments.operands.size() != 1)
    throw InputError("manual takes one of man, markdown, bash, zsh and fish");
  const Form& form = choose_row("form", arguments.operands[0], kForms);
  Console().print(form.write({all_commands(), common_flags(), Catalogue::built_in().list()}));
  return ExitCode::kAnswered;
}

}  // namespace

Command manual_command() {
  return {.name = "manual",
          .operands = "man|markdown|bash|zsh|fish",
          .summary = "The man page, the same in Markdown, or a shell's completions",
          .details =
              "Installing puts these in place. Without that:\n"
              "  sente manual man | man -l -\n"
              "  source <(sente manual bash)\n",
          .choices = names_of(kForms),
          .run = run_manual};
}

}  // namespace sente::app
