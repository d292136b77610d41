#include "query/session.h"

#include <filesystem>

#include "plugins/plugins.h"
#include "proof/certify.h"
#include "sente/internal/wire.h"

namespace sente::app {
namespace {

std::filesystem::path resolved(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown);
}

}  // namespace

Flag store_flag() { return {"--store", "FILE", "Keep results in this SQLite file, and resume"}; }

void refuse_to_replace_store(const Arguments& arguments, const std::string& flag) {
  const std::string path = arguments.value(flag).value_or("");
  const auto store = arguments.value("--store");
  if (store && !path.empty() && resolved(*store) == resolved(path)) {
    throw InputError(flag + " would replace the store, which is a database; name two files");
  }
}

// Ranks may differ only in how much of their machines they use.
internal::Cluster join_cluster(const Arguments& arguments) {
  internal::WireWriter command;
  for (const std::string& operand : arguments.operands) command.text(operand);
  for (const auto& [name, values] : arguments.flags) {
    if (name == "--threads" || name == "--memory") continue;
    command.text(name);
    for (const std::string& value : values) command.text(value);
  }
  return internal::Cluster(command.take());
}

void refuse_if_launched() {
  if (const auto launcher = internal::Launcher::detect()) {
    launcher->refuse("this command, as only table, census, solve and outcome share their work");
  }
}

ExitCode serve_root(Session& session, const internal::Work& work) {
  internal::serve(session.context(), [&](std::string_view /*topic*/) { return work; });
  return ExitCode::kAnswered;
}

Session::Session(const Options& options, const std::optional<std::string>& store,
                 internal::Cluster* cluster)
    : options_(options),
      catalogue_(Catalogue::built_in()),
      warnings_(std::in_place, [this](const std::string& warning) { warn_once(warning); }),
      context_(options.memory,
               {.solver = options.solver,
                .time_limit = options.time_limit,
                .store = store,
                .rulesets = query::RulesetLookup::in(catalogue_)},
               cluster, [this](Budget* budget) { watch(budget); }) {
  if (cluster == nullptr) refuse_if_launched();
  if (store == "") throw InputError("--store needs the name of a file");
  context_.set_certifier(verify_by_certificate);
  load_plugins(catalogue_, options, context_.budget());
  context_.restart_clock();
  check_interrupt();
}

Session::Session(const Options& options, Catalogue catalogue)
    : options_(options),
      catalogue_(std::move(catalogue)),
      context_(options.memory, {.solver = options.solver}, nullptr, [](Budget* /*budget*/) {}) {}

void Session::warn_once(const std::string& warning) {
  const std::lock_guard lock(warned_mutex_);
  if (warned_.insert(warning).second) console_.warn(warning);
}

void Session::watch(Budget* budget) {
  interrupt_handler_.reset();
  if (budget != nullptr) interrupt_handler_.emplace(*budget);
}

void Session::restart_clock() {
  context_.restart_clock();
  check_interrupt();
  const std::lock_guard lock(warned_mutex_);
  warned_.clear();
}

std::string Session::text(Game game) const {
  return to_string(game, options_.notation.value_or(Notation::kStandard));
}

std::string Session::text_for_person(Game game, std::size_t room) const {
  if (!console_.is_terminal()) return text(game);
  const auto [shown, shortened] =
      to_short_string(game, room, options_.notation.value_or(Notation::kStandard));
  return shortened ? shown + "  (shortened; a file or a pipe gets all of it)" : shown;
}

}  // namespace sente::app
