#include <sente/catalogue.h>
#include <sente/notation.h>
#include <sente/query.h>

#include <iostream>

int main() {
  namespace query = sente::query;
  const sente::Catalogue catalogue = sente::Catalogue::built_in();
  sente::GameStore games;
  query::Workspace workspace(games, {.time_limit = 600,
                                     .store = "results.db",
                                     .uses_cluster = true,
                                     .rulesets = query::RulesetLookup::in(catalogue)});
  if (workspace.serve()) return 0;  // Under mpirun, the other ranks end here.

  const sente::Ruleset domineering = catalogue.find("domineering");
  const query::Answer answer = workspace.ask(
      {.sum = {domineering.read("4x5").at(0)}, .goal = query::Goal::kOutcome, .verify = true});
  answer.rethrow_failure();
  std::cout << "4x5 is " << *answer.outcome << ", checked by " << answer.checks[0].route << '\n';

  const std::vector<std::string> boards{"2x2", "2xq", "2x3"};
  workspace.ask_each({.goal = query::Goal::kValue}, domineering, boards,
                     [&](std::size_t index, const query::Answer& row) {
                       std::cout << boards[index] << ": "
                                 << (row.complete ? to_string(*row.value) : "failed") << '\n';
                     });
}
