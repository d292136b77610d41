// What the explorer serves, as the module that speaks HTTP (apps/http) is given it.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "explore/access.h"
#include "sente/error.h"

namespace sente::app::explore {

class Busy : public Error {
 public:
  Busy() : Error("the server is busy; try again in a moment") {}
};

// The line of an event of the name "error".
std::string error_line(std::string_view kind, const std::string& message);

// Whoever waits for an answer.
struct Client {
  std::function<void(const std::string& lines)> write;
  std::function<bool()> is_there;
};

struct Site {
  struct File {
    std::string text;
    const char* type;
  };
  using Answering = std::function<void(const Client&)>;
  // Takes a request's body, and does no work yet. Throws Busy or InputError.
  using Accept = std::function<Answering(const std::string& body)>;

  std::string host;
  int port;
  Access access;
  std::size_t most_body_bytes;
  // These two are by path.
  std::map<std::string, File> files{};
  std::map<std::string, Accept> services{};
};

using OnListening = std::function<void(const std::string& address)>;

// The module's entry, which returns at Ctrl-C. Throws Error if it cannot listen.
extern "C" void sente_serve_http(const Site& site, const OnListening& on_listening);

}  // namespace sente::app::explore
