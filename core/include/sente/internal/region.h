#pragma once

#include <cstddef>

#include "sente/budget.h"

namespace sente::internal {

// Zeroed memory that grows in place, so that readers never see it move. It takes no more addresses
// from the system than it has bytes. One thread at a time may grow it.
class Region {
 public:
  // Starts empty, with room for `capacity` bytes, or for fewer if that is more than a terabyte.
  Region(Budget& budget, std::size_t capacity);
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region();

  std::byte* data() const { return data_; }
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return capacity_; }

  // Throws LimitError if the budget or the capacity is too small.
  void grow_to(std::size_t bytes);
  // For memory that the work can do without.
  bool try_grow_to(std::size_t bytes);

 private:
  bool commit(std::size_t bytes);

  Budget& budget_;
  std::size_t capacity_;
  std::byte* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace sente::internal
