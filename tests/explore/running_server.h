// A `sente explore` of the test's own on the loopback address, and a client for it alone.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "support/process.h"

namespace sente::test {

using Json = nlohmann::json;

Json term(const std::string& ruleset, const std::string& position);
// A request about the sum of these.
Json sum_of(const std::vector<Json>& terms);

// One request. To destroy it is to hang up.
class Call {
 public:
  Call(int port, const std::string& bytes);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  // These wait for as much of the response as they need.
  int status();
  std::string headers();
  std::string body();
  // The next event of that name; null if the response ends without one.
  Json next(const std::string& event);
  std::vector<Json> events();

 private:
  bool receive();

  int socket_;
  std::string received_;  // What is not yet in the two below.
  std::string headers_;
  std::string body_;
  std::size_t lines_read_ = 0;  // In bytes.
};

class RunningServer {
 public:
  // `setup` is run by the shell first, in the server's folder.
  explicit RunningServer(const std::string& flags = "--no-open", const std::string& setup = "");

  int port() const { return port_; }
  const ScratchFolder& folder() const { return folder_; }
  std::string host() const { return "127.0.0.1:" + std::to_string(port_); }

  // The bytes of a request. Each of `headers` ends in CRLF. A Host is added if they have none.
  std::string request(const std::string& line, const std::string& headers = "",
                      const std::string& body = "") const;
  std::string post(const std::string& name, const Json& body,
                   const std::string& headers = "") const;
  // The events by name. Of several with one name it has the last; "row" lists them all.
  Json ask(const std::string& name, const Json& body) const;

  Finished stop();

 private:
  ScratchFolder folder_;
  Process process_;
  int port_ = 0;
};

}  // namespace sente::test
