#include "check/verification.h"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "misere/misere_engine.h"
#include "quotient/quotient_play.h"
#include "sente/error.h"
#include "sente/internal/oracle/naive_engine.h"
#include "sums/engines.h"
#include "sums/winner.h"
#include "sums/winning_move.h"

namespace sente::internal {
namespace {

constexpr std::size_t kNaiveSteps = 400'000;
// What the search with other cuts may take, beside as many nodes as the plain search had.
constexpr std::uint64_t kNodesPerAnswerNode = 20;

// That `first`, moving first, wins the sum, or loses it.
struct Assertion {
  std::vector<Summand> sum;
  Player first;
  bool wins;
};

NaiveGames::Id naive_value(NaiveEngine& naive, std::span<const Summand> sum) {
  NaiveGames& games = naive.games();
  NaiveGames::Id total = games.form({}, {});
  for (const Summand& summand : sum) {
    const Game* plain = std::get_if<Game>(&summand);
    total = games.sum(
        total, plain != nullptr ? games.form_of(*plain) : naive.value(std::get<Position>(summand)));
  }
  return total;
}

// Nothing if the position is too large for the naive engine.
std::optional<bool> naively(Budget& budget, const std::function<bool(NaiveEngine&)>& check) {
  try {
    NaiveEngine naive(budget, kNaiveSteps);
    return check(naive);
  } catch (const NaiveGames::OutOfSteps&) {
    return std::nullopt;
  } catch (const LimitError& error) {
    if (error.kind() == LimitError::Kind::kTime) throw;
    return std::nullopt;
  }
}

std::optional<Verification> by_certificate(const CertificateRoute& certify,
                                           std::span<const Summand> sum, const ProofClaim& claim,
                                           const std::string& subject) {
  const std::optional<bool> agrees = certify ? certify(sum, claim) : std::nullopt;
  if (!agrees) return std::nullopt;
  return {{*agrees, subject + ", by a certificate and the referee's own rules", "certificate"}};
}

WinnerClaim winner_of(const Assertion& claim) {
  return {claim.first, claim.wins ? claim.first : opponent(claim.first)};
}

Verification by_searches(GameStore& games, Crew& crew, const std::vector<Assertion>& claims,
                         const std::string& subject, std::uint64_t unbounded_nodes) {
  bool searched = false;
  bool has_partizan = false;
  const auto all_hold = [&](const EngineSettings& settings) {
    Engines engines(games, settings);
    crew.forget_effort();
    return std::ranges::all_of(claims, [&](const Assertion& claim) {
      const std::vector<Component> sum = engines.components(claim.sum);
      for (const Component& component : sum) {
        searched |= component.complexity > settings.small;
        has_partizan |= component.partizan != nullptr;
      }
      return claim.wins == crew.race([&](Worker& worker) {
        // Without the lazy engine, find_winning_move would evaluate everything and not search.
        return settings.lazy ? find_winning_move(engines, worker, sum, claim.first).has_value()
                             : first_player_wins(engines, worker, sum, claim.first);
      });
    });
  };
  const auto within = [&](std::uint64_t nodes,
                          const EngineSettings& settings) -> std::optional<bool> {
    try {
      const Crew::NodeLimit limit(crew, nodes);
      return all_hold(settings);
    } catch (const Crew::OutOfNodes&) {
      return std::nullopt;
    }
  };
  // Some answers are quick only by a hook, as when a symmetry decides a large board.
  const std::uint64_t affordable = unbounded_nodes + kNodesPerAnswerNode * crew.nodes();
  const EngineSettings plain{.workers = crew.size(),
                             .lazy = false,
                             .search_nimbers = false,
                             .use_bounds = false,
                             .use_relaxations = false};
  if (const auto agrees = within(unbounded_nodes, plain)) {
    if (searched) {
      return {*agrees, subject + ", by search with fresh tables and without the ruleset's bounds",
              "plain-search"};
    }
    return {*agrees,
            subject +
                ", with fresh tables but by the same method, as there is no other for a sum "
                "like this",
            "repeat"};
  }
  EngineSettings varied{
      .workers = crew.size(), .use_bounds = false, .extra_reach = -3, .shuffle = 1};
  // Other cuts and another order change nothing unless some component is a partizan position.
  if (const auto agrees = within(affordable, varied)) {
    if (!has_partizan) {
      return {*agrees,
              subject +
                  ", with fresh tables and without the ruleset's bounds, but by the same search, "
                  "as the mex of every option was out of reach",
              "repeat"};
    }
    return {*agrees,
            subject +
                ", by search with fresh tables, other cuts and another move order; a search "
                "without any of the ruleset's bounds was out of reach",
            "varied-search"};
  }
  varied.use_bounds = true;
  return {all_hold(varied),
          subject +
              ", with fresh tables but trusting all of the ruleset's hooks, as a search without "
              "them was out of reach",
          "repeat"};
}

// The sum after the named move, if that is in a position. Names are searched for, rather
// than trusted, so a move that does not exist leaves no sum.
std::optional<std::vector<Summand>> after_move(std::span<const Summand> sum, Player player,
                                               const Move& move) {
  const auto& position = std::get<Position>(sum[move.component]);
  const AnyRules& rules = RulesetAccess::rules(position.ruleset());
  const std::vector<Bytes> parts = rules.split(RulesetAccess::bytes(position));
  for (const Bytes& part : parts) {
    const auto options = rules.options(part, player, SIZE_MAX);
    for (Option option : options.value()) {
      if (rules.name_move(part, option, player) != move.name) continue;
      std::vector<Summand> after(sum.begin(), sum.end());
      after.erase(after.begin() + static_cast<std::ptrdiff_t>(move.component));
      for (const Bytes& other : parts) {
        if (&other != &part) option.push_back(other);
      }
      for (const Bytes& left : option) {
        after.emplace_back(RulesetAccess::position(position.ruleset(), left));
      }
      return after;
    }
  }
  return std::nullopt;
}

bool has_few_moves(const Position& position, Player player) {
  return RulesetAccess::rules(position.ruleset())
      .options(RulesetAccess::bytes(position), player, Position::kMaxOptions)
      .has_value();
}

}  // namespace

Verification verify_value(GameStore& games, Crew& crew, std::span<const Summand> sum, Game value,
                          std::uint64_t unbounded_nodes, const CertificateRoute& certify) {
  const auto naive = naively(games.budget(), [&](NaiveEngine& engine) {
    return naive_value(engine, sum) == engine.games().form_of(value);
  });
  if (naive) return {*naive, "the canonical form, by the naive engine", "naive"};
  if (auto check = by_certificate(certify, sum, value, "the value")) return *check;
  std::vector<Summand> difference(sum.begin(), sum.end());
  difference.emplace_back(-value);
  return by_searches(games, crew,
                     {{difference, Player::kLeft, false}, {difference, Player::kRight, false}},
                     "that the position minus its value is a second-player win", unbounded_nodes);
}

Verification verify_outcome(GameStore& games, Crew& crew, std::span<const Summand> sum,
                            Player first, const std::optional<Move>& move,
                            std::uint64_t unbounded_nodes, const CertificateRoute& certify) {
  Assertion claim{{sum.begin(), sum.end()}, first, move.has_value()};
  std::string subject = "the winner";
  if (move && move->component >= sum.size()) return {false, "that the move exists", "options"};
  const Position* position = move ? std::get_if<Position>(&sum[move->component]) : nullptr;
  if (position != nullptr && has_few_moves(*position, first)) {
    auto after = after_move(sum, first, *move);
    if (!after) return {false, "that the move exists", "options"};
    claim = {*std::move(after), opponent(first), false};
    subject = "the winning move";
  }
  const auto naive = naively(games.budget(), [&](NaiveEngine& engine) {
    return engine.games().wins_moving_first(claim.first, naive_value(engine, claim.sum)) ==
           claim.wins;
  });
  if (naive) return {*naive, subject + ", by the naive engine", "naive"};
  if (auto check = by_certificate(certify, claim.sum, winner_of(claim), subject)) return *check;
  return by_searches(games, crew, {claim}, subject, unbounded_nodes);
}

Verification verify_misere(Budget& budget, std::span<const Summand> sum, Player first,
                           const Start& start, const CertificateRoute& certify) {
  Assertion claim{{sum.begin(), sum.end()}, first, start.wins};
  std::string subject = "the winner";
  if (start.move && start.move->component >= sum.size())
    return {false, "that the move exists", "options"};
  if (start.move && has_few_moves(std::get<Position>(sum[start.move->component]), first)) {
    auto after = after_move(sum, first, *start.move);
    if (!after) return {false, "that the move exists", "options"};
    claim = {*std::move(after), opponent(first), false};
    subject = "the winning move";
  }
  const auto naive = naively(budget, [&](NaiveEngine& engine) {
    std::vector<Position> positions;
    for (const Summand& summand : claim.sum) positions.push_back(std::get<Position>(summand));
    return engine.wins_misere(positions, claim.first) == claim.wins;
  });
  if (naive) return {*naive, subject + ", by the naive engine", "naive"};
  MisereEngine plain(budget, MisereEngine::Reduction::kNone);
  const auto by_search = [&](bool wins) -> Verification {
    return {wins == claim.wins,
            subject + ", by search with fresh tables and without misère canonical forms",
            "plain-search"};
  };
  // A search may be hopeless where a quotient is not, so beside one it gets only a short try.
  constexpr std::uint64_t kMostTokensCertified = 40;
  constexpr std::uint64_t kMostTokensTried = 200;
  constexpr std::uint64_t kMostNodesTried = 20'000'000;
  const std::optional<bool> by_quotient = QuotientPlay::wins_if_soon_found(claim.sum, budget);
  const std::uint64_t size = QuotientPlay::tokens(claim.sum).value_or(10 * claim.sum.size());
  if (!by_quotient || size <= kMostTokensCertified) {
    if (auto check = by_certificate(certify, claim.sum, winner_of(claim), subject)) return *check;
  }
  if (!by_quotient) return by_search(plain.start(claim.sum, claim.first).wins);
  if (size <= kMostTokensTried) {
    if (const auto wins = plain.wins_within(claim.sum, claim.first, kMostNodesTried)) {
      return by_search(*wins);
    }
  }
  return {*by_quotient == claim.wins,
          subject + ", by finding and checking the misère quotient again; a search is out of reach",
          "repeat"};
}

Verification verify_loopy(Budget& budget, const Position& position, Player first,
                          const Start& start) {
  const std::optional<Player> winner = naive_loopy_winner(budget, position, first);
  bool agrees = start.wins == (winner == first) && start.draws == !winner;
  if (start.move) {
    const std::vector<Position::Option> options = position.options(first);
    const auto played = std::ranges::find(options, start.move->name, &Position::Option::move);
    agrees = agrees && played != options.end() &&
             naive_loopy_winner(budget, played->leaves.front(), opponent(first)) == winner;
  }
  return {agrees, "the result and the move, by passes over all positions until none changes",
          "passes"};
}

}  // namespace sente::internal
