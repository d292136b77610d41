#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "bench/certificate_cost.h"
#include "bench/peak_memory.h"
#include "bench/suite.h"
#include "cli/command.h"
#include "io/layout.h"
#include "query/answer.h"
#include "query/progress.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

using Asked = BenchCase::Kind;

constexpr std::size_t kAnswerBytes = 20;

struct Measurement {
  std::string answer;
  double seconds;
  std::uint64_t nodes;
  std::uint64_t peak_bytes;
  int threads;

  double rate() const { return static_cast<double>(nodes) / std::max(seconds, 1e-6); }
};

// The command that does the same work.
std::string name_of(const BenchCase& bench) {
  const std::string sum(bench.sum);
  switch (bench.kind) {
    case Asked::kSolve:
      return "solve " + sum;
    case Asked::kSolveExhaustively:
      return "solve " + sum + " --method exhaustive";
    case Asked::kLeftFirst:
      return "outcome " + sum + " --first left";
    default:
      return "outcome " + sum + " --first right";
  }
}

std::vector<BenchCase> chosen_cases(const Arguments& arguments) {
  std::vector<BenchCase> cases;
  for (const BenchCase& bench : bench_suite()) {
    const auto in_name = [&](const std::string& word) {
      return absl::StrContains(name_of(bench), word);
    };
    if ((!bench.is_long || arguments.has("--long")) &&
        std::ranges::all_of(arguments.operands, in_name)) {
      cases.push_back(bench);
    }
  }
  if (cases.empty()) {
    throw InputError("no benchmark matches " +
                     internal::quoted(absl::StrJoin(arguments.operands, " ")) +
                     "; 'sente bench --long --list' lists them");
  }
  return cases;
}

query::Question question_of(const Sum& sum, Asked kind) {
  query::Question question{.sum = sum, .goal = query::Goal::kBestMoves};
  if (kind == Asked::kLeftFirst || kind == Asked::kRightFirst) {
    question.goal = query::Goal::kStarts;
    question.first = kind == Asked::kLeftFirst ? Player::kLeft : Player::kRight;
  }
  return question;
}

std::string answer_text(const query::Question& question, const query::Answer& answer) {
  if (const auto first = question.first) {
    return player_name(answer.starts[*first]->wins ? *first : opponent(*first));
  }
  const auto [text, shortened] = to_short_string(*answer.value, kAnswerBytes);
  return shortened ? text + "..." : text;
}

// From a cold start, in a session of its own.
Measurement measure(const BenchCase& bench, Options options, CertificateCost* cost) {
  options.solver.threads = std::max(options.solver.threads, 1);
  if (bench.kind == Asked::kSolveExhaustively) options.solver.method = Method::kExhaustive;
  restart_peak_memory();
  Session session(options);
  const std::vector<std::string> words = absl::StrSplit(std::string(bench.sum), ' ');
  const Sum sum = read_sum(session, words);
  const Progress progress(session);
  const query::Question question = question_of(sum, bench.kind);
  query::Answer answer;
  internal::complete_answer(session.solver(), question, answer);
  Measurement run{answer_text(question, answer), session.seconds(), session.solver().nodes(),
                  peak_memory_bytes(), session.solver().threads()};
  if (cost != nullptr && referee_knows(sum))
    cost->write(session.solver(), task_of(question, answer));
  return run;
}

// Nothing for a game that the referee does not know.
std::string certificate_row(const BenchCase& bench, const Options& options) {
  CertificateCost cost;
  const Measurement run = measure(bench, options, &cost);
  if (cost.bytes == 0) return "";
  cost.check();
  if (options.json) {
    return json_line(Json{{"case", name_of(bench)},
                          {"seconds", run.seconds},
                          {"write_seconds", cost.write_seconds},
                          {"check_seconds", cost.check_seconds},
                          {"peak_bytes", run.peak_bytes},
                          {"write_peak_bytes", cost.write_peak_bytes},
                          {"check_peak_bytes", cost.check_peak_bytes},
                          {"certificate_bytes", cost.bytes}});
  }
  std::array<char, 100> figures{};
  const auto mib = [](std::uint64_t bytes) { return static_cast<double>(bytes) / (1 << 20); };
  std::snprintf(figures.data(), figures.size(), "%8.3f %8.3f %8.3f %10.1f %9.1f %9.1f %8.2f  ",
                run.seconds, cost.write_seconds, cost.check_seconds, mib(run.peak_bytes),
                mib(cost.write_peak_bytes), mib(cost.check_peak_bytes), mib(cost.bytes));
  return figures.data() + name_of(bench) + "\n";
}

std::string for_person(const std::string& name, const Measurement& run) {
  std::array<char, 80> figures{};
  std::snprintf(figures.data(), figures.size(), "%8.3f %12ju %10.0f %8.1f  ", run.seconds,
                std::uintmax_t{run.nodes}, run.rate(),
                static_cast<double>(run.peak_bytes) / (1 << 20));
  return figures.data() + padded(run.answer, kAnswerBytes + 5) + name + "\n";
}

std::string for_program(const std::string& name, const Measurement& run) {
  return json_line(Json{{"case", name},
                        {"answer", run.answer},
                        {"seconds", run.seconds},
                        {"nodes", run.nodes},
                        {"nodes_per_second", static_cast<std::uint64_t>(run.rate())},
                        {"peak_bytes", run.peak_bytes},
                        {"threads", run.threads}});
}

ExitCode run_bench(const Arguments& arguments) {
  const std::vector<BenchCase> cases = chosen_cases(arguments);
  const bool json = arguments.options.json;
  Console console;
  if (arguments.has("--list")) {
    for (const BenchCase& bench : cases) {
      console.print(json ? json_line(Json{{"case", name_of(bench)}}) : name_of(bench) + "\n");
    }
    return ExitCode::kAnswered;
  }
  if (arguments.has("--certificate")) {
    if (!json)
      console.print("search s  write s  check s search MiB write MiB check MiB file MiB  case\n");
    for (const BenchCase& bench : cases) console.print(certificate_row(bench, arguments.options));
    return ExitCode::kAnswered;
  }
  if (!json) {
    console.print(" seconds        nodes    nodes/s peak MiB  " +
                  padded("answer", kAnswerBytes + 5) + "case\n");
  }
  for (const BenchCase& bench : cases) {
    const Measurement measured = measure(bench, arguments.options, nullptr);
    console.print((json ? for_program : for_person)(name_of(bench), measured));
  }
  return ExitCode::kAnswered;
}

}  // namespace

Command bench_command() {
  return {.name = "bench",
          .operands = "[WORD...]",
          .summary = "Time a fixed suite of problems",
          .details =
              "Runs the cases whose names hold every WORD, each from a cold start.\n"
              "It uses one thread unless --threads is given, and then the node counts are the\n"
              "same on every run. --json prints one object for each case.\n",
          .flags = {{"--long", "", "Include the cases that take up to minutes"},
                    {"--certificate", "", "Also write and check a certificate of each answer"},
                    {"--list", "", "Name the cases, and run nothing"}},
          .run = run_bench};
}

}  // namespace sente::app
