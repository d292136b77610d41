#include "misere/misere_tables.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace sente::internal {

MisereTables::MisereTables(Budget& budget, bool reducing)
    : reduces(reducing),
      sums(budget, kSumNotes),
      move_lists(budget, 0),
      forms(budget),
      components_(budget, kComponentNotes),
      heaps_(budget, 0),
      formed_(budget) {
  heaps_.add(std::array<std::uint32_t, 2>{1, 0});  // kStar.
}

void MisereTables::admit(const GameTree& widest) {
  if (std::ranges::count(trees_, &widest) != 0) return;
  for (const GameTree* tree = &widest; tree != nullptr; tree = tree->narrower()) {
    trees_.push_back(tree);
  }
}

// A component's list is the index of its tree, with a bit for its sign, and then its bytes.
MisereTables::Atom MisereTables::atom_of(Component component) {
  const GameTree& tree = *component.tree;
  absl::InlinedVector<std::uint32_t, 16> list(1 + (tree.position_bytes() + 3) / 4);
  list[0] = 2 * static_cast<std::uint32_t>(std::ranges::find(trees_, &tree) - trees_.begin()) +
            (component.negated && !reduces ? 1 : 0);
  std::memcpy(&list[1], component.position, tree.position_bytes());
  const Atom atom = components_.add(list);
  if (components_.note(atom, kSize).load() != 0) return atom;
  const GameTree::Traits traits = tree.traits(component.position);
  if (reduces && traits.nim_heap) {
    Sum heap;
    add_heap(heap, *traits.nim_heap);
    stands_for(atom).store(sums.add(heap));
  }
  components_.note(atom, kSize)
      .store(1 + std::min<std::uint64_t>(traits.size, 1 << 16), std::memory_order_release);
  return atom;
}

MisereTables::Component MisereTables::component(Atom atom) const {
  const SharedLists::List list = components_[atom];
  return {trees_[list[0] / 2], &list[1], list[0] % 2 != 0};
}

std::uint64_t MisereTables::heap_size(Atom atom) const {
  const SharedLists::List halves = heaps_[atom - kHeapBit];
  return std::uint64_t{halves[1]} << 32 | halves[0];
}

void MisereTables::add_atom(Sum& sum, Atom atom) {
  const auto* place = std::lower_bound(sum.begin(), sum.end(), atom);
  if (atom == kStar && place != sum.end() && *place == kStar) {
    sum.erase(place);
  } else {
    sum.insert(place, atom);
  }
}

void MisereTables::add_heap(Sum& sum, std::uint64_t size) {
  if (size % 2 != 0) add_atom(sum, kStar);
  if (size < 2) return;
  const std::array halves{static_cast<std::uint32_t>(size - size % 2),
                          static_cast<std::uint32_t>(size >> 32)};
  add_atom(sum, kHeapBit | heaps_.add(halves));
}

void MisereTables::enter_form(Id sum, MisereForms::Id form) {
  Id first = sum;
  if (const auto size = forms.as_nim_heap(form)) {
    Sum heap;
    add_heap(heap, *size);
    first = sums.add(heap);
  }
  const std::lock_guard lock(entering_);
  if (form_of(sum) != SharedLists::kNone) return;
  formed_.push_back(sum);
  if (sum_of(form) == SharedLists::kNone) {
    forms.users_note(form).store(first, std::memory_order_release);
  }
  sums.note(sum, kForm).store(form, std::memory_order_release);
}

void MisereTables::enter_result(Id sum, Player mover, bool wins, std::uint64_t effort) {
  sums.note(sum, kResults).fetch_or((wins ? 3U : 1U) << 2 * static_cast<int>(side(mover)));
  if (effort < least_kept_effort_.load(std::memory_order_relaxed)) return;
  const std::lock_guard lock(entering_);
  costly_results_.push_back({sum, mover});
}

std::vector<MisereTables::Id> MisereTables::formed_since(std::size_t count) {
  const std::lock_guard lock(entering_);
  const std::span<const Id> later = formed_.span().subspan(count);
  return {later.begin(), later.end()};
}

std::vector<MisereTables::Result> MisereTables::take_costly_results() {
  const std::lock_guard lock(entering_);
  return std::exchange(costly_results_, {});
}

}  // namespace sente::internal
