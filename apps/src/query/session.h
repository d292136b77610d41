#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "cli/command.h"
#include "io/console.h"
#include "io/interrupt.h"
#include "sente/catalogue.h"
#include "sente/internal/query/cluster.h"
#include "sente/internal/query/context.h"
#include "sente/internal/query/job.h"
#include "sente/warning.h"

namespace sente::app {

Flag store_flag();
// Throws InputError if the file that `flag` names is that of --store, even if neither exists yet.
void refuse_to_replace_store(const Arguments& arguments, const std::string& flag);

// For a command that shares its work under mpirun.
internal::Cluster join_cluster(const Arguments& arguments);
// Throws InputError if this is one of several processes of mpirun or srun. A Session that is given
// no cluster does this itself.
void refuse_if_launched();

// The query library, set up from a command's flags, and joined to the catalogue, the terminal and
// Ctrl-C. Its clock starts at once. While it lives, this thread's warnings go to the console.
class Session {
 public:
  // `store` is the file of --store.
  explicit Session(const Options& options, const std::optional<std::string>& store = std::nullopt,
                   internal::Cluster* cluster = nullptr);
  // For one of several that work at once. It loads no plugin, and leaves Ctrl-C, the clock and the
  // warnings to its owner, so it may pass from thread to thread.
  Session(const Options& options, Catalogue catalogue);

  const Options& options() const { return options_; }
  const Catalogue& catalogue() const { return catalogue_; }
  internal::Context& context() { return context_; }
  GameStore& store() { return context_.games(); }
  Solver& solver() { return context_.solver(); }
  Console& console() { return console_; }

  // For a new question: it grants the time limit anew, and lets warnings be given again. Throws
  // Interrupted unless any Ctrl-C has been forgotten.
  void restart_clock();
  double seconds() const { return context_.seconds(); }

  // The whole text of a value, in the notation asked for.
  std::string text(Game game) const;
  // The same, but on a terminal a text longer than `room` is shortened, and says so.
  std::string text_for_person(Game game, std::size_t room = 1000) const;

 private:
  void warn_once(const std::string& warning);
  void watch(Budget* budget);

  Options options_;
  Catalogue catalogue_;
  Console console_;
  std::mutex warned_mutex_;
  std::set<std::string> warned_;
  std::optional<WarningScope> warnings_;
  std::optional<InterruptHandler> interrupt_handler_;
  internal::Context context_;
};

// What a command does on a rank other than 0: the jobs of the root, until it is dismissed.
ExitCode serve_root(Session& session, const internal::Work& work);

}  // namespace sente::app
