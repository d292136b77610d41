#include "misere/misere_engine.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "loopy/retrograde.h"
#include "misere/misere_sums.h"
#include "quotient/quotient_play.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/any_rules.h"

namespace sente::internal {

class MisereEngine::Search {
 public:
  using Sum = MisereSums::Sum;

  // Thrown at a point where all that the search has learned is in order.
  struct TurnIsOver {};

  Search(Budget& budget, std::atomic<std::uint64_t>& nodes, bool reduces,
         std::uint64_t learns_after, Trail& trail)
      : sums(budget, nodes, reduces),
        budget_(budget),
        nodes_(nodes),
        trail_(trail),
        reduces_(reduces),
        results_(budget),
        order_(budget, lore_, 0, {.learns_after = learns_after}) {}

  bool wins(const Sum& sum, Player mover) {
    if (const auto genus = sums.nim_genus(sum)) return genus->misere_nimbers[0] != 0;
    const WordLists::Id id = sums.id_of(sum);
    if (const auto known = result(id, mover)) return *known;
    if (nodes_.load(std::memory_order_relaxed) > end_of_turn) throw TurnIsOver();
    const bool won = recurse(budget_, [&] { return has_winning_move(sum, mover); });
    results_[id][side(mover)] = won ? Result::kWin : Result::kLoss;
    return won;
  }

  MisereSums sums;
  std::uint64_t end_of_turn = UINT64_MAX;  // In nodes.

 private:
  enum class Result : std::uint8_t { kUnknown, kWin, kLoss };

  Player side(Player mover) const { return reduces_ ? Player::kLeft : mover; }

  std::optional<bool> result(WordLists::Id id, Player mover) {
    results_.grow_to(id + 1);
    const Result known = results_[id][side(mover)];
    return known == Result::kUnknown ? std::nullopt : std::optional(known == Result::kWin);
  }

  bool has_winning_move(const Sum& sum, Player mover) {
    std::vector<std::pair<double, Sum>> open;
    bool moves = false;
    bool won = false;
    sums.for_each_option(sum, mover, [&](const Sum& option) {
      moves = true;
      const auto id = sums.find(option);
      const std::optional<bool> known = id ? result(*id, opponent(mover)) : std::nullopt;
      if (!known) open.emplace_back(sums.weight(option), option);
      won = known == false;
      return !won;
    });
    if (won || !moves) return true;
    Charge charge(budget_);
    charge.add(open.capacity() * (sizeof open[0] + 32 + 4 * sum.size()));
    const std::uint64_t start = nodes_;
    const std::uint64_t size = sums.size(sum);
    won = any_is_lost(open, opponent(mover), order_.suits(size, open.size()));
    order_.note_search(size, nodes_ - start);
    return won;
  }

  // Each sum comes with its cost. The smallest are the quickest to decide, so they go first until a
  // better order has been learned.
  bool any_is_lost(std::vector<std::pair<double, Sum>>& open, Player mover, bool learns) {
    if (learns && order_.is_trained()) {
      for (auto& [cost, sum] : open) cost = order_.cost(sums.describe(sum, mover, order_));
    }
    std::ranges::sort(open);
    Trail::Level level(trail_, open.size());
    return std::ranges::any_of(open, [&](const auto& option) {
      level.set_refuted(&option - open.data());
      const std::uint64_t start = nodes_;
      const bool won = wins(option.second, mover);
      if (learns) order_.learn(sums.describe(option.second, mover, order_), won, nodes_ - start);
      return !won;
    });
  }

  Budget& budget_;
  const std::atomic<std::uint64_t>& nodes_;
  Trail& trail_;
  bool reduces_;
  GrowingArray<PerPlayer<Result>> results_;
  Lore lore_{budget_};
  LearnedOrder order_;
};

MisereEngine::MisereEngine(Budget& budget, std::atomic<std::uint64_t>& nodes, Reduction reduction,
                           std::uint64_t learns_after)
    : budget_(budget), nodes_(nodes), reduction_(reduction), learns_after_(learns_after) {}

MisereEngine::~MisereEngine() = default;

MisereEngine::Search& MisereEngine::search_for(std::span<const Summand> sum) {
  bool reduces = reduction_ == Reduction::kCanonicalForms;
  for (const Summand& summand : sum) {
    const Position* position = std::get_if<Position>(&summand);
    if (position == nullptr) {
      throw InputError("a value is a notion of normal play, so it cannot be part of a misère sum");
    }
    const Ruleset& ruleset = position->ruleset();
    if (ruleset.is_loopy()) refuse_loopy(ruleset, "is not covered in misère play");
    reduces = reduces && ruleset.is_impartial();
    const auto is_it = [&](const Ruleset& kept) {
      return &RulesetAccess::rules(kept) == &RulesetAccess::rules(ruleset);
    };
    if (std::ranges::none_of(rulesets_, is_it)) rulesets_.push_back(ruleset);
  }
  std::unique_ptr<Search>& search = reduces ? reducing_ : plain_;
  if (!search) search = std::make_unique<Search>(budget_, nodes_, reduces, learns_after_, *trail_);
  return *search;
}

namespace {

struct Part {
  std::size_t summand;
  const AnyRules* rules;
  Bytes position;
};

std::vector<Part> parts_of(std::span<const Summand> sum) {
  std::vector<Part> parts;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    const auto& position = std::get<Position>(sum[i]);
    const AnyRules& rules = RulesetAccess::rules(position.ruleset());
    for (Bytes& part : rules.split(RulesetAccess::bytes(position))) {
      parts.push_back({i, &rules, std::move(part)});
    }
  }
  return parts;
}

MisereSums::Sum sum_without(MisereSums& sums, std::span<const Part> parts, const Part* left_out) {
  MisereSums::Sum sum;
  for (const Part& part : parts) {
    if (&part != left_out) sums.add(sum, part.rules->tree(), part.position.data());
  }
  return sum;
}

// A nim-heap may have too many moves to list. Beside other nim-heaps, only three can win.
std::vector<Option> moves_worth_trying(const Part& part, Player player,
                                       const std::optional<Genus>& others) {
  const auto heap = part.rules->tree().traits(part.position.data()).nim_heap;
  if (heap && others) {
    std::vector<Option> options;
    for (const std::uint64_t size : {others->nimber, std::uint64_t{0}, std::uint64_t{1}}) {
      if (size < *heap) options.push_back({part.rules->smaller_nim_heap(part.position, size)});
    }
    return options;
  }
  auto options = part.rules->options(part.position, player, MisereSums::kMostMoves);
  if (!options) MisereSums::refuse_many_moves();
  return *std::move(options);
}

bool is_nim_heap(const Part& part) {
  return part.rules->tree().traits(part.position.data()).nim_heap.has_value();
}

// A search settles fewer tokens than this at once.
constexpr std::uint64_t kFewestTokensForQuotient = 40;

// A quotient is built from every subposition, which pays only if many components share them.
constexpr std::size_t kFewestPartsForQuotient = 5;

}  // namespace

Start MisereEngine::start(std::span<const Summand> sum, Player first) {
  Search& search = search_for(sum);
  search.end_of_turn = UINT64_MAX;
  const std::vector<Part> parts = parts_of(sum);
  const std::optional<std::uint64_t> tokens = QuotientPlay::tokens(sum);
  const bool is_large =
      tokens ? *tokens >= kFewestTokensForQuotient : parts.size() >= kFewestPartsForQuotient;
  if (&search == reducing_.get() && is_large && !std::ranges::all_of(parts, is_nim_heap)) {
    return start_by_turns(search, sum, first);
  }
  return start_by_search(search, sum, first);
}

Start MisereEngine::start_by_turns(Search& search, std::span<const Summand> sum, Player first) {
  const std::optional<std::uint64_t> tokens = QuotientPlay::tokens(sum);
  // A heap game's quotient is kept for later questions. Another sum's is made after the first turn.
  std::unique_ptr<QuotientPlay> own;
  const Ruleset& ruleset = std::get<Position>(sum[0]).ruleset();
  std::unique_ptr<QuotientPlay>& quotient = tokens ? quotients_[ruleset.name()] : own;
  if (tokens && !quotient) quotient = std::make_unique<QuotientPlay>(ruleset, budget_);
  // A node takes as long as some 30 steps of a quotient. The larger the sum, the more the quotient
  // is favoured.
  const std::uint64_t size = tokens.value_or(10 * parts_of(sum).size());
  const std::uint64_t effort_per_node = std::clamp<std::uint64_t>(size / 16, 4, 256);
  for (std::uint64_t turn = 1 << 14, searched = 0;; searched += turn, turn *= 2) {
    const std::uint64_t effort = QuotientPlay::first_ration(size) + effort_per_node * searched;
    if (quotient) {
      if (const auto answer = quotient->start(sum, first, effort)) return *answer;
    }
    search.end_of_turn = quotient && quotient->has_given_up() ? UINT64_MAX : nodes_ + turn;
    try {
      return start_by_search(search, sum, first);
    } catch (const Search::TurnIsOver&) {
      if (!quotient) quotient = std::make_unique<QuotientPlay>(sum, budget_);
    }
  }
}

std::optional<bool> MisereEngine::wins_within(std::span<const Summand> sum, Player first,
                                              std::uint64_t nodes) {
  Search& search = search_for(sum);
  search.end_of_turn = nodes_ + nodes;
  try {
    return search.wins(sum_without(search.sums, parts_of(sum), nullptr), first);
  } catch (const Search::TurnIsOver&) {
    return std::nullopt;
  }
}

Start MisereEngine::start_by_search(Search& search, std::span<const Summand> sum, Player first) {
  const std::vector<Part> parts = parts_of(sum);
  if (!search.wins(sum_without(search.sums, parts, nullptr), first)) return {};

  struct Candidate {
    const Part* part;
    Option option;
    MisereSums::Sum leaves;
    std::uint64_t weight;
  };
  std::vector<Candidate> candidates;
  for (const Part& part : parts) {
    const MisereSums::Sum others = sum_without(search.sums, parts, &part);
    for (Option& option : moves_worth_trying(part, first, search.sums.nim_genus(others))) {
      poll(budget_);
      MisereSums::Sum leaves = others;
      for (const Bytes& left : option) search.sums.add(leaves, part.rules->tree(), left.data());
      const std::uint64_t weight = search.sums.weight(leaves);
      candidates.push_back({&part, std::move(option), std::move(leaves), weight});
    }
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::weight);
  for (const auto& [part, option, leaves, weight] : candidates) {
    if (search.wins(leaves, opponent(first))) continue;
    return {true, Move{part->rules->name_move(part->position, option, first), part->summand,
                       std::nullopt, true}};
  }
  if (candidates.empty()) return {true};
  throw Error("a ruleset gives a position and its normal form different game trees");
}

Genus MisereEngine::genus(std::span<const Summand> sum) {
  Search& search = search_for(sum);
  if (&search != reducing_.get()) {
    throw InputError("only a sum of impartial games has a genus");
  }
  return search.sums.genus(sum_without(search.sums, parts_of(sum), nullptr));
}

}  // namespace sente::internal
