#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "cli/command.h"
#include "io/console.h"
#include "io/interrupt.h"
#include "sente/catalogue.h"
#include "sente/game.h"
#include "sente/solver.h"

namespace sente::app {

// What a command computes with, set up from the common flags. Its clock starts at once.
class Session {
 public:
  explicit Session(const Options& options);

  const Options& options() const { return options_; }
  const Catalogue& catalogue() const { return catalogue_; }
  GameStore& store() { return computing_->store; }
  Solver& solver() { return computing_->solver; }
  Console& console() { return console_; }

  // Grants the time limit anew. Throws Interrupted unless any Ctrl-C has been forgotten.
  void restart_clock();
  double seconds() const;
  // Frees every value and table, and makes a new store and solver. The clock runs on.
  void start_afresh();

  // The whole text of a value, in the notation asked for.
  std::string text(Game game) const;
  // The same, but on a terminal a text longer than `room` is shortened, and says so.
  std::string text_for_person(Game game, std::size_t room = 1000) const;

 private:
  struct Computing {
    explicit Computing(const Options& options);

    GameStore store;
    InterruptHandler interrupt_handler;
    Solver solver;
  };

  Options options_;
  Catalogue catalogue_;
  Console console_;
  std::optional<Computing> computing_;
  std::chrono::steady_clock::time_point start_;
};

}  // namespace sente::app
