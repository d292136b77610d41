#include "sente/internal/oracle/naive_games.h"

#include <algorithm>

#include "sente/internal/game_access.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// A generous average over the entries of all the maps.
constexpr std::size_t kBytesPerStep = 128;

}  // namespace

NaiveGames::~NaiveGames() { budget_.refund(steps_ * kBytesPerStep); }

template <class Memo, class Compute>
auto NaiveGames::remember(Memo& memo, const typename Memo::key_type& key, Compute compute) {
  if (const auto known = memo.find(key); known != memo.end()) return known->second;
  if (steps_ >= max_steps_) throw OutOfSteps();
  budget_.charge(kBytesPerStep);
  ++steps_;
  const auto result = recurse(budget_, compute);
  memo.emplace(key, result);
  return result;
}

NaiveGames::Id NaiveGames::form(std::vector<Id> left, std::vector<Id> right) {
  for (std::vector<Id>* side : {&left, &right}) {
    std::sort(side->begin(), side->end());
    side->erase(std::unique(side->begin(), side->end()), side->end());
  }
  return remember(ids_, {left, right}, [&] {
    forms_.push_back({left, right});
    return static_cast<Id>(forms_.size() - 1);
  });
}

bool NaiveGames::leq(Id g, Id h) {
  return remember(leq_, {g, h}, [&] {
    return std::ranges::none_of(forms_[g].left, [&](Id gl) { return leq(h, gl); }) &&
           std::ranges::none_of(forms_[h].right, [&](Id hr) { return leq(hr, g); });
  });
}

bool NaiveGames::wins_moving_first(Player player, Id g) {
  return !no_better(player, g, form({}, {}));
}

NaiveGames::Id NaiveGames::negative(Id g) {
  return remember(negatives_, g, [&] {
    PerPlayer<std::vector<Id>> result;
    for (const Player player : kPlayers) {
      for (const Id option : options(g, player)) {
        result[opponent(player)].push_back(negative(option));
      }
    }
    return form(result.left, result.right);
  });
}

bool NaiveGames::wins_misere(Player player, Id g) {
  return remember(misere_wins_, {player, g}, [&] {
    const std::vector<Id> moves = options(g, player);
    return moves.empty() || std::ranges::any_of(moves, [&](Id option) {
             return !wins_misere(opponent(player), option);
           });
  });
}

template <class Add>
NaiveGames::Id NaiveGames::sum_by(Id g, Id h, Add add) {
  PerPlayer<std::vector<Id>> result;
  for (const Player player : kPlayers) {
    for (const Id option : options(g, player)) result[player].push_back((this->*add)(option, h));
    for (const Id option : options(h, player)) result[player].push_back((this->*add)(g, option));
  }
  return form(result.left, result.right);
}

NaiveGames::Id NaiveGames::sum(Id g, Id h) {
  return remember(sums_, {g, h}, [&] { return canonical(sum_by(g, h, &NaiveGames::sum)); });
}

NaiveGames::Id NaiveGames::formal_sum(Id g, Id h) {
  if (forms_[g].left.empty() && forms_[g].right.empty()) return h;
  return remember(formal_sums_, {g, h}, [&] { return sum_by(g, h, &NaiveGames::formal_sum); });
}

NaiveGames::Id NaiveGames::canonical(Id g) {
  return remember(canonical_, g, [&] {
    PerPlayer<std::vector<Id>> result;
    for (const Player player : kPlayers) {
      for (const Id option : options(g, player)) result[player].push_back(canonical(option));
      while (simplify_once(g, player, result[player])) poll(budget_);
    }
    return form(result.left, result.right);
  });
}

// Removes one dominated option of g, or bypasses one reversible option.
bool NaiveGames::simplify_once(Id g, Player player, std::vector<Id>& options) {
  for (auto option = options.begin(); option != options.end(); ++option) {
    for (auto other = options.begin(); other != options.end(); ++other) {
      if (other != option && no_better(player, *option, *other)) {
        options.erase(option);
        return true;
      }
    }
  }
  for (auto option = options.begin(); option != options.end(); ++option) {
    for (const Id reply : forms_[*option][opponent(player)]) {
      if (no_better(player, reply, g)) {
        options.erase(option);
        options.insert(options.end(), forms_[reply][player].begin(), forms_[reply][player].end());
        return true;
      }
    }
  }
  return false;
}

NaiveGames::Id NaiveGames::form_of(Game game) {
  return remember(imported_, {&game.store(), GameAccess::value(game).word()}, [&] {
    PerPlayer<std::vector<Id>> result;
    for (const Player player : kPlayers) {
      for (const Game option : game.options(player)) result[player].push_back(form_of(option));
    }
    return form(result.left, result.right);
  });
}

}  // namespace sente::internal
