#pragma once

#include <chrono>
#include <cstddef>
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
  GameStore& store() { return store_; }
  Solver& solver() { return solver_; }
  Console& console() { return console_; }

  // Grants the time limit anew. Throws Interrupted unless any Ctrl-C has been forgotten.
  void restart_clock();
  double seconds() const;

  // The whole text of a value, in the notation asked for.
  std::string text(Game game) const;
  // The same, but on a terminal a text longer than `room` is shortened, and says so.
  std::string text_for_person(Game game, std::size_t room = 1000) const;

 private:
  Options options_;
  Catalogue catalogue_;
  Console console_;
  GameStore store_;
  InterruptHandler interrupt_handler_;
  Solver solver_;
  std::chrono::steady_clock::time_point start_;
};

}  // namespace sente::app
