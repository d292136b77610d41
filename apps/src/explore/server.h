#pragma once

#include <optional>
#include <string>

#include "explore/site.h"
#include "query/session.h"

namespace sente::app::explore {

struct ServerSettings {
  std::optional<std::string> host;  // Without it, only this machine can connect.
  int port;
  std::optional<double> request_seconds;
};

// Serves the page and answers its requests, until Ctrl-C. The session gives the rulesets, the
// threads and the memory. `on_listening` is given the address.
void serve(Session& session, const ServerSettings& settings, const OnListening& on_listening);

}  // namespace sente::app::explore
