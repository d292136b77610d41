#include "explore/access.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <arpa/inet.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace sente::app::explore {
namespace {

std::string machine_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return absl::AsciiStrToLower(name.data());
}

bool is_numeric_address(const std::string& name) {
  in6_addr unused{};
  if (name.starts_with('[') && name.ends_with(']')) {
    return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &unused) == 1;
  }
  return inet_pton(AF_INET, name.c_str(), &unused) == 1;
}

}  // namespace

Access::Access(const std::optional<std::string>& host) {
  if (!host) return;
  allows_any_address_ = true;
  const std::string machine = machine_name();
  if (*host == "0.0.0.0" || *host == "::") {
    public_name_ = machine;
  } else {
    public_name_ = absl::StrContains(*host, ":") ? "[" + *host + "]" : absl::AsciiStrToLower(*host);
  }
  names_.insert(names_.end(), {public_name_, machine, machine + ".local"});
}

bool Access::allows_host(std::string_view header) const {
  std::string name = absl::AsciiStrToLower(std::string(header));
  const std::size_t colon = name.find_last_not_of("0123456789");
  if (colon != std::string::npos && name[colon] == ':') name.resize(colon);
  return std::ranges::count(names_, name) > 0 || (allows_any_address_ && is_numeric_address(name));
}

bool Access::allows_origin(std::string_view origin, std::string_view host) {
  return absl::EqualsIgnoreCase(std::string(origin), "http://" + std::string(host));
}

}  // namespace sente::app::explore
