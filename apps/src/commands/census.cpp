#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "census/report.h"
#include "cli/command.h"
#include "query/progress_bar.h"
#include "sente/internal/sums/solver_access.h"
#include "sente/internal/text.h"
#include "work/farm.h"

namespace sente::app {
namespace {

using internal::Census;

std::pair<std::uint64_t, std::uint64_t> read_board(std::span<const std::string> words) {
  const std::string text = absl::StrJoin(words, " ");
  const std::vector<std::string> sides =
      absl::StrSplit(absl::StrReplaceAll(text, {{"X", "x"}, {"×", "x"}}), 'x');
  std::pair<std::uint64_t, std::uint64_t> board;
  if (sides.size() != 2 || !absl::SimpleAtoi(sides[0], &board.first) ||
      !absl::SimpleAtoi(sides[1], &board.second)) {
    throw InputError("census needs the size of one board, such as 4x5, not " +
                     internal::quoted(text));
  }
  return board;
}

std::optional<std::uint64_t> read_limit(const Arguments& arguments) {
  const auto text = arguments.value("--limit");
  std::uint64_t limit = UINT64_MAX;
  if (!text) return std::nullopt;
  if (*text == "all" || absl::SimpleAtoi(*text, &limit)) return limit;
  throw InputError("--limit takes a whole number or 'all', not " + internal::quoted(*text));
}

// A job is the number of a part. The root's own threads add to its tally directly.
Work counting(Session& session, Census& census, Tally* own) {
  return {.threads = Work::Threads::kOneEach,
          .answer = [&session, &census, own](Solver& solver, const std::string& question) {
            const std::uint64_t part = std::stoull(question);
            Tally fresh(session.store(), census.parts());
            (own != nullptr ? *own : fresh).add(part, census.count(solver, part));
            return own != nullptr ? std::string() : fresh.encode();
          }};
}

void count_missing_parts(Session& session, Cluster& cluster, const Ruleset& ruleset, Census& census,
                         Tally& tally, const std::function<void()>& save) {
  Cadence saving = Checkpoints::cadence();
  ProgressBar progress(session, "");
  std::vector<std::uint64_t> missing;
  for (std::uint64_t part = 0; part < census.parts(); ++part) {
    if (!tally.has(part)) missing.push_back(part);
  }
  if (missing.empty()) return;
  const std::uint64_t resumed = census.parts() - missing.size();
  try {
    Farm farm(session, cluster, {&ruleset, 1}, counting(session, census, &tally));
    for (const std::uint64_t part : missing) farm.submit({part, std::to_string(part)});
    for (std::uint64_t done = resumed; done < census.parts();) {
      for (const Reply& reply : farm.collect()) {
        rethrow_if_failed(reply);
        if (!reply.text.empty()) tally.add_encoded(reply.text);
        ++done;
      }
      if (saving.is_due()) saving.run(save);
      progress.update(done, resumed, census.parts());
    }
  } catch (const LimitError&) {
    save();
    throw;
  } catch (const Interrupted&) {
    if (saving.cost() < 0.4) save();
    throw;
  }
  save();
}

ExitCode run_census(const Arguments& arguments) {
  Cluster cluster(arguments);
  if (cluster.is_dismissed()) return ExitCode::kAnswered;
  if (arguments.operands.size() < 2) {
    throw InputError("census needs a ruleset and a board, as in 'domineering 4x4'");
  }
  const Format& format = read_format(arguments);
  const auto [rows, columns] = read_board(std::span(arguments.operands).subspan(1));
  Session session(options_for(format, cluster.options()));
  const Ruleset ruleset = session.catalogue().find(arguments.operands[0]);
  Census census(session.store(), ruleset, rows, columns);
  if (!cluster.is_root()) return serve(session, cluster, counting(session, census, nullptr));

  CensusRequest request{
      ruleset.name(), absl::StrCat(rows, "x", columns), {}, read_limit(arguments), &format};
  for (const std::string& text : arguments.values("--where")) {
    request.filters.emplace_back(session.store(), text);
  }
  Output output(session, arguments);
  Tally tally(session.store(), census.parts());
  std::optional<ResultStore> store;
  const std::string task = "census " + request.board;
  if (const auto path = arguments.value("--store")) {
    store.emplace(session, *path, std::span(&ruleset, 1), false);
    for (const std::string& saved : store->checkpoints(task)) tally.add_encoded(saved);
  }
  count_missing_parts(session, cluster, ruleset, census, tally, [&] {
    if (store) store->save_checkpoint(task, 0, tally.encode());
  });
  const std::vector<ValueCount> counts = tally.take();
  for (const ValueCount& count : counts) {
    internal::SolverAccess::add_nodes(session.solver(), count.classes);
  }
  report_census(session, census, request, counts, output);
  output.finish();
  return ExitCode::kAnswered;
}

}  // namespace

Command census_command() {
  std::vector<Flag> flags = output_flags();
  flags.insert(flags.begin(),
               {{"--where", "TEST", "List only values that pass, such as 'temperature >= 2'"},
                {"--limit", "N", "List the N hottest values, or all"}});
  flags.push_back(store_flag());
  return {.name = "census",
          .operands = "RULESET RxC",
          .summary = "Every position inside a board: outcomes, distinct values, the hottest",
          .details =
              "A test compares value, outcome, left_stop, right_stop, mean, temperature or\n"
              "birthday by ==, !=, <, <=, >, >= or || (confused with). Join tests by 'and', 'or':\n"
              "  --where 'value == *2'    --where 'outcome == N and temperature > 1'\n",
          .flags = flags,
          .run = run_census};
}

}  // namespace sente::app
