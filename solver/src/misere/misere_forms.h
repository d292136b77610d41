// Misère canonical forms of impartial games (Conway, On Numbers and Games, chapter 12).
//
// G equals H if it has all of H's options, and each of its others has a move to H; if H is 0, G
// must also be a first-player win. No other simplification holds, so equal games get one form. That
// equality is only among impartial games.
#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "sente/solver.h"
#include "tables/shared_lists.h"

namespace sente::internal {

// Safe from any thread.
class MisereForms {
 public:
  // A form's options have lower ids than it has.
  using Id = SharedLists::Id;
  static constexpr Id kZero = 1;

  explicit MisereForms(Budget& budget);

  Id canonical(std::vector<Id> options);
  // Ascending.
  SharedLists::List options(Id g) const { return options_[g]; }
  std::optional<std::uint32_t> as_nim_heap(Id g) const;
  std::atomic_ref<std::uint32_t> users_note(Id g) const { return options_.note(g, kUsers); }

  // Finds the genus of g and all its followers. That is quickest just after g is made.
  void find_genus(Id g);
  Genus genus(Id g);

  // For checkpoints: all that is worked out from a form's options. Restoring it saves reading each
  // option's record, which is slow, as those lie all over memory.
  struct Summary {
    std::uint32_t birthday;
    bool is_nim_heap;
    bool mover_wins;
    SharedLists::Id genus;  // In `genera`, or kNone if it has not been found.
  };
  Summary summary(Id g) const;
  // For the options of a form that is canonical already, in ascending order.
  Id restore(SharedLists::List options, const Summary& summary);
  // Each is a nimber, 0 for wild or 1 for tame or 2 for restive, and the misère nimbers.
  SharedLists& genera() { return genera_; }

 private:
  enum Note : std::uint8_t { kFacts, kGenus, kUsers, kNotes };
  struct Facts {
    std::uint32_t birthday : 29;
    std::uint32_t is_nim_heap : 1;
    std::uint32_t mover_wins : 1;
    std::uint32_t are_known : 1;
  };
  class KnownGenus;

  Id assemble(SharedLists::List options);
  Facts facts(Id g) const { return std::bit_cast<Facts>(options_.note(g, kFacts).load()); }
  KnownGenus known_genus(Id g) const;
  void note(Id id, const Summary& summary);
  bool mover_wins(SharedLists::List options) const;
  bool simplifies_to(SharedLists::List options, Id h) const;
  bool is_tame_or_restive(Id g, std::uint64_t normal, std::uint64_t misere) const;

  Budget& budget_;
  SharedLists options_;
  SharedLists genera_;  // They are few, so forms share them.
};

// Of a sum of nim-heaps, given the xor of their sizes and how many have 2 or more tokens.
Genus genus_of_nim(std::uint64_t total, std::size_t large_heaps);

}  // namespace sente::internal
