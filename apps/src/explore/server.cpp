#include "explore/server.h"

#include <filesystem>

#include "explore/offer.h"
#include "explore/page_files.h"
#include "explore/request.h"
#include "explore/scheduler.h"
#include "sente/internal/shared_library.h"

namespace sente::app::explore {
namespace {

// From the program's folder.
constexpr const char* kHttpModule =
#include "http_module.inc"
    ;

const char* content_type(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".js") ? "text/javascript; charset=utf-8" : "image/svg+xml";
}

Site::Accept service(Scheduler& scheduler, std::unique_ptr<Job> (*make_job)(const Json&)) {
  return [&scheduler, make_job](const std::string& body) {
    const std::shared_ptr admission = scheduler.admit();
    const std::shared_ptr job = make_job(parse_request(body));
    return [&scheduler, admission, job](const Client& client) { scheduler.run(*job, client); };
  };
}

auto* load_http_module() {
  const std::filesystem::path module =
      std::filesystem::read_symlink("/proc/self/exe").parent_path() / kHttpModule;
  if (!exists(module)) {
    throw Error("the explorer needs " + module.lexically_normal().string() +
                ", which is built with sente if cpp-httplib 0.11 is installed");
  }
  return reinterpret_cast<decltype(&sente_serve_http)>(
      internal::shared_symbol(module.c_str(), "sente_serve_http"));
}

}  // namespace

void serve(Session& session, const ServerSettings& settings, const OnListening& on_listening) {
  Scheduler scheduler(session.options(), session.catalogue(), settings.request_seconds);
  Site site{settings.host.value_or("127.0.0.1"), settings.port, Access(settings.host),
            kMostRequestBytes};
  for (const auto& [name, text] : page_files()) {
    const std::string path = name == "index.html" ? "/" : "/" + std::string(name);
    site.files[path] = {std::string(text), content_type(name)};
  }
  site.files["/api/rulesets"] = {json_line(json_offer(session, settings.request_seconds)),
                                 "application/json"};
  site.services = {{"/api/analyse", service(scheduler, make_analysis)},
                   {"/api/calculate", service(scheduler, make_calculation)},
                   {"/api/table", service(scheduler, make_table)},
                   {"/api/picture", service(scheduler, make_picture)}};
  load_http_module()(site, on_listening);
}

}  // namespace sente::app::explore
