#include "misere/misere_sums.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "sente/error.h"
#include "sente/internal/hash.h"
#include "sente/internal/learning/feature_inputs.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// A canonical form takes the whole game tree, which a search mostly skips.
constexpr std::uint64_t kLargestReduced = 32;
constexpr std::size_t kUsualOptions = 32;

}  // namespace

// Lists components first, as reducing them calls the ruleset again.
class MisereSums::Collector final : public GameTree::Sink {
 public:
  explicit Collector(MisereSums& sums) : sums_(sums) {}

  void component(const GameTree& tree, const void* position, bool negated) override {
    latest.push_back(sums_.tables_.atom_of({&tree, position, negated != is_negated}));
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

void MisereSums::add_reduced(Sum& sum, Atom atom) {
  SharedLists::Id simpler = tables_.stands_for(atom).load();
  if (simpler == SharedLists::kNone) {
    if (!tables_.reduces || tables_.size(atom) > kLargestReduced) {
      return MisereTables::add_atom(sum, atom);
    }
    simpler = tables_.sum_of(form_of({atom}));
    tables_.stands_for(atom).store(simpler, std::memory_order_release);
  }
  for (const Atom part : tables_.sums[simpler]) MisereTables::add_atom(sum, part);
}

void MisereSums::add(Sum& sum, const GameTree& tree, const void* position) {
  Collector parts(*this);
  tree.components(position, parts);
  for (const Atom atom : parts.latest) add_reduced(sum, atom);
}

SharedLists::List MisereSums::moves_of(Atom atom, Player player) {
  SharedLists::Id moves = tables_.moves(atom, player).load();
  if (moves == SharedLists::kNone) {
    const auto [tree, position, negated] = tables_.component(atom);
    Collector collector(*this);
    collector.is_negated = negated;
    tree->options(position,
                  tables_.reduces ? Player::kLeft
                  : negated       ? opponent(player)
                                  : player,
                  collector);
    std::vector<SharedLists::Id> ids;
    ids.reserve(collector.options.size());
    for (const Sum& parts : collector.options) {
      Sum option;
      for (const Atom part : parts) add_reduced(option, part);
      ids.push_back(tables_.sums.add(option));
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    moves = tables_.move_lists.keep(ids);
    tables_.moves(atom, player).store(moves, std::memory_order_release);
  }
  return tables_.move_lists[moves];
}

void MisereSums::for_each_option(const Sum& sum, Player player,
                                 absl::FunctionRef<bool(const Sum&)> visit) {
  for (std::size_t i = 0; i < sum.size(); ++i) {
    if (i > 0 && sum[i] == sum[i - 1]) continue;
    Sum others = sum;
    others.erase(others.begin() + i);
    const bool is_heap = MisereTables::is_heap(sum[i]);
    const SharedLists::List moves = is_heap ? SharedLists::List() : moves_of(sum[i], player);
    const std::uint64_t count = is_heap ? tables_.heap_size(sum[i]) : moves.size();
    if (count > kMostMoves) refuse_many_moves();
    for (std::uint64_t k = 0; k < count; ++k) {
      worker_.visit();
      Sum option = others;
      if (is_heap) {
        tables_.add_heap(option, k);
      } else {
        for (const Atom part : tables_.sums[moves[k]]) MisereTables::add_atom(option, part);
      }
      if (!visit(option)) return;
    }
  }
}

std::uint64_t MisereSums::weight(const Sum& sum) const {
  std::uint64_t total = 0;
  for (const Atom atom : sum) {
    const std::uint64_t size = MisereTables::is_heap(atom) ? 1 : tables_.size(atom);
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
    return MisereTables::is_heap(atom) ? 0 : tables_.size(atom);
  };
  const auto* largest = std::ranges::max_element(sum, {}, size_of);
  Inputs& inputs = order.describe(size(sum), sum.size());
  const bool has_board = largest != sum.end() && !MisereTables::is_heap(*largest);
  const bool negated = has_board && tables_.component(*largest).negated;
  for (const Atom& atom : sum) {
    if (!has_board || &atom != largest)
      inputs.add(mix(2 * std::uint64_t{atom} + (negated ? 1 : 0)));
  }
  if (has_board) {
    const MisereTables::Component board = tables_.component(*largest);
    features_.resize(board.tree->feature_layout().bytes);
    board.tree->features(board.position, features_.data());
    add_changes(board.tree->feature_layout(), nullptr, features_.data(), inputs);
  }
  return tables_.reduces ? Player::kLeft : negated ? opponent(mover) : mover;
}

std::optional<Genus> MisereSums::nim_genus(const Sum& sum) const {
  if (!tables_.reduces || (!sum.empty() && !MisereTables::is_heap(sum.front())))
    return std::nullopt;
  std::uint64_t total = 0;
  for (const Atom atom : sum) total ^= tables_.heap_size(atom);
  return genus_of_nim(total, sum.size() - std::ranges::count(sum, MisereTables::kStar));
}

MisereForms::Id MisereSums::form_of(const Sum& sum, When when) {
  const SharedLists::Id id = tables_.sums.add(sum);
  if (const MisereForms::Id known = tables_.form_of(id); known != SharedLists::kNone) return known;
  const std::uint64_t mark = mix(id);
  if (when == When::kUnlessBusy && worker_.is_busy(mark)) return SharedLists::kNone;
  const Worker::Claim claim(worker_, mark);
  const MisereForms::Id form = recurse(budget_, [&] { return find_form(sum); });
  tables_.enter_form(id, form);
  return form;
}

MisereForms::Id MisereSums::form_with_genus(const Sum& sum) {
  finds_genera_ = true;
  return form_of(sum);
}

MisereForms::Id MisereSums::find_form(const Sum& sum) {
  // All the options are listed first, so that their entries load together.
  std::vector<Sum> options;
  options.reserve(kUsualOptions);
  for_each_option(sum, Player::kLeft, [&](const Sum& option) {
    tables_.sums.prefetch_slot(options.emplace_back(option));
    return true;
  });
  for (const Sum& option : options) tables_.sums.prefetch_list(option);
  std::vector<MisereForms::Id> forms;
  forms.reserve(options.size());
  for (const Sum& option : options) forms.push_back(form_of(option, When::kUnlessBusy));
  for (std::size_t i = 0; i < forms.size(); ++i) {
    if (forms[i] == SharedLists::kNone) forms[i] = form_of(options[i]);
  }
  const MisereForms::Id form = tables_.forms.canonical(std::move(forms));
  if (finds_genera_) tables_.forms.find_genus(form);
  return form;
}

}  // namespace sente::internal
