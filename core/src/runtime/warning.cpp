#include "sente/warning.h"

#include <utility>

namespace sente {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit thread_local const WarningScope* warning_scope = nullptr;

}  // namespace

void warn(const std::string& message) {
  if (warning_scope != nullptr && warning_scope->handler_) warning_scope->handler_(message);
}

WarningScope::WarningScope(Handler handler)
    : handler_(std::move(handler)), outer_(std::exchange(warning_scope, this)) {}

WarningScope::~WarningScope() { warning_scope = outer_; }

WarningScope::Handler WarningScope::current() {
  return warning_scope != nullptr ? warning_scope->handler_ : Handler();
}

}  // namespace sente
