#include "http_server.h"

#include <poll.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <list>
#include <thread>

#include "sente/error.h"
#include "sente/internal/machine.h"
#include "sente/internal/text.h"

namespace sente::app::explore {
namespace {

using Instant = std::chrono::steady_clock::time_point;

Instant seconds_from_now(int seconds) {
  return std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
}

// A socket that gives only so many bytes, for only so long, and only while the server listens.
class Connection final : public httplib::Stream {
 public:
  Connection(socket_t socket, std::size_t most_bytes, const std::atomic<socket_t>& listener)
      : socket_(socket), bytes_left_(most_bytes), listener_(listener) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  // To close a socket with unread bytes resets it, and then the client may never see a refusal.
  ~Connection() override {
    shutdown(socket_, SHUT_WR);
    const Instant deadline = seconds_from_now(1);
    while (wait_for(POLLIN, deadline) && recv(socket_, buffer_.data(), buffer_.size(), 0) > 0) {
    }
    close(socket_);
  }

  bool is_readable() const override { return !unread_.empty() || wait_for(POLLIN, deadline_); }
  // False once the client has hung up, which is how it cancels.
  bool is_writable() const override {
    pollfd state{socket_, POLLRDHUP, 0};
    return listener_ != INVALID_SOCKET && poll(&state, 1, 0) <= 0;
  }

  ssize_t read(char* bytes, std::size_t size) override {
    if (unread_.empty()) {
      if (bytes_left_ == 0 || !is_readable()) return -1;
      const ssize_t count = recv(socket_, buffer_.data(), std::min(buffer_.size(), bytes_left_), 0);
      if (count <= 0) return count;
      unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
      bytes_left_ -= unread_.size();
    }
    const std::size_t count = unread_.copy(bytes, size);
    unread_.remove_prefix(count);
    return static_cast<ssize_t>(count);
  }

  ssize_t write(const char* bytes, std::size_t size) override {
    constexpr int kSecondsToTakeAnswer = 20;
    const Instant deadline = seconds_from_now(kSecondsToTakeAnswer);
    for (std::size_t sent = 0; sent < size;) {
      const ssize_t count = send(socket_, bytes + sent, size - sent, MSG_DONTWAIT | MSG_NOSIGNAL);
      if (count < 0 && (errno != EAGAIN || !wait_for(POLLOUT, deadline))) return -1;
      sent += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    return static_cast<ssize_t>(size);
  }

  // Nothing depends on who asks.
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  socket_t socket() const override { return socket_; }

 private:
  bool wait_for(short event, Instant deadline) const {
    constexpr int kMillisecondsBetweenLooks = 100;
    while (listener_ != INVALID_SOCKET && std::chrono::steady_clock::now() < deadline) {
      pollfd state{socket_, event, 0};
      if (poll(&state, 1, kMillisecondsBetweenLooks) > 0) return true;
    }
    return false;
  }

  socket_t socket_;
  std::size_t bytes_left_;
  const std::atomic<socket_t>& listener_;
  const Instant deadline_ = seconds_from_now(HttpServer::kSecondsToSendRequest);
  std::array<char, 4096> buffer_{};
  std::string_view unread_;
};

// Only the thread that accepts connections calls it, so to wait here is to accept no more.
class ConnectionThreads final : public httplib::TaskQueue {
 public:
  void enqueue(std::function<void()> serve) override {
    for (;;) {
      running_.remove_if([](const Running& one) { return one.has_ended.load(); });
      if (running_.size() < HttpServer::kMostConnections) break;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    Running& one = running_.emplace_back();
    const auto work = [&one, serve = std::move(serve)] {
      serve();
      one.has_ended = true;
    };
    one.thread = internal::Thread::try_start(work);
    if (!one.thread) work();
  }

  void shutdown() override { running_.clear(); }

 private:
  struct Running {
    std::atomic<bool> has_ended = false;
    std::unique_ptr<internal::Thread> thread;
  };
  std::list<Running> running_;
};

}  // namespace

HttpServer::HttpServer(std::size_t most_body_bytes) {
  new_task_queue = [] { return new ConnectionThreads; };
  set_payload_max_length(most_body_bytes);
  set_tcp_nodelay(true);
  // The library's default is SO_REUSEPORT, with which two servers share a port and its clients.
  set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
}

int HttpServer::open(const std::string& host, int port) {
  errno = 0;
  const int bound = port == 0 ? bind_to_any_port(host) : bind_to_port(host, port) ? port : -1;
  if (bound < 0) {
    const std::string cause = errno == EADDRINUSE ? "it is in use; choose another with --port N"
                              : errno == EACCES   ? "it is reserved; choose another with --port N"
                                                  : "that is not an address of this machine";
    throw Error("cannot listen on port " + std::to_string(port) + " of " + internal::quoted(host) +
                ": " + cause);
  }
  // The library leaves room for five connections to wait, and a class brings more at once.
  ::listen(svr_sock_, SOMAXCONN);
  return bound;
}

bool HttpServer::process_and_close_socket(socket_t socket) {
  Connection connection(socket, kMostHeaderBytes + payload_max_length_, svr_sock_);
  bool is_closed = false;
  try {
    return process_request(connection, true, is_closed, [](httplib::Request& request) {
      // Each would let a short request ask for much work, and the files are small.
      request.ranges.clear();
      request.headers.erase("Accept-Encoding");
    });
  } catch (const std::exception&) {
    return false;  // One client's trouble must not end the server.
  }
}

}  // namespace sente::app::explore
