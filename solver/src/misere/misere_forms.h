// Misère canonical forms of impartial games (Conway, On Numbers and Games, chapter 12).
//
// G equals H if it has all of H's options, and each of its others has a move to H; if H is 0, G
// must also be a first-player win. No other simplification holds, so equal games get one form. That
// equality is only among impartial games.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sente/solver.h"
#include "tables/word_lists.h"

namespace sente::internal {

class MisereForms {
 public:
  // A form's options have lower ids than it has.
  using Id = WordLists::Id;
  static constexpr Id kZero = 0;

  explicit MisereForms(Budget& budget);

  Id canonical(std::vector<Id> options);
  std::optional<std::uint32_t> as_nim_heap(Id g) const;
  Genus genus(Id g);

 private:
  struct Facts {
    std::uint32_t birthday;
    bool is_nim_heap;
    bool mover_wins;
  };

  bool simplifies_to(WordLists::List options, Id h) const;
  void add_genus(Id g);
  void classify(Id g, Genus& genus) const;

  Budget& budget_;
  Charge charge_;
  WordLists options_;  // Ascending.
  GrowingArray<Facts> facts_;
  std::vector<Genus> genera_;  // Of the first few forms.
};

// Of a sum of nim-heaps, given the xor of their sizes and how many have 2 or more tokens.
Genus genus_of_nim(std::uint64_t total, std::size_t large_heaps);

}  // namespace sente::internal
