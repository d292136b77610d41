// cpp-httplib's server, with bounds on what a client can make it hold or wait for. By itself the
// library takes headers of any size and for any time, and queues any number of connections.
#pragma once

#include <httplib.h>

#include <cstddef>
#include <string>

namespace sente::app::explore {

class HttpServer final : public httplib::Server {
 public:
  // Each has a thread, and carries one request. More wait in the system's queue.
  static constexpr std::size_t kMostConnections = 256;
  static constexpr std::size_t kMostHeaderBytes = 32 << 10;
  static constexpr int kSecondsToSendRequest = 10;

  explicit HttpServer(std::size_t most_body_bytes);

  // Port 0 picks a free one. Gives the port. Throws Error.
  int open(const std::string& host, int port);

 private:
  bool process_and_close_socket(socket_t socket) override;
};

}  // namespace sente::app::explore
