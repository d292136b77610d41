// Which requests come from the explorer's own page, and not from another site in the same browser.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sente::app::explore {

class Access {
 public:
  // `host` is that of --host.
  explicit Access(const std::optional<std::string>& host);

  // Another site can point a name of its own at this machine. So the Host header must have a name
  // of this machine, or a numeric address. Its port may differ from ours, as it does in a tunnel.
  bool allows_host(std::string_view header) const;
  static bool allows_origin(std::string_view origin, std::string_view host);

  // What stands for this machine in the address that people are given.
  const std::string& public_name() const { return public_name_; }

 private:
  std::vector<std::string> names_{"127.0.0.1", "localhost", "[::1]"};
  bool allows_any_address_ = false;
  std::string public_name_ = "127.0.0.1";
};

}  // namespace sente::app::explore
