#pragma once

#include <cstddef>

#include "sente/budget.h"

namespace sente::internal {

// Accounts for heap memory that its owner holds until it is destroyed. Not thread-safe.
class Charge {
 public:
  explicit Charge(Budget& budget) : budget_(budget) {}
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  ~Charge() { budget_.refund(bytes_); }

  void add(std::size_t bytes) {
    budget_.charge(bytes);
    bytes_ += bytes;
  }

 private:
  Budget& budget_;
  std::size_t bytes_ = 0;
};

}  // namespace sente::internal
