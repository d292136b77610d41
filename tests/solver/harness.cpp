#include "solver/harness.h"

#include "built_in.h"
#include "sente/internal/random_grid.h"
#include "sums/survey.h"
#include "sums/winning_move.h"

// From the example plugin that uses the piece kit.
extern "C" void sente_add_rulesets(sente::Catalogue& catalogue);

namespace sente::test {

const Catalogue& catalogue() {
  static const Catalogue all = [] {
#ifdef SENTE_FEW_GAMES
    Catalogue some;
    for (const auto add :
         {games::add_domineering, games::add_cram, games::add_octal_games, games::add_nim,
          games::add_clobber, games::add_toads_and_frogs, games::add_col_and_snort}) {
      add(some);
    }
#else
    Catalogue some = Catalogue::built_in();
#endif
    sente_add_rulesets(some);
    return some;
  }();
  return all;
}

Ruleset ruleset(const std::string& name) { return catalogue().find(name); }

Sum read(const Ruleset& ruleset, const std::string& text) {
  const std::vector<Position> positions = ruleset.read(text);
  return {positions.begin(), positions.end()};
}

std::string random_board(Random& random, int least_cells, int most_cells) {
  return internal::random_grid(random, random.between(least_cells, most_cells), ".");
}

Solution TunedSolver::solve(const Sum& sum) {
  const auto components = engines_.components(sum);
  return crew_.race([&](auto& worker) { return solve_sum(engines_, worker, components); });
}

std::optional<Move> TunedSolver::winning_move(const Sum& sum, Player first) {
  const auto components = engines_.components(sum);
  return crew_.race(
      [&](auto& worker) { return find_winning_move(engines_, worker, components, first); });
}

bool TunedSolver::wins(const Sum& positions, Game rest, Player first) {
  const auto components = engines_.components(positions);
  if (components.empty()) return wins_moving_first(first, rest);
  internal::Option all;
  for (const auto& component : components) all.push_back(component.position);
  return crew_.race(
      [&](auto& worker) { return engines_.wins(worker, components[0], all, rest, first); });
}

testing::AssertionResult Oracle::has_value(const Sum& sum, Game value) {
  internal::NaiveGames& games = naive_.games();
  auto total = games.form({}, {});
  std::string text;
  for (const Summand& summand : sum) {
    const Position* position = std::get_if<Position>(&summand);
    total = games.sum(total, position != nullptr ? naive_.value(*position)
                                                 : games.form_of(std::get<Game>(summand)));
    text +=
        (position != nullptr ? position->to_string() : to_string(std::get<Game>(summand))) + " ";
  }
  if (total == games.form_of(value)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << text << "is not " << to_string(value);
}

std::string describe(const Solution& solution) {
  std::string text = to_string(solution.value, Notation::kShared);
  for (const Player player : kPlayers) {
    text += "\n";
    for (const Move& move : solution.moves[player]) {
      text += move.name + " in " + std::to_string(move.component) + (move.wins ? " wins" : "") +
              " leaving " + to_string(move.leaves.value(), Notation::kShared) + ". ";
    }
  }
  return text;
}

}  // namespace sente::test
