// The parts of the nimber engine that do not depend on the ruleset.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "sente/budget.h"

namespace sente::internal {

// The mex. It reorders the nimbers.
std::uint64_t least_missing(std::span<std::uint64_t> nimbers);

// What is known of a nimber, in one word.
class NimberFacts {
 public:
  // Only nimbers below this are ruled out one by one.
  static constexpr std::uint64_t kAsked = 16;

  explicit NimberFacts(std::uint64_t word = 0) : word_(word) {}
  static NimberFacts exactly(std::uint64_t nimber) { return NimberFacts((nimber + 1) << kAsked); }

  std::uint64_t word() const { return word_; }
  bool is_exact() const { return word_ >> kAsked != 0; }
  // The least that the nimber may be.
  std::uint64_t least() const {
    return is_exact() ? (word_ >> kAsked) - 1 : std::countr_one(word_);
  }
  // How many nimbers are ruled out, if it is not exact.
  int count() const { return std::popcount(word_); }
  bool rules_out(std::uint64_t nimber) const {
    return is_exact() ? least() != nimber : nimber < kAsked && (word_ >> nimber & 1) != 0;
  }
  void rule_out(std::uint64_t nimber) { word_ |= nimber < kAsked ? 1U << nimber : 0; }
  void add(NimberFacts more) { word_ |= more.word_; }

 private:
  std::uint64_t word_;
};

// Refuses a position with too many moves, and watches the limits while a long list is made.
class MoveCounter {
 public:
  explicit MoveCounter(Budget& budget) : budget_(budget) {}

  void count() {
    if (++moves_ % 256 == 0) [[unlikely]] {
      check();
    }
  }

 private:
  void check() const;

  Budget& budget_;
  std::size_t moves_ = 0;
};

}  // namespace sente::internal
