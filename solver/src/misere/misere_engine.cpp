#include "misere/misere_engine.h"

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

#include "loopy/retrograde.h"
#include "misere/misere_search.h"
#include "quotient/quotient_play.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/endless_play.h"

namespace sente::internal {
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

constexpr std::uint64_t kNoNodeLimit = UINT64_MAX / 2;

Start start_by_search(Budget& budget, MisereSearch& search, std::span<const Summand> sum,
                      Player first) {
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
      poll(budget);
      MisereSums::Sum leaves = others;
      for (const Bytes& left : option) search.sums.add(leaves, part.rules->tree(), left.data());
      const std::uint64_t weight = search.sums.weight(leaves);
      candidates.push_back({&part, std::move(option), std::move(leaves), weight});
    }
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::weight);
  // The search has just proved that one of them wins. If it went by a learned order, a lighter one
  // may take as long again.
  if (search.has_learned()) {
    std::stable_partition(candidates.begin(), candidates.end(), [&](const Candidate& candidate) {
      return search.known(candidate.leaves, opponent(first)) == false;
    });
  }
  for (const auto& [part, option, leaves, weight] : candidates) {
    if (search.wins(leaves, opponent(first))) continue;
    return {true, Move{part->rules->name_move(part->position, option, first), part->summand,
                       std::nullopt, true}};
  }
  if (candidates.empty()) return {true};
  throw Error("a ruleset gives a position and its normal form different game trees");
}

}  // namespace

struct MisereEngine::Shared {
  Shared(Budget& budget, bool reduces, const EngineSettings& settings)
      : tables(std::make_shared<MisereTables>(budget, reduces)), orders(budget, settings) {}

  std::shared_ptr<MisereTables> tables;
  LearnedOrders orders;
};

MisereEngine::MisereEngine(Budget& budget, Crew& crew, const EngineSettings& settings,
                           Reduction reduction)
    : budget_(budget), crew_(crew), settings_(settings), reduction_(reduction) {}

MisereEngine::MisereEngine(Budget& budget, Reduction reduction, const EngineSettings& settings)
    : budget_(budget),
      own_crew_(std::make_unique<Crew>(budget, settings.workers)),
      crew_(*own_crew_),
      settings_(settings),
      reduction_(reduction) {}

MisereEngine::~MisereEngine() = default;

MisereEngine::Shared& MisereEngine::shared_for(std::span<const Ruleset> rulesets) {
  bool reduces = reduction_ == Reduction::kCanonicalForms;
  for (const Ruleset& ruleset : rulesets) {
    if (ruleset.is_loopy()) refuse_loopy(ruleset, "is not covered in misère play");
    reduces = reduces && ruleset.is_impartial();
    const auto is_it = [&](const Ruleset& kept) {
      return &RulesetAccess::rules(kept) == &RulesetAccess::rules(ruleset);
    };
    if (std::ranges::none_of(rulesets_, is_it)) rulesets_.push_back(ruleset);
  }
  std::unique_ptr<Shared>& shared = reduces ? reducing_ : plain_;
  if (!shared) shared = std::make_unique<Shared>(budget_, reduces, settings_);
  for (const Ruleset& ruleset : rulesets)
    shared->tables->admit(RulesetAccess::rules(ruleset).tree());
  return *shared;
}

MisereEngine::Shared& MisereEngine::shared_for(std::span<const Summand> sum) {
  std::vector<Ruleset> rulesets;
  for (const Summand& summand : sum) {
    const Position* position = std::get_if<Position>(&summand);
    if (position == nullptr) {
      throw InputError("a value is a notion of normal play, so it cannot be part of a misère sum");
    }
    rulesets.push_back(position->ruleset());
  }
  return shared_for(rulesets);
}

std::shared_ptr<MisereTables> MisereEngine::tables_for(std::span<const Ruleset> rulesets) {
  return shared_for(rulesets).tables;
}

template <class Work>
auto MisereEngine::search(Shared& shared, std::span<const Summand> sum, std::uint64_t nodes,
                          Work work) {
  return crew_.race([&](Worker& worker) {
    MisereSearch own(budget_, *shared.tables, worker, shared.orders.of(worker.index()));
    return guarded(budget_, sum, [&] { return worker.within(nodes, [&] { return work(own); }); });
  });
}

Start MisereEngine::start(std::span<const Summand> sum, Player first) {
  Shared& shared = shared_for(sum);
  const std::vector<Part> parts = parts_of(sum);
  const std::optional<std::uint64_t> tokens = QuotientPlay::tokens(sum);
  const bool is_large =
      tokens ? *tokens >= kFewestTokensForQuotient : parts.size() >= kFewestPartsForQuotient;
  if (shared.tables->reduces && is_large && !std::ranges::all_of(parts, is_nim_heap)) {
    return start_by_turns(shared, sum, first);
  }
  return search(shared, sum, kNoNodeLimit,
                [&](MisereSearch& own) { return start_by_search(budget_, own, sum, first); })
      .value();
}

Start MisereEngine::start_by_turns(Shared& shared, std::span<const Summand> sum, Player first) {
  const std::optional<std::uint64_t> tokens = QuotientPlay::tokens(sum);
  // A heap game's quotient is kept for later questions. Another sum's is made after the first turn.
  std::unique_ptr<QuotientPlay> of_sum;
  const Ruleset& ruleset = std::get<Position>(sum[0]).ruleset();
  std::unique_ptr<QuotientPlay>& quotient = tokens ? quotients_[ruleset.name()] : of_sum;
  if (tokens && !quotient) quotient = std::make_unique<QuotientPlay>(ruleset, budget_);
  // A node takes as long as some 30 steps of a quotient. The larger the sum, the more the quotient
  // is favoured.
  const std::uint64_t size = tokens.value_or(10 * parts_of(sum).size());
  const std::uint64_t effort_per_node = std::clamp<std::uint64_t>(size / 16, 4, 256);
  for (std::uint64_t turn = 1 << 14, searched = 0;; searched += turn, turn *= 2) {
    const std::uint64_t effort = QuotientPlay::first_ration(size) + effort_per_node * searched;
    if (quotient) {
      // A quotient that throws may be half changed, so it is put back only afterwards.
      std::unique_ptr<QuotientPlay> in_use = std::exchange(quotient, nullptr);
      const auto answer = in_use->start(sum, first, effort);
      quotient = std::move(in_use);
      if (answer) return *answer;
    }
    const auto answer =
        search(shared, sum, quotient && quotient->has_given_up() ? kNoNodeLimit : turn,
               [&](MisereSearch& own) { return start_by_search(budget_, own, sum, first); });
    if (answer) return *answer;
    if (!quotient) quotient = std::make_unique<QuotientPlay>(sum, budget_);
  }
}

std::optional<bool> MisereEngine::wins_within(std::span<const Summand> sum, Player first,
                                              std::uint64_t nodes) {
  return search(shared_for(sum), sum, nodes, [&](MisereSearch& own) {
    return own.wins(sum_without(own.sums, parts_of(sum), nullptr), first);
  });
}

Genus MisereEngine::genus(std::span<const Summand> sum) {
  Shared& shared = shared_for(sum);
  if (!shared.tables->reduces) throw InputError("only a sum of impartial games has a genus");
  using Found = std::variant<Genus, MisereForms::Id>;
  const Found found = search(shared, sum, kNoNodeLimit, [&](MisereSearch& own) -> Found {
                        const MisereSums::Sum whole = sum_without(own.sums, parts_of(sum), nullptr);
                        if (const auto genus = own.sums.nim_genus(whole)) return *genus;
                        return own.sums.form_with_genus(whole);
                      }).value();
  const auto* form = std::get_if<MisereForms::Id>(&found);
  return form != nullptr ? shared.tables->forms.genus(*form) : std::get<Genus>(found);
}

}  // namespace sente::internal
