// One worker's depth-first search of misère sums.
#pragma once

#include <optional>
#include <vector>

#include "misere/misere_sums.h"

namespace sente::internal {

class MisereSearch {
 public:
  using Sum = MisereSums::Sum;

  MisereSearch(Budget& budget, MisereTables& tables, Worker& worker, LearnedOrder& order)
      : sums(budget, tables, worker),
        budget_(budget),
        tables_(tables),
        worker_(worker),
        order_(order) {}

  bool wins(const Sum& sum, Player mover) { return *wins(sum, mover, When::kNow); }
  // The same, if it needs no search.
  std::optional<bool> known(const Sum& sum, Player mover) const;
  bool has_learned() const { return order_.is_trained(); }

  MisereSums sums;

 private:
  // An option whose result is not known.
  struct Open {
    double cost;
    Sum sum;

    bool operator<(const Open& other) const {
      return cost != other.cost ? cost < other.cost : sum < other.sum;
    }
  };

  std::optional<bool> wins(const Sum& sum, Player mover, When when);
  bool has_winning_move(const Sum& sum, Player mover);
  bool any_is_lost(std::vector<Open>& open, Player mover, bool learns);

  Budget& budget_;
  MisereTables& tables_;
  Worker& worker_;
  LearnedOrder& order_;
};

}  // namespace sente::internal
