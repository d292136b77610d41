#include "query/session.h"

#include "plugins/plugins.h"

namespace sente::app {

Session::Computing::Computing(const Options& options)
    : store(options.memory ? *options.memory : Budget::default_memory()),
      interrupt_handler(store.budget()),
      solver(store, options.solver) {}

Session::Session(const Options& options)
    : options_(options), catalogue_(Catalogue::built_in()), computing_(std::in_place, options) {
  load_plugins(catalogue_, options, store().budget());
  restart_clock();
}

void Session::restart_clock() {
  start_ = std::chrono::steady_clock::now();
  store().budget().start(options_.time_limit);
  check_interrupt();
}

void Session::start_afresh() {
  computing_.emplace(options_);
  store().budget().start(options_.time_limit ? std::optional(*options_.time_limit - seconds())
                                             : std::nullopt);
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
