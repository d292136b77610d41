#include "sente/internal/small_vector.h"

#include <utility>

#include "sente/internal/list_budget.h"

namespace sente::internal {
namespace {

// Shorter lists are too common to be worth an atomic operation on a counter that threads share.
constexpr std::size_t kLeastChargedList = 4096;
// To fill a list this long takes so much time that the clock is worth a look.
constexpr std::size_t kLongList = 1 << 20;

// Lies just before the items.
struct alignas(__STDCPP_DEFAULT_NEW_ALIGNMENT__) Receipt {
  Budget* payer;
  std::size_t bytes;
};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit thread_local Budget* list_payer = nullptr;

}  // namespace

ListBudget::ListBudget(Budget* budget) : outer_(std::exchange(list_payer, budget)) {}

ListBudget::~ListBudget() { list_payer = outer_; }

Budget* ListBudget::current() { return list_payer; }

void* allocate_list(std::size_t bytes) {
  Budget* payer = bytes >= kLeastChargedList ? list_payer : nullptr;
  if (payer != nullptr) {
    if (bytes >= kLongList) payer->check();
    payer->charge(bytes);
  }
  try {
    return new (::operator new(sizeof(Receipt) + bytes)) Receipt{payer, bytes} + 1;
  } catch (const std::bad_alloc&) {
    if (payer != nullptr) payer->refund(bytes);
    throw;
  }
}

void free_list(void* items) noexcept {
  Receipt* receipt = static_cast<Receipt*>(items) - 1;
  if (receipt->payer != nullptr) receipt->payer->refund(receipt->bytes);
  ::operator delete(receipt);
}

}  // namespace sente::internal
