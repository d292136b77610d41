// From HTTP requests to the explorer's files and services, and what is refused on the way.
#include <absl/strings/numbers.h>

#include "explore/site.h"
#include "http_server.h"
#include "io/interrupt.h"
#include "sente/internal/machine.h"

namespace sente::app::explore {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* kJsonLines = "application/x-ndjson";

// The page runs only its own scripts, fetches nothing from elsewhere, and cannot be framed.
httplib::Headers safety_headers() {
  return {{"Content-Security-Policy",
           "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
           "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
          {"X-Content-Type-Options", "nosniff"},
          {"Cross-Origin-Resource-Policy", "same-origin"},
          {"Referrer-Policy", "same-origin"},
          {"Cache-Control", "no-store"}};
}

void refuse(Response& response, int status, const char* kind, const std::string& message) {
  response.status = status;
  response.set_content(error_line(kind, message), kJsonLines);
}

// Every request comes here once its headers are read. Unless it may go on, this answers it.
bool may_send_body(const Site& site, const Request& request, Response& response) {
  const std::string host = request.get_header_value("Host");
  const bool is_for_file = site.files.contains(request.path);
  std::size_t length = 0;
  if (request.get_header_value_count("Host") != 1 || !site.access.allows_host(host)) {
    refuse(response, 403, "forbidden",
           "this server does not go by that name; use the address that it printed");
  } else if (request.has_header("Origin") &&
             !Access::allows_origin(request.get_header_value("Origin"), host)) {
    refuse(response, 403, "forbidden", "this server answers only its own page");
  } else if (!is_for_file && !site.services.contains(request.path)) {
    refuse(response, 404, "input", "there is no such page");
  } else if (is_for_file && (request.method == "GET" || request.method == "HEAD")) {
    response.set_content(site.files.at(request.path).text, site.files.at(request.path).type);
  } else if (is_for_file || request.method != "POST") {
    response.set_header("Allow", is_for_file ? "GET, HEAD" : "POST");
    refuse(response, 405, "input", "this address takes another method");
  } else if (!request.get_header_value("Content-Type").starts_with("application/json") ||
             request.has_header("Content-Encoding")) {
    // Another site's form cannot send this type. A compressed body could grow past any limit.
    refuse(response, 415, "input", "a request must be application/json, and not compressed");
  } else if (request.has_header("Transfer-Encoding") ||
             !absl::SimpleAtoi(request.get_header_value("Content-Length"), &length)) {
    refuse(response, 411, "input", "a request must give its length");
  } else if (length > site.most_body_bytes) {
    refuse(response, 413, "limit",
           "a request may have at most " + std::to_string(site.most_body_bytes >> 10) + " KiB");
  } else {
    return true;
  }
  return false;
}

void stream_answer(const Site::Accept& accept, const Request& request, Response& response) {
  try {
    response.set_chunked_content_provider(kJsonLines, [answer = accept(request.body)](
                                                          std::size_t /*offset*/,
                                                          httplib::DataSink& sink) {
      bool is_taken = true;
      answer({[&](const std::string& lines) { is_taken = sink.write(lines.data(), lines.size()); },
              [&] { return is_taken && sink.is_writable(); }});
      sink.done();
      return true;
    });
  } catch (const Busy& busy) {
    response.set_header("Retry-After", "1");
    refuse(response, 503, "busy", busy.what());
  } catch (const InputError& error) {
    refuse(response, 400, "input", error.what());
  }
}

void add_routes(HttpServer& server, const Site& site) {
  using Handling = httplib::Server::HandlerResponse;
  server.set_default_headers(safety_headers());
  server.set_pre_routing_handler([&site](const Request& request, Response& response) {
    return may_send_body(site, request, response) ? Handling::Unhandled : Handling::Handled;
  });
  for (const auto& service : site.services) {
    server.Post(service.first, [&service](const Request& request, Response& response) {
      stream_answer(service.second, request, response);
    });
  }
  server.set_error_handler([](const Request& /*request*/, Response& response) {
    if (!response.body.empty()) return;
    refuse(response, response.status, "input", "the request is malformed, or too large");
  });
}

}  // namespace

void sente_serve_http(const Site& site, const OnListening& on_listening) {
  HttpServer server(site.most_body_bytes);
  add_routes(server, site);
  const int port = server.open(site.host, site.port);
  on_listening("http://" + site.access.public_name() + ":" + std::to_string(port) + "/");

  std::atomic<bool> has_ended = false;
  const auto listener = internal::Thread::try_start([&] {
    server.listen_after_bind();
    has_ended = true;
  });
  if (!listener) throw Error("the system refuses the server a thread");
  try {
    for (; !has_ended; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
      check_interrupt();
    }
  } catch (const Interrupted&) {
    // The library ignores a stop that comes before it runs.
    while (!server.is_running() && !has_ended) std::this_thread::yield();
    return server.stop();
  }
  throw Error("the server can accept no more connections");
}

}  // namespace sente::app::explore
