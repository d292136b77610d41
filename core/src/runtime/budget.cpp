#include "sente/budget.h"

#include <chrono>
#include <utility>

#include "sente/error.h"
#include "sente/internal/inner_budget.h"
#include "sente/internal/machine.h"
#include "sente/internal/memory_limit.h"

namespace sente {
namespace {

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit thread_local const Budget* inner = nullptr;

}  // namespace

internal::InnerBudget::InnerBudget(const Budget* budget) : outer_(std::exchange(inner, budget)) {}

internal::InnerBudget::~InnerBudget() { inner = outer_; }

const Budget* internal::InnerBudget::current() { return inner; }

std::size_t Budget::default_memory() { return internal::usable_memory() / 2; }

void Budget::start(std::optional<double> time_limit_seconds) {
  interrupted_.store(false, std::memory_order_relaxed);
  deadline_.store(time_limit_seconds ? now() + *time_limit_seconds : 0, std::memory_order_relaxed);
}

void Budget::check() const {
  if (interrupted_.load(std::memory_order_relaxed)) throw Interrupted();
  const double deadline = deadline_.load(std::memory_order_relaxed);
  if (deadline != 0 && now() > deadline) {
    throw LimitError(LimitError::Kind::kTime, "the time limit was reached");
  }
  if (inner != nullptr && inner != this) return inner->check();
  internal::check_process_memory();
}

void Budget::charge(std::size_t bytes) {
  if (!try_charge(bytes, limit_)) internal::throw_memory_limit(limit_);
}

bool Budget::try_charge_spare(std::size_t bytes) { return try_charge(bytes, limit_ / 3 * 2); }

bool Budget::try_charge(std::size_t bytes, std::size_t ceiling) {
  std::size_t used = memory_used();
  do {
    if (bytes > ceiling || used > ceiling - bytes) return false;
  } while (!used_.compare_exchange_weak(used, used + bytes, std::memory_order_relaxed));
  return true;
}

}  // namespace sente
