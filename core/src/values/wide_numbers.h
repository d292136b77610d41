#pragma once

#include <absl/container/flat_hash_map.h>

#include <deque>
#include <mutex>

#include "sente/dyadic.h"
#include "sente/error.h"
#include "sente/internal/charge.h"
#include "sente/internal/value.h"
#include "values/big_dyadic.h"

namespace sente::internal {

// Gives each number that fixed-point cannot hold one odd Offset.
class WideNumbers {
 public:
  explicit WideNumbers(Budget& budget) : charge_(budget) {}

  Offset intern(const Dyadic& x) {
    const std::lock_guard lock(mutex_);
    if (const auto known = offsets_.find(x); known != offsets_.end()) return known->second;
    if (numbers_.size() == kMaxCount) {
      throw LimitError(LimitError::Kind::kSize, "there are too many distinct large numbers");
    }
    charge_.add(kBytesPerNumber + bytes_of_digits(x));
    const auto offset = static_cast<Offset>(2 * numbers_.size() + 1);
    numbers_.push_back(x);
    offsets_.emplace(x, offset);
    return offset;
  }

  Dyadic at(Offset offset) const {
    const std::lock_guard lock(mutex_);
    return numbers_[offset / 2];
  }

 private:
  static constexpr std::size_t kMaxCount = std::size_t{1} << 30;
  static constexpr std::size_t kBytesPerNumber = 192;

  static std::size_t bytes_of_digits(const Dyadic& x) {
    return mpz_sizeinbase(BigDyadic::numerator(x).get_mpz_t(), 256);
  }

  mutable std::mutex mutex_;
  Charge charge_;
  std::deque<Dyadic> numbers_;
  absl::flat_hash_map<Dyadic, Offset, std::hash<Dyadic>> offsets_;
};

}  // namespace sente::internal
