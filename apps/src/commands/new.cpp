#include <absl/strings/str_replace.h>

#include <array>

#include "cli/command.h"
#include "io/console.h"
#include "io/json.h"
#include "io/new_file.h"
#include "query/session.h"
#include "sente/catalogue.h"
#include "sente/internal/plugin_loader.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

struct Template {
  std::string_view name;
  std::string_view example;
  std::string_view text;  // A file of apps/templates, whose ruleset is named mygame.
};

constexpr std::array kTemplates{
    Template{
        "grid",
        "4x4",
#include "templates/grid.inc"
    },
    Template{
        "stones",
        "'x..|...|..o'",
#include "templates/stones.inc"
    },
    Template{
        "strip",
        ".xo.x",
#include "templates/strip.inc"
    },
    Template{
        "graph",
        "petersen",
#include "templates/graph.inc"
    },
    Template{
        "heaps",
        "10",
#include "templates/heaps.inc"
    },
};

std::string read_name(const std::vector<std::string>& operands) {
  if (operands.size() != 1) {
    throw InputError(
        "new takes one name, as in 'sente new mygame' or 'sente new mygame --kit heaps'");
  }
  std::string name = operands[0];
  if (name.ends_with(".cpp")) name.resize(name.size() - 4);
  std::string fault = internal::fault_in_ruleset_name(name);
  if (const Catalogue built_in = Catalogue::built_in(); fault.empty() && built_in.contains(name)) {
    fault = internal::quoted(built_in.info(name).name) + " is built in";
  }
  if (!fault.empty()) {
    throw InputError("a new ruleset cannot be named " + internal::quoted(name) + ": " + fault);
  }
  return name;
}

ExitCode run_new(const Arguments& arguments) {
  refuse_if_launched();
  const std::string name = read_name(arguments.operands);
  const Template& chosen = choose_row("kit", arguments.value("--kit").value_or("grid"), kTemplates);
  const std::string file = name + ".cpp";
  create_file(file, absl::StrReplaceAll(std::string(chosen.text), {{"mygame", name}}));
  const std::string game = " --plugin " + file + " " + name;
  Console().print(arguments.options.json
                      ? json_line(Json{{"file", file}, {"ruleset", name}})
                      : "Wrote " + file + ". Put your rules in it, and then:\n  sente check" +
                            game + "\n  sente solve" + game + " " + std::string(chosen.example) +
                            "\n");
  return ExitCode::kAnswered;
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .operands = "NAME",
          .summary = "Start a game of your own: write a working plugin, NAME.cpp",
          .flags = {{"--kit", "NAME",
                     "What it is played on: grid (default), stones, strip, graph or heaps",
                     names_of(kTemplates)}},
          .run = run_new};
}

}  // namespace sente::app
