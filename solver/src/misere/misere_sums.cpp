#include "misere/misere_sums.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "sente/internal/learning/feature_inputs.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// A canonical form takes the whole game tree, which a search mostly skips.
constexpr std::uint64_t kLargestReduced = 32;

}  // namespace

// Lists components first, as reducing them calls the ruleset again.
class MisereSums::Collector final : public GameTree::Sink {
 public:
  explicit Collector(MisereSums& sums) : sums_(sums) {}

  void component(const GameTree& tree, const void* position, bool negated) override {
    latest.push_back(sums_.component(tree, position, negated != is_negated));
  }
  void end_option() override {
    poll(sums_.budget_);
    if (options.size() == kMostMoves) refuse_many_moves();
    options.push_back(latest);
    latest.clear();
  }

  bool is_negated = false;
  Sum latest;
  std::vector<Sum> options;

 private:
  MisereSums& sums_;
};

void MisereSums::refuse_many_moves() {
  throw LimitError(LimitError::Kind::kSize, "a position has more than " +
                                                std::to_string(kMostMoves) +
                                                " moves, which is too many for misère play");
}

MisereSums::MisereSums(Budget& budget, std::atomic<std::uint64_t>& nodes, bool reduces)
    : budget_(budget),
      nodes_(nodes),
      reduces_(reduces),
      charge_(budget),
      positions_(budget),
      components_(budget),
      sums_(budget),
      move_lists_(budget),
      forms_(budget),
      form_by_sum_(budget),
      sum_by_form_(budget) {}

MisereSums::Atom MisereSums::component(const GameTree& tree, const void* position, bool negated) {
  const auto [atom, added] = positions_.add(tree, position, negated && !reduces_);
  if (!added) return atom;
  const GameTree::Traits traits = tree.traits(position);
  Component fresh{
      static_cast<std::uint32_t>(std::min<std::uint64_t>(traits.size, 1 << 16)), kUnset, {}};
  if (reduces_ && traits.nim_heap) {
    Sum heap;
    add_heap(heap, *traits.nim_heap);
    fresh.stands_for = id_of(heap) + 1;
  }
  components_.push_back(fresh);
  return atom;
}

void MisereSums::add_atom(Sum& sum, Atom atom) const {
  const auto* place = std::lower_bound(sum.begin(), sum.end(), atom);
  if (atom == kStar && place != sum.end() && *place == kStar) {
    sum.erase(place);
  } else {
    sum.insert(place, atom);
  }
}

void MisereSums::add_heap(Sum& sum, std::uint64_t size) {
  if (size % 2 != 0) add_atom(sum, kStar);
  if (size < 2) return;
  const auto [place, added] = heaps_.emplace(size - size % 2, kHeapBit | heap_sizes_.size());
  if (added) {
    charge_.add(64);
    heap_sizes_.push_back(place->first);
  }
  add_atom(sum, place->second);
}

void MisereSums::add_reduced(Sum& sum, Atom atom) {
  if (!reduces_ ||
      (components_[atom].stands_for == kUnset && components_[atom].size > kLargestReduced)) {
    return add_atom(sum, atom);
  }
  if (components_[atom].stands_for == kUnset) {
    components_[atom].stands_for = sum_by_form_[form_of({atom})];
  }
  for (const Atom part : sums_[components_[atom].stands_for - 1]) add_atom(sum, part);
}

void MisereSums::add(Sum& sum, const GameTree& tree, const void* position) {
  Collector parts(*this);
  tree.components(position, parts);
  for (const Atom atom : parts.latest) add_reduced(sum, atom);
}

WordLists::List MisereSums::moves_of(Atom atom, Player player) {
  if (reduces_) player = Player::kLeft;
  if (components_[atom].moves[player] == kUnset) {
    const auto [tree, position, negated] = positions_[atom];
    Collector collector(*this);
    collector.is_negated = negated;
    tree->options(position, negated ? opponent(player) : player, collector);
    std::vector<WordLists::Id> ids;
    for (const Sum& parts : collector.options) {
      Sum option;
      for (const Atom part : parts) add_reduced(option, part);
      ids.push_back(id_of(option));
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    components_[atom].moves[player] = move_lists_.add(ids).first + 1;
  }
  return move_lists_[components_[atom].moves[player] - 1];
}

void MisereSums::for_each_option(const Sum& sum, Player player,
                                 absl::FunctionRef<bool(const Sum&)> visit) {
  for (std::size_t i = 0; i < sum.size(); ++i) {
    if (i > 0 && sum[i] == sum[i - 1]) continue;
    Sum others = sum;
    others.erase(others.begin() + i);
    const bool is_heap = (sum[i] & kHeapBit) != 0;
    const WordLists::List moves = is_heap ? WordLists::List() : moves_of(sum[i], player);
    const std::uint64_t count = is_heap ? heap_sizes_[sum[i] - kHeapBit] : moves.size();
    if (count > kMostMoves) refuse_many_moves();
    nodes_.fetch_add(count, std::memory_order_relaxed);
    for (std::uint64_t k = 0; k < count; ++k) {
      poll(budget_);
      Sum option = others;
      if (is_heap) {
        add_heap(option, k);
      } else {
        for (const Atom part : sums_[moves[k]]) add_atom(option, part);
      }
      if (!visit(option)) return;
    }
  }
}

std::uint64_t MisereSums::weight(const Sum& sum) const {
  std::uint64_t total = 0;
  for (const Atom atom : sum) {
    const std::uint64_t size = (atom & kHeapBit) != 0 ? 1 : components_[atom].size;
    total += size * size;
  }
  return total;
}

std::uint64_t MisereSums::size(const Sum& sum) const {
  return static_cast<std::uint64_t>(std::sqrt(static_cast<double>(weight(sum))));
}

// The largest component is shown by its features, and turned so that it is not negated. The others
// recur, so each has a row of its own.
Player MisereSums::describe(const Sum& sum, Player mover, LearnedOrder& order) {
  const auto size_of = [&](Atom atom) {
    return (atom & kHeapBit) != 0 ? 0 : components_[atom].size;
  };
  const auto* largest = std::ranges::max_element(sum, {}, size_of);
  Inputs& inputs = order.describe(size(sum), sum.size());
  const bool has_board = largest != sum.end() && (*largest & kHeapBit) == 0;
  const bool negated = has_board && positions_[*largest].bit;
  for (const Atom& atom : sum) {
    if (!has_board || &atom != largest)
      inputs.add(mix(2 * std::uint64_t{atom} + (negated ? 1 : 0)));
  }
  if (has_board) {
    const auto [tree, position, bit] = positions_[*largest];
    features_.resize(tree->feature_layout().bytes);
    tree->features(position, features_.data());
    add_changes(tree->feature_layout(), nullptr, features_.data(), inputs);
  }
  return reduces_ ? Player::kLeft : negated ? opponent(mover) : mover;
}

std::optional<Genus> MisereSums::nim_genus(const Sum& sum) const {
  if (!reduces_ || (!sum.empty() && (sum.front() & kHeapBit) == 0)) return std::nullopt;
  std::uint64_t total = 0;
  for (const Atom atom : sum) total ^= heap_sizes_[atom - kHeapBit];
  return genus_of_nim(total, sum.size() - std::ranges::count(sum, kStar));
}

// A sum is entered for its form only once all its followers have been, so no sum comes to stand for
// one of its own followers.
MisereForms::Id MisereSums::form_of(const Sum& sum) {
  const WordLists::Id id = id_of(sum);
  form_by_sum_.grow_to(id + 1);
  if (form_by_sum_[id] != kUnset) return form_by_sum_[id] - 1;
  std::vector<MisereForms::Id> options;
  recurse(budget_, [&] {
    for_each_option(sum, Player::kLeft, [&](const Sum& option) {
      options.push_back(form_of(option));
      return true;
    });
  });
  const MisereForms::Id form = forms_.canonical(std::move(options));
  form_by_sum_[id] = form + 1;
  sum_by_form_.grow_to(form + 1);
  if (sum_by_form_[form] == kUnset) {
    Sum heap;
    const auto size = forms_.as_nim_heap(form);
    if (size) add_heap(heap, *size);
    sum_by_form_[form] = (size ? id_of(heap) : id) + 1;
  }
  return form;
}

Genus MisereSums::genus(const Sum& sum) {
  if (const auto genus = nim_genus(sum)) return *genus;
  return forms_.genus(form_of(sum));
}

}  // namespace sente::internal
