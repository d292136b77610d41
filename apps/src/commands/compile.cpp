#include <filesystem>

#include "cli/command.h"
#include "io/console.h"
#include "io/json.h"
#include "io/output_file.h"
#include "plugins/plugins.h"
#include "query/session.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

ExitCode run_compile(const Arguments& arguments) {
  refuse_if_launched();
  if (arguments.operands.size() != 1) {
    throw InputError("compile takes one source file, as in 'sente compile mygame.cpp'");
  }
  const std::string& source = arguments.operands[0];
  const std::string output =
      arguments.value("--output")
          .value_or(std::filesystem::path(source).filename().replace_extension(".so"));
  if (!output.ends_with(".so")) {
    throw InputError("--output takes a name that ends in .so, not " + internal::quoted(output));
  }
  OutputFile file(output);
  file.write(compile_plugin(source, arguments.options));
  file.commit();
  Console().print(arguments.options.json ? json_line(Json{{"file", output}})
                                         : "Wrote " + output + "\n");
  return ExitCode::kAnswered;
}

}  // namespace

Command compile_command() {
  return {.name = "compile",
          .operands = "FILE",
          .summary = "Compile a plugin to a shared library, for machines with no compiler",
          .details =
              "--plugin takes the source too, and keeps what it compiles. A library fits only the\n"
              "version of sente that compiled it. The plugin gets its first check too.\n",
          .flags = {{"--output", "FILE", "Default: the source's name with .so, in this folder"}},
          .run = run_compile};
}

}  // namespace sente::app
