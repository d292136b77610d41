#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "sente/budget.h"

namespace sente::internal {

// Charges each block to a budget before it is allocated.
template <class T>
class ChargingAllocator {
 public:
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;

  // It is implicit, so that a vector can be made from a budget.
  ChargingAllocator(Budget& budget) : budget_(&budget) {}  // NOLINT(google-explicit-constructor)
  template <class Other>
  explicit ChargingAllocator(const ChargingAllocator<Other>& other) : budget_(&other.budget()) {}

  T* allocate(std::size_t count) {
    budget_->charge(count * sizeof(T));
    try {
      return std::allocator<T>().allocate(count);
    } catch (...) {
      budget_->refund(count * sizeof(T));
      throw;
    }
  }
  void deallocate(T* block, std::size_t count) {
    std::allocator<T>().deallocate(block, count);
    budget_->refund(count * sizeof(T));
  }

  Budget& budget() const { return *budget_; }
  friend bool operator==(ChargingAllocator, ChargingAllocator) = default;

 private:
  Budget* budget_;
};

// For arrays that come and go too often to be a GrowingArray.
template <class T>
using ChargedVector = std::vector<T, ChargingAllocator<T>>;

}  // namespace sente::internal
