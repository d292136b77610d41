// The plain check that every quotient must pass. It shares no code with the search, and takes
// nothing from it but the claim: how each generator multiplies, the P-portion and the heaps'
// elements. docs/quotients.md says why these tests are enough.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "quotient/heaps.h"
#include "sente/budget.h"
#include "sente/sequence.h"
#include "tables/charged_vector.h"

namespace sente::internal {

// Each member throws Error for a false claim. It must not be used again after it has thrown.
class QuotientCheck {
 public:
  struct Claim {
    // Element 0 is the identity.
    std::vector<std::span<const std::uint32_t>> actions;
    std::span<const std::uint8_t> losing;
    std::span<const std::uint32_t> of_heaps;
  };

  // Checks that this is the quotient of its heaps.
  QuotientCheck(const Claim& claim, Heaps& heaps, Budget& budget);

  // Checks that it still is, if the next heap has this element.
  void add_heap(std::uint32_t element);
  // Checks that the heaps so far prove the period.
  void check_period(const Period& period) const;

 private:
  std::size_t times(std::size_t x, std::size_t y) const { return table_[x * order_ + y]; }
  void fill_table(const Claim& claim);
  void check_reduced() const;
  std::vector<std::uint8_t> open_contexts(const std::vector<std::uint8_t>& is_option,
                                          std::size_t element) const;
  void follow_paths(std::size_t element, const std::vector<std::uint8_t>& open);

  Heaps& heaps_;
  Budget& budget_;
  std::size_t order_;
  std::vector<std::uint8_t> losing_;
  ChargedVector<std::uint32_t> of_heaps_;
  ChargedVector<std::uint16_t> table_;
  // At x * order + z: whether some sum has the product x, and beside z is predicted to be a win
  // though no move in it wins.
  ChargedVector<std::uint8_t> stuck_;
};

}  // namespace sente::internal
