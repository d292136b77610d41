// Short games straight from the definitions: the oracle for the tests and for --verify. It shares
// nothing with the value store, and has no numbers, stops or shortcuts of any kind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "sente/game.h"
#include "sente/player.h"

namespace sente::internal {

class NaiveGames {
 public:
  // A game form. Identical forms have one id; equal ones need not.
  using Id = int;

  struct OutOfSteps {};

  // Work is charged to `budget`. Past `max_steps` in all, it throws OutOfSteps.
  explicit NaiveGames(Budget& budget, std::size_t max_steps = SIZE_MAX)
      : budget_(budget), max_steps_(max_steps) {}
  NaiveGames(const NaiveGames&) = delete;
  NaiveGames& operator=(const NaiveGames&) = delete;
  ~NaiveGames();

  Id form(std::vector<Id> left, std::vector<Id> right);
  std::vector<Id> options(Id g, Player player) const { return forms_[g][player]; }

  bool leq(Id g, Id h);
  bool equal(Id g, Id h) { return leq(g, h) && leq(h, g); }
  bool wins_moving_first(Player player, Id g);
  bool wins_misere(Player player, Id g);
  Id negative(Id g);
  Id canonical(Id g);
  // In canonical form, to keep it small.
  Id sum(Id g, Id h);
  Id formal_sum(Id g, Id h);

  // The form that Game::options spells out. It is canonical if the value store is right.
  Id form_of(Game game);

 private:
  template <class Memo, class Compute>
  auto remember(Memo& memo, const typename Memo::key_type& key, Compute compute);
  bool no_better(Player player, Id g, Id h) {
    return player == Player::kLeft ? leq(g, h) : leq(h, g);
  }
  template <class Add>
  Id sum_by(Id g, Id h, Add add);
  bool simplify_once(Id g, Player player, std::vector<Id>& options);

  Budget& budget_;
  std::size_t max_steps_;
  std::size_t steps_ = 0;
  std::vector<PerPlayer<std::vector<Id>>> forms_;
  std::map<std::pair<std::vector<Id>, std::vector<Id>>, Id> ids_;
  std::map<std::pair<Id, Id>, bool> leq_;
  std::map<std::pair<Id, Id>, Id> sums_;
  std::map<std::pair<Id, Id>, Id> formal_sums_;
  std::map<std::pair<Player, Id>, bool> misere_wins_;
  std::map<Id, Id> negatives_;
  std::map<Id, Id> canonical_;
  std::map<std::pair<const GameStore*, std::uint64_t>, Id> imported_;
};

}  // namespace sente::internal
