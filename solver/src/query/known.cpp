#include "query/known.h"

#include <algorithm>
#include <new>

#include "facade/solver_core.h"
#include "query/answering.h"
#include "sente/internal/inner_budget.h"

namespace sente::internal {
namespace {

constexpr std::uint64_t kNodesForEachProbe = 256;
// Each step has its share of the time, so that a slow one leaves some for the others.
constexpr int kProbingSteps = 4;
constexpr std::int64_t kFarthestBound = 1 << 10;
constexpr std::size_t kMostSummandsListed = 10'000;
constexpr int kHalvings = 12;

class Prober {
 public:
  Prober(Solver& solver, const query::Question& question, query::Answer& answer, double seconds)
      : core_(solver.core()), question_(question), answer_(answer), seconds_(seconds) {}

  void run() {
    for (const Player first : starters(question_)) {
      if (!answer_.starts[first]) briefly([&] { probe_moves(first); });
    }
    derive_outcome(answer_);
    if (answer_.value) return;
    if (is_impartial()) return briefly([&] { probe_nimber(); });
    briefly([&] { probe_bound(Player::kLeft, answer_.known.at_least); });
    briefly([&] { probe_bound(Player::kRight, answer_.known.at_most); });
  }

 private:
  // What a step has found stands, however it ends.
  void briefly(const std::function<void()>& step) const {
    Budget grace(0);
    grace.start(seconds_ / kProbingSteps);
    const InnerBudget inner(&grace);
    try {
      step();
    } catch (const LimitError&) {
      return;
    } catch (const std::bad_alloc&) {
      return;
    }
  }

  bool is_impartial() const {
    return std::ranges::all_of(question_.sum, [](const Summand& summand) {
      const auto* position = std::get_if<Position>(&summand);
      return position != nullptr && position->ruleset().is_impartial();
    });
  }

  std::optional<bool> wins(std::span<const Summand> sum, Player first) {
    return core_.wins_within(sum, first, kNodesForEachProbe);
  }

  std::optional<bool> wins_beside(Game value, Player first) {
    std::vector<Summand> sum = question_.sum;
    sum.emplace_back(value);
    return wins(sum, first);
  }

  // Each step holds a copy of the sum, and the list of them is outside the budget.
  bool has_few_moves(Player player) const {
    std::size_t room = kMostSummandsListed / std::max<std::size_t>(question_.sum.size(), 1);
    for (const Summand& summand : question_.sum) {
      std::size_t count = SIZE_MAX;
      if (const auto* position = std::get_if<Position>(&summand)) {
        const AnyRules& rules = RulesetAccess::rules(position->ruleset());
        const auto options = rules.options(RulesetAccess::bytes(*position), player, room);
        if (options) count = options->size();
      } else if (const auto parts = std::get<Game>(summand).as_number_up_star();
                 !parts || parts->nimber <= room) {
        count = std::get<Game>(summand).options(player).size();
      }
      if (count > room) return false;
      room -= count;
    }
    return true;
  }

  void probe_moves(Player first) {
    std::vector<Move>& refuted = answer_.known.refuted[first];
    const auto decide = [&](Start start) {
      answer_.starts[first] = std::move(start);
      answer_.known.move_count[first].reset();
      refuted.clear();
    };
    if (wins(question_.sum, first) == false) return decide({false});
    if (!has_few_moves(first)) return;
    const std::vector<Step> steps = every_step(question_.sum, first);
    answer_.known.move_count[first] = steps.size();
    for (const auto& [move, leaves] : steps) {
      const std::optional<bool> reply = wins(leaves, opponent(first));
      if (reply == false) return decide({true, Move{move.name, move.component, {}, true}});
      if (reply == true) refuted.push_back(move);
    }
    if (refuted.size() == steps.size()) decide({false});
  }

  // G + *k is a loss for the first player exactly if k is the nimber of G.
  void probe_nimber() {
    for (std::uint64_t k = 0;; ++k) {
      const std::optional<bool> differs = wins_beside(core_.games.nimber(k), Player::kLeft);
      if (!differs) return;
      answer_.known.nimber_at_least = *differs ? k + 1 : k;
      if (*differs) continue;
      answer_.known.nimber_at_most = k;
      return;
    }
  }

  // G >= x exactly if Right loses G - x moving first, and likewise for Right's bound, with x
  // counted from Right's side. It steps outward from 0 until one number is proved and another is
  // not, and then halves the gap.
  void probe_bound(Player player, std::optional<Dyadic>& bound) {
    std::optional<Dyadic> proved;
    std::optional<Dyadic> open;
    const auto probe = [&](const Dyadic& x) {
      const Dyadic number = player == Player::kLeft ? x : -x;
      const bool holds = wins_beside(core_.games.number(-number), opponent(player)) == false;
      (holds ? proved : open) = x;
      if (holds) bound = number;
    };
    probe(0);
    const std::int64_t direction = proved ? 1 : -1;
    for (std::int64_t far = 1; !(proved && open); far *= 2) {
      if (far > kFarthestBound) return;
      probe(direction * far);
    }
    for (int i = 0; i < kHalvings && Dyadic(1, 2) < *open - *proved; ++i) {
      probe((*proved + *open).scaled(-1));
    }
  }

  SolverCore& core_;
  const query::Question& question_;
  query::Answer& answer_;
  double seconds_;
};

}  // namespace

void gather_known(Solver& solver, const query::Question& question, query::Answer& answer,
                  double seconds) {
  // The misère and loopy engines keep nothing of work that was cut short.
  if (question.convention == Convention::kMisere || question.goal == query::Goal::kNothing ||
      std::ranges::any_of(rulesets_of(question.sum), &Ruleset::is_loopy)) {
    return;
  }
  Prober(solver, question, answer, seconds).run();
}

}  // namespace sente::internal
