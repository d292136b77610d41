// Octal games, subtraction games, Nim and Grundy's game. A position is its heaps, as in 3+5.
#pragma once

#include <map>

#include "rules.h"

namespace referee {

class Heaps : public Rules {
 public:
  // Taking k tokens may leave no heap, one or two, as digits[k] has the bit 1, 2 or 4.
  Heaps(std::string_view position, std::map<std::uint64_t, int> digits, bool unequal)
      : start_(position), digits_(std::move(digits)), unequal_(unequal) {}

  std::string start() const override { return start_; }
  void validate(const std::string& position) const override;
  void options(const std::string& position, Player player, const Emit& emit) const override;
  void split(const std::string& position, const Emit& emit) const override;
  Shape shape(const std::string& component) const override { return {component, 0}; }
  std::optional<std::uint64_t> known_nimber(const std::string& component) const override;

  // Each checks what it is told, and keeps it.
  void add_nimber(std::uint32_t nimber);
  void add_period(std::uint64_t period, std::uint64_t preperiod);

 private:
  virtual void moves(std::uint64_t heap, const Emit& leave) const;
  // The largest size of the smaller heap, when `rest` tokens are split.
  std::uint64_t half(std::uint64_t rest) const { return (rest - (unequal_ && rest > 0)) / 2; }
  bool is_common(std::uint64_t nimber, std::uint64_t heap) const;
  void choose_mask();

  std::string start_;
  std::map<std::uint64_t, int> digits_;
  bool unequal_;
  std::vector<std::uint32_t> nimbers_;
  std::uint64_t period_ = 0, preperiod_ = 0;
  std::uint64_t mask_ = 0;
  std::vector<std::uint64_t> rare_heaps_;
};

}  // namespace referee
