#include "quotient/quotient_play.h"

#include <algorithm>
#include <vector>

#include "quotient/quotient_search.h"
#include "sente/error.h"

namespace sente::internal {
namespace {

// Runs `work`, and says whether the quotient is worth going on with. The search can still answer
// where a quotient is too large, or where a move leaves a larger heap.
template <class Work>
bool survives(Work work) {
  try {
    work();
    return true;
  } catch (const LimitError& limit) {
    if (limit.kind() == LimitError::Kind::kTime) throw;
  } catch (const InputError&) {
  }
  return false;
}

Element product_of(const QuotientSearch& search, std::span<const Heap> sum, Element context) {
  for (const Heap heap : sum) {
    context = search.quotient().monoid.times(context, search.element(heap));
  }
  return context;
}

// An option of the component that the opponent loses in this context.
std::optional<Option> winning_option(const QuotientSearch& search, const Ruleset& ruleset,
                                     const Bytes& component, Element context, Budget& budget) {
  const auto wins = [&](std::span<const Heap> parts) {
    return search.quotient().losing[product_of(search, parts, context)] != 0;
  };
  std::optional<Option> found;
  if (const CodeMoves* const code = search.heaps().code()) {
    const auto take_if_it_wins = [&](std::uint64_t /*take*/, CodeMoves::Parts parts) {
      if (wins(parts)) found = option_leaving(parts);
      return found.has_value();
    };
    code->find_move(from_bytes<Heap>(component), budget, take_if_it_wins, search.period());
    return found;
  }
  // The quotient has listed these moves before, so there are not too many.
  auto options = RulesetAccess::rules(ruleset).options(component, Player::kLeft, SIZE_MAX);
  for (Option& option : options.value()) {
    HeapSum parts;
    for (const Bytes& left : option) search.heaps().add_heaps(ruleset, left, parts);
    if (wins(parts)) return std::move(option);
  }
  return std::nullopt;
}

}  // namespace

QuotientPlay::QuotientPlay(const Ruleset& ruleset, Budget& budget) : budget_(budget) {
  survives([&] {
    search_ = std::make_unique<QuotientSearch>(heaps_of_ruleset(ruleset, budget), budget);
  });
}

QuotientPlay::QuotientPlay(std::span<const Summand> sum, Budget& budget) : budget_(budget) {
  constexpr std::uint64_t kMostMoves = 200'000;
  std::vector<Position> positions;
  for (const Summand& summand : sum) positions.push_back(std::get<Position>(summand));
  survives([&] {
    search_ =
        std::make_unique<QuotientSearch>(heaps_of_positions(positions, budget, kMostMoves), budget);
  });
}

QuotientPlay::~QuotientPlay() = default;

std::optional<std::uint64_t> QuotientPlay::tokens(std::span<const Summand> sum) {
  constexpr std::uint64_t kMostCounted = 1'000'000;
  const auto is_like_first = [&](const Summand& summand) {
    const Position* const position = std::get_if<Position>(&summand);
    return position != nullptr &&
           position->ruleset().name() == std::get<Position>(sum[0]).ruleset().name();
  };
  if (sum.empty() || !std::ranges::all_of(sum, is_like_first) ||
      !RulesetAccess::rules(std::get<Position>(sum[0]).ruleset()).heap_game()) {
    return std::nullopt;
  }
  std::uint64_t total = 0;
  for (const Summand& summand : sum) {
    const auto heap = from_bytes<Heap>(RulesetAccess::bytes(std::get<Position>(summand)));
    total += std::min(heap, kMostCounted - total);
  }
  return total;
}

// At a thousand tokens a search is hopeless, and the ration is about a second.
std::uint64_t QuotientPlay::first_ration(std::uint64_t tokens) {
  tokens = std::min<std::uint64_t>(tokens, 1000);
  return 256 * tokens * tokens;
}

std::optional<bool> QuotientPlay::wins_if_soon_found(std::span<const Summand> sum, Budget& budget) {
  QuotientPlay quotient = tokens(sum) ? QuotientPlay(std::get<Position>(sum[0]).ruleset(), budget)
                                      : QuotientPlay(sum, budget);
  const std::optional<Start> start = quotient.start(sum, Player::kLeft, first_ration(UINT64_MAX));
  return start ? std::optional(start->wins) : std::nullopt;
}

bool QuotientPlay::reaches(std::uint64_t heap, std::uint64_t effort) {
  const auto next_effort = [&]() -> std::uint64_t {
    const std::size_t order = search_->trial() ? search_->trial()->candidate.monoid.order() : 0;
    return search_->effort() + 4 * order * order;
  };
  const auto work = [&] {
    while (!search_->covers(heap) && next_effort() < effort) search_->step();
  };
  if (!survives(work)) search_.reset();
  return search_ && search_->covers(heap);
}

std::optional<Period> QuotientPlay::period(std::uint64_t last, std::uint64_t effort) {
  if (has_given_up() || !reaches(last, effort)) return std::nullopt;
  search_->look_for_period();
  return search_->period();
}

bool QuotientPlay::loses(std::uint64_t heap) const {
  return search_->quotient().losing[search_->element(heap)] != 0;
}

std::optional<Start> QuotientPlay::start(std::span<const Summand> sum, Player first,
                                         std::uint64_t effort) {
  if (has_given_up()) return std::nullopt;
  struct Part {
    std::size_t summand;
    Bytes component;
    HeapSum heaps{};
  };
  std::vector<Part> parts;
  std::optional<Heap> largest;  // A position with no moves may have no heaps at all.
  for (std::size_t i = 0; i < sum.size(); ++i) {
    const auto& position = std::get<Position>(sum[i]);
    const AnyRules& rules = RulesetAccess::rules(position.ruleset());
    for (Bytes& component : rules.split(RulesetAccess::bytes(position))) {
      Part& part = parts.emplace_back(Part{i, std::move(component)});
      search_->heaps().add_heaps(position.ruleset(), part.component, part.heaps);
      for (const Heap heap : part.heaps) largest = std::max(largest.value_or(0), heap);
    }
  }
  if (largest && !reaches(*largest, effort)) return std::nullopt;

  std::vector<Element> from(parts.size() + 1, kIdentity);  // The product of each tail of the sum.
  for (std::size_t i = parts.size(); i-- > 0;) {
    from[i] = product_of(*search_, parts[i].heaps, from[i + 1]);
  }
  if (search_->quotient().losing[from[0]] != 0) return Start();
  Element before = kIdentity;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto& [summand, component, heaps] = parts[i];
    const Ruleset& ruleset = std::get<Position>(sum[summand]).ruleset();
    const Element context = search_->quotient().monoid.times(before, from[i + 1]);
    if (const auto option = winning_option(*search_, ruleset, component, context, budget_)) {
      return Start{true, Move{RulesetAccess::rules(ruleset).name_move(component, *option, first),
                              summand, std::nullopt, true}};
    }
    before = product_of(*search_, heaps, before);
  }
  return Start{true};  // The check has shown that only a sum with no moves gets here.
}

}  // namespace sente::internal
