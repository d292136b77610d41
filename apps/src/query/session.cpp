#include "query/session.h"

#include "plugins/plugins.h"

namespace sente::app {

Session::Session(const Options& options)
    : options_(options),
      catalogue_(Catalogue::built_in()),
      store_(options.memory ? *options.memory : Budget::default_memory()),
      interrupt_handler_(store_.budget()),
      solver_(store_, options.solver) {
  load_plugins(catalogue_, options, store_.budget());
  restart_clock();
}

void Session::restart_clock() {
  start_ = std::chrono::steady_clock::now();
  store_.budget().start(options_.time_limit);
  check_interrupt();
}

double Session::seconds() const {
  const auto elapsed = std::chrono::steady_clock::now() - start_;
  return std::chrono::duration<double>(std::chrono::round<std::chrono::microseconds>(elapsed))
      .count();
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
