#include <sente/catalogue.h>
#include <sente/notation.h>
#include <sente/solver.h>

#include <iostream>

int main() {
  sente::GameStore store;
  const auto boards = sente::Catalogue::built_in().find("domineering").read("2x3");
  const std::vector<sente::Summand> sum(boards.begin(), boards.end());
  std::cout << to_string(sente::Solver(store).value(sum)) << '\n';
}
