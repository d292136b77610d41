#include "cli/flags.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cli/numbers.h"
#include "sente/internal/machine.h"
#include "sente/internal/memory_limit.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

template <class T>
struct Named {
  std::string_view name;
  T value;
};

constexpr std::array<Named<Notation>, 4> kNotations{{{"standard", Notation::kStandard},
                                                     {"shared", Notation::kShared},
                                                     {"braces", Notation::kBraces},
                                                     {"latex", Notation::kLatex}}};
constexpr std::array<Named<Method>, 2> kMethods{
    {{"lazy", Method::kLazy}, {"exhaustive", Method::kExhaustive}}};

[[noreturn]] void refuse(const std::string& wanted, const std::string& text) {
  throw InputError(wanted + ", not " + internal::quoted(text));
}

std::optional<double> positive_number(const std::string& text) {
  double number = 0;
  if (absl::SimpleAtod(text, &number) && std::isfinite(number) && number > 0) return number;
  return std::nullopt;
}

std::size_t read_memory(const std::string& text) {
  std::string digits = absl::AsciiStrToUpper(text);
  if (digits.ends_with('B')) digits.resize(digits.size() - (digits.ends_with("IB") ? 2 : 1));
  int shift = 0;
  for (int i = 0; i < 4 && shift == 0; ++i) {
    if (digits.ends_with("KMGT"[i])) shift = 10 * (i + 1);
  }
  if (shift != 0) digits.pop_back();
  const auto count = positive_number(digits);
  if (!count) refuse("--memory takes a size such as 500M or 4G", text);
  constexpr double kBeyondAnyMachine = 0x1p62;
  return internal::memory_that_fits(
      static_cast<std::size_t>(std::min(std::ldexp(*count, shift), kBeyondAnyMachine)));
}

}  // namespace

std::vector<Flag> common_flags() {
  return {
      {"--json", "", "Print one JSON object on one line"},
      {"--notation", "NAME", "Write values as standard, shared, braces or latex",
       names_of(kNotations)},
      {"--threads", "N", "Use N threads (default: the cores we may use)"},
      {"--memory", "SIZE", "Such as 500M or 4G (default: half of what we may use)"},
      {"--time-limit", "SECONDS", "Give up after this long"},
      {"--method", "NAME", "Find values by the lazy (default) or exhaustive method",
       names_of(kMethods)},
      {"--plugin", "FILE", "Load the rulesets of a .cpp or .so file; may be repeated"},
      {"--no-check", "", "Use a plugin without its first check, or although it failed"},
      {"--progress", "SECONDS", "Write a line of progress this often, as for a log"},
      {"--quiet", "", "Show no progress"},
  };
}

Notation read_notation(std::string_view name) {
  return choose_row("notation", name, kNotations).value;
}

Options read_options(const Arguments& arguments) {
  Options options;
  options.json = arguments.has("--json");
  options.quiet = arguments.has("--quiet");
  options.progress_every = read_seconds(arguments, "--progress");
  options.plugins = arguments.values("--plugin");
  options.check_plugins = !arguments.has("--no-check");
  options.solver.threads =
      static_cast<int>(read_count(arguments, "--threads", 1, Solver::kMaxThreads).value_or(0));
  if (const auto text = arguments.value("--memory")) options.memory = read_memory(*text);
  options.time_limit = read_seconds(arguments, "--time-limit");
  if (const auto text = arguments.value("--notation")) {
    options.notation = read_notation(*text);
  }
  if (const auto text = arguments.value("--method")) {
    options.solver.method = choose_row("method", *text, kMethods).value;
  }
  const int threads = options.solver.threads;
  internal::hold_process_to(options.memory, threads != 0 ? threads : internal::usable_cores());
  return options;
}

std::size_t choose(std::string_view kind, std::string_view word,
                   const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, absl::AsciiStrToLower(std::string(word)));
  if (found != choices.end()) return found - choices.begin();
  throw InputError("unknown " + std::string(kind) + " " + internal::quoted(word) +
                   internal::did_you_mean(word, choices) + "; the choices are " +
                   absl::StrJoin(choices, ", "));
}

}  // namespace sente::app
