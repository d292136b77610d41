#include "table/output.h"

#include <absl/strings/match.h>

#include <array>
#include <utility>

namespace sente::app {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 5> kEndings{{{".csv", "csv"},
                                                                       {".tsv", "tsv"},
                                                                       {".jsonl", "jsonl"},
                                                                       {".md", "markdown"},
                                                                       {".tex", "latex"}}};

}  // namespace

std::vector<Flag> output_flags() {
  return {
      {"--format", "NAME", "text, csv, tsv, jsonl, markdown, latex or spreadsheet", format_names()},
      {"--output", "FILE", "Write to FILE, which is replaced only by a whole table"}};
}

const Format& read_format(const Arguments& arguments) {
  const bool json = arguments.options.json;
  const std::string path = arguments.value("--output").value_or("");
  std::string usual = "text";
  for (const auto& [ending, name] : kEndings) {
    if (absl::EndsWithIgnoreCase(path, ending)) usual = name;
  }
  for (const char* ending : {".json", ".xlsx", ".xls", ".ods", ".html", ".pdf"}) {
    if (json || arguments.has("--format") || !absl::EndsWithIgnoreCase(path, ending)) continue;
    throw InputError(std::string("no format goes with ") + ending +
                     "; end the name in .csv, .tsv, .jsonl, .md, .tex or .txt, or give --format");
  }
  const Format& format = find_format(arguments.value("--format").value_or(json ? "jsonl" : usual));
  if (json && format.name != "jsonl") {
    throw InputError("--json means --format jsonl, so it cannot go with --format " +
                     std::string(format.name));
  }
  return format;
}

Options options_for(const Format& format, Options options) {
  if (format.name == "latex" && !options.notation) options.notation = Notation::kLatex;
  return options;
}

Output::Output(Session& session, const Arguments& arguments) : console_(session.console()) {
  const auto path = arguments.value("--output");
  if (!path || *path == "-") return;
  refuse_to_replace_store(arguments, "--output");
  file_.emplace(*path);
}

}  // namespace sente::app
