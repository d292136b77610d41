#pragma once

#include <cstddef>

#include "sente/budget.h"

namespace sente::internal {

// Zeroed memory that grows in place, so that readers never see it move. Only what is committed
// costs anything. One thread at a time may grow it.
class Region {
 public:
  // Reserves addresses for `capacity` bytes, or for fewer if the system has no more.
  Region(Budget& budget, std::size_t capacity);
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region();

  std::byte* data() const { return data_; }
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return capacity_; }

  // Throws LimitError if the budget or the reservation is too small.
  void grow_to(std::size_t bytes);
  // For memory that the work can do without.
  bool try_grow_to(std::size_t bytes);

 private:
  bool commit(std::size_t bytes);

  Budget& budget_;
  std::size_t capacity_;
  void* mapping_ = nullptr;
  std::byte* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace sente::internal
