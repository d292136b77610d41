// What the workers of one misère search have in common. Safe from any thread.
//
// Each note is a fact about its list, and is written whole. So workers that race write the same,
// and one that is stopped at any point leaves the tables sound.
#pragma once

#include <absl/container/inlined_vector.h>

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "misere/misere_forms.h"
#include "sente/internal/rules/game_tree.h"
#include "tables/growing_array.h"
#include "tables/shared_lists.h"

namespace sente::internal {

class MisereTables {
 public:
  using Id = SharedLists::Id;
  // The id of a component, or with kHeapBit that of a nim-heap.
  using Atom = std::uint32_t;
  // Ascending.
  using Sum = absl::InlinedVector<Atom, 6>;

  static constexpr Atom kHeapBit = Atom{1} << 31;
  static constexpr Atom kStar = kHeapBit | 1;

  struct Component {
    const GameTree* tree;
    const void* position;
    bool negated;
  };

  // `reducing` promises that every game is impartial.
  MisereTables(Budget& budget, bool reducing);

  // For a ruleset's tree, before any of its positions. Not while a worker is at work.
  void admit(const GameTree& widest);

  static bool is_heap(Atom atom) { return (atom & kHeapBit) != 0; }
  Atom atom_of(Component component);
  Component component(Atom atom) const;
  // A hint: how hard the component is.
  std::uint32_t size(Atom atom) const { return components_.note(atom, kSize).load() - 1; }
  std::uint64_t heap_size(Atom atom) const;

  // These keep the sum in order, and cancel * + *.
  static void add_atom(Sum& sum, Atom atom);
  void add_heap(Sum& sum, std::uint64_t size);

  // Each of these notes is an id, or SharedLists::kNone until it is known.
  std::atomic_ref<Id> stands_for(Atom atom) const { return components_.note(atom, kStandsFor); }
  std::atomic_ref<Id> moves(Atom atom, Player player) const {
    return components_.note(atom, kMoves + static_cast<int>(side(player)));
  }
  Id form_of(Id sum) const { return sums.note(sum, kForm).load(); }
  // The first sum that was entered with this form, or its nim-heap.
  Id sum_of(MisereForms::Id form) const { return forms.users_note(form).load(); }

  // Only once all the sum's followers have been entered, so that no sum comes to stand for one of
  // its own followers.
  void enter_form(Id sum, MisereForms::Id form);

  std::optional<bool> wins(Id sum, Player mover) const {
    const std::uint32_t bits = sums.note(sum, kResults).load() >> 2 * static_cast<int>(side(mover));
    return (bits & 1) != 0 ? std::optional((bits & 2) != 0) : std::nullopt;
  }
  void enter_result(Id sum, Player mover, bool wins, std::uint64_t effort);

  // For checkpoints: the sums in the order in which their forms were entered, and the costly
  // results.
  struct Result {
    Id sum;
    Player mover;
  };
  std::vector<Id> formed_since(std::size_t count);
  std::vector<Result> take_costly_results();
  void keep_results_from(std::uint64_t effort) { least_kept_effort_.store(effort); }

  const bool reduces;
  SharedLists sums;
  SharedLists move_lists;  // Of ids of sums.
  MisereForms forms;

 private:
  enum ComponentNote : std::uint8_t { kSize, kStandsFor, kMoves, kComponentNotes = kMoves + 2 };
  enum SumNote : std::uint8_t { kForm, kResults, kSumNotes };

  Player side(Player mover) const { return reduces ? Player::kLeft : mover; }

  std::vector<const GameTree*> trees_;
  SharedLists components_;
  SharedLists heaps_;
  std::atomic<std::uint64_t> least_kept_effort_ = UINT64_MAX;
  alignas(64) std::mutex entering_;
  GrowingArray<Id> formed_;
  std::vector<Result> costly_results_;
};

}  // namespace sente::internal
