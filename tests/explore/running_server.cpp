#include "explore/running_server.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "apps/sente_command.h"

namespace sente::test {

Json term(const std::string& ruleset, const std::string& position) {
  return {{"ruleset", ruleset}, {"position", position}};
}

Json sum_of(const std::vector<Json>& terms) { return {{"sum", terms}}; }

Call::Call(int port, const std::string& bytes)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("the server takes no connection");
  }
  send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

Call::~Call() { close(socket_); }

bool Call::receive() {
  std::array<char, 1 << 16> bytes{};
  const ssize_t count = recv(socket_, bytes.data(), bytes.size(), 0);
  if (count <= 0) return false;
  received_.append(bytes.data(), static_cast<std::size_t>(count));
  if (headers_.empty()) {
    const std::size_t end = received_.find("\r\n\r\n");
    if (end == std::string::npos) return true;
    headers_ = received_.substr(0, end + 2);
    received_.erase(0, end + 4);
  }
  if (headers_.find("Transfer-Encoding: chunked") == std::string::npos) {
    body_ += received_;
    received_.clear();
  }
  for (std::size_t end = 0; (end = received_.find("\r\n")) != std::string::npos;) {
    const std::size_t size = std::stoul(received_, nullptr, 16);
    if (received_.size() < end + size + 4) break;
    body_.append(received_, end + 2, size);
    received_.erase(0, end + size + 4);
  }
  return true;
}

std::string Call::headers() {
  while (headers_.empty() && receive()) {
  }
  return headers_;
}

int Call::status() {
  return headers().empty() ? 0 : std::stoi(headers_.substr(headers_.find(' ')));
}

std::string Call::body() {
  while (receive()) {
  }
  return body_;
}

Json Call::next(const std::string& event) {
  do {
    for (std::size_t end = 0; (end = body_.find('\n', lines_read_)) != std::string::npos;) {
      Json line = Json::parse(body_.substr(lines_read_, end - lines_read_));
      lines_read_ = end + 1;
      if (event.empty() || line.at("event") == event) return line;
    }
  } while (receive());
  return nullptr;
}

std::vector<Json> Call::events() {
  std::vector<Json> all;
  for (Json event; !(event = next("")).is_null();) all.push_back(event);
  return all;
}

RunningServer::RunningServer(const std::string& flags, const std::string& setup)
    : process_(with_sente(setup + "\nexec sente explore --port 0 --threads 1 " + flags +
                          " > >(head -n 1 >address; cat address)"),
               folder_.path()) {
  if (!process_.wait_for("/\n")) throw std::runtime_error(process_.finish().err);
  const std::string address = read_file(folder_.path() / "address");
  const std::string start = "http://127.0.0.1:";
  if (!address.starts_with(start)) throw std::runtime_error("it listens on " + address);
  port_ = std::stoi(address.substr(start.size()));
}

std::string RunningServer::request(const std::string& line, const std::string& headers,
                                   const std::string& body) const {
  const bool has_host = headers.find("Host:") != std::string::npos;
  return line + " HTTP/1.1\r\n" + (has_host ? "" : "Host: " + host() + "\r\n") + headers +
         (body.empty() ? "" : "Content-Length: " + std::to_string(body.size()) + "\r\n") + "\r\n" +
         body;
}

std::string RunningServer::post(const std::string& name, const Json& body,
                                const std::string& headers) const {
  return request("POST /api/" + name, "Content-Type: application/json\r\n" + headers, body.dump());
}

Json RunningServer::ask(const std::string& name, const Json& body) const {
  Json by_name = Json::object();
  for (const Json& event : Call(port_, post(name, body)).events()) {
    if (event["event"] == "row") {
      by_name["row"].push_back(event);
    } else {
      by_name[event["event"].get<std::string>()] = event;
    }
  }
  return by_name;
}

Finished RunningServer::stop() {
  process_.interrupt("sente");
  return process_.finish();
}

}  // namespace sente::test
