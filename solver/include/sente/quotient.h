// Misère quotients of impartial games. docs/quotients.md describes the method.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/budget.h"
#include "sente/notation.h"
#include "sente/ruleset.h"
#include "sente/sequence.h"

namespace sente {

namespace internal {
class QuotientSearch;
}

// A commutative monoid with an element for each heap, in which the product of a sum's heaps tells
// who wins it in misère play. It is always the exact quotient of the heaps that it has so far, and
// has passed a check that is separate from the search. For one thread at a time.
class MisereQuotient {
 public:
  // From 0, which is the identity, to order() - 1. Adding a heap may renumber them.
  using Element = std::uint32_t;

  struct Presentation {
    std::vector<std::string> generators;
    // Rewriting by these, in any order, takes a product to the word of its element.
    struct Relation {
      std::string from;
      std::string to;
    };
    std::vector<Relation> relations;
    std::string text;  // As in "<a,b | a^2=1, b^3=b>".
  };

  // The work so far on a heap that needs a larger monoid.
  struct Trial {
    std::size_t order = 0;      // Of the next candidate.
    std::uint64_t refuted = 0;  // How many came before it.
    // The least sum that the last of those got wrong, with its heaps descending.
    std::vector<std::uint64_t> failure;
  };

  // The budget must outlive the quotient. This one throws InputError unless the ruleset is an
  // impartial heap game.
  MisereQuotient(const Ruleset& ruleset, Budget& budget);
  // Takes every component that play can reach for a heap, numbered from the shortest game up.
  // Throws InputError unless the positions are impartial and play must end.
  MisereQuotient(std::span<const Position> sum, Budget& budget);
  MisereQuotient(const MisereQuotient&) = delete;
  MisereQuotient& operator=(const MisereQuotient&) = delete;
  ~MisereQuotient();

  // Adds heaps until it has `last` or is complete. A quotient may be infinite, and then only a
  // limit ends this. If it throws LimitError or Interrupted, what was found stays.
  void extend_to(std::uint64_t last);
  // Does a small part of that, and says whether more remains.
  bool step_towards(std::uint64_t last);

  // For `resume` in the same build, under the same rules.
  std::string save() const;
  // Takes over the saved heaps up to `last`. Throws Error if they fail the check.
  void resume(std::string_view saved, std::uint64_t last = UINT64_MAX);

  // The number of heaps that it has, from heap 0.
  std::uint64_t size() const;
  // Whether it is the quotient of all heaps, and whether it could ever be proved so.
  bool is_complete() const;
  bool can_be_completed() const;
  // Of the heaps' elements. Only a period that the heaps in hand prove.
  std::optional<Period> period() const;
  std::optional<Trial> trial() const;

  std::size_t order() const;
  // These throw Error for a heap or an element that it does not have.
  Element element(std::uint64_t heap) const;
  std::string heap_name(std::uint64_t heap) const;
  Element product(Element x, Element y) const;
  // Whether whoever moves first loses the sums that have this product.
  bool is_in_p_portion(Element x) const;
  // As in "ab^2", or "1" for the identity. Only Notation::kLatex differs from that.
  std::string word(Element x, Notation notation = Notation::kStandard) const;

  std::vector<Element> p_portion() const;
  Presentation presentation(Notation notation = Notation::kStandard) const;
  // That of the sum that it was made from, once it has all of that sum's heaps.
  std::optional<Element> element_of_sum() const;

 private:
  Element known(Element x) const;

  std::unique_ptr<internal::QuotientSearch> search_;
};

}  // namespace sente
