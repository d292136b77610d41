#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "sente/budget.h"
#include "sente/internal/region.h"

namespace sente::internal {

// An array of flat values that is charged to a budget and grows in place, so that its items never
// move and it never holds two copies. New items are zero.
template <class T>
class GrowingArray {
 public:
  explicit GrowingArray(Budget& budget) : region_(budget, budget.memory_limit()) {}

  std::size_t size() const { return size_; }
  T* data() const { return reinterpret_cast<T*>(region_.data()); }
  T& operator[](std::size_t i) const { return data()[i]; }
  std::span<const T> span() const { return {data(), size_}; }

  void grow_to(std::size_t size) {
    if (size * sizeof(T) > region_.size()) [[unlikely]] {
      const std::size_t bytes = std::max(size * sizeof(T), region_.size() + region_.size() / 16);
      region_.grow_to((bytes + kPage - 1) / kPage * kPage);
    }
    size_ = std::max(size_, size);
  }
  void push_back(const T& item) {
    grow_to(size_ + 1);
    data()[size_ - 1] = item;
  }
  void append(std::span<const T> items) {
    grow_to(size_ + items.size());
    std::copy(items.begin(), items.end(), data() + size_ - items.size());
  }

 private:
  static constexpr std::size_t kPage = 4096;

  Region region_;
  std::size_t size_ = 0;
};

}  // namespace sente::internal
