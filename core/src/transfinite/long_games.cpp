// The theory is that of short games. Such a tree has stops, so nobody needs to move in a number
// beside it, and a number's own options, which may be infinitely many, are never listed.
#include "transfinite/long_games.h"

#include <algorithm>

#include "sente/cuts.h"
#include "sente/error.h"
#include "sente/signs.h"

namespace sente::internal {
namespace {

std::size_t bytes_of(const LongNode& node) {
  return sizeof(LongNode) + node.cuts.left.at.bytes() +
         sizeof(std::uint32_t) * (node.options.left.size() + node.options.right.size());
}

// The simplest number that is in `upto` and not in `below`. A missing cut is no bound.
Surreal simplest_in_gap(const std::optional<LongCut>& below, const std::optional<LongCut>& upto) {
  if (below && upto && below->at == upto->at) return below->at;
  PerPlayer<CutSide> sides;
  if (below) sides.left.terms.push_back(below->at);
  if (upto) sides.right.terms.push_back(upto->at);
  Surreal x = simplest_in_cut(sides.left, sides.right);
  if (below && !below->closed && birthday(below->at) < birthday(x)) x = below->at;
  if (upto && upto->closed && birthday(upto->at) < birthday(x)) x = upto->at;
  return x;
}

}  // namespace

LongGames::LongGames(GameStore& store)
    : store_(store),
      charge_(store.budget()),
      short_games_(store.budget()),
      sums_(store.budget()),
      negatives_(store.budget()),
      comparisons_(store.budget()) {}

LongGames::Id LongGames::add(LongNode node) {
  store_.budget().check();
  charge_.add(2 * bytes_of(node));
  nodes_.push_back(std::move(node));
  return static_cast<Id>(nodes_.size() - 1);
}

LongGames::Id LongGames::number(const Surreal& x) {
  if (const auto known = numbers_.find(x); known != numbers_.end()) return known->second;
  LongNode node;
  node.cuts = {{x, false}, {x, true}};
  if (const std::optional<Dyadic> dyadic = x.as_dyadic()) node.as_short = store_.number(*dyadic);
  const Id id = add(std::move(node));
  return numbers_[x] = id;
}

std::optional<LongCut> LongGames::best_cut(const Ids& options, Player player) const {
  std::optional<LongCut> best;
  for (const Id option : options) {
    const LongCut& cut = nodes_[option].cuts[opponent(player)];
    if (!best || (player == Player::kLeft ? cut > *best : cut < *best)) best = cut;
  }
  return best;
}

// For a game that is no number.
LongGames::Id LongGames::intern(PerPlayer<Ids> options) {
  for (const Player player : kPlayers) std::ranges::sort(options[player]);
  std::pair key{options.left, options.right};
  if (const auto known = by_options_.find(key); known != by_options_.end()) return known->second;
  LongNode node;
  PerPlayer<std::vector<Game>> games;
  for (const Player player : kPlayers) {
    node.cuts[player] = best_cut(options[player], player).value();
    for (const Id option : options[player]) {
      node.height = std::max(node.height, nodes_[option].height + 1);
      if (const auto& game = nodes_[option].as_short) games[player].push_back(*game);
    }
  }
  if (games.left.size() + games.right.size() == options.left.size() + options.right.size()) {
    node.as_short = store_.game(games.left, games.right);
  }
  node.options = std::move(options);
  const Id id = add(std::move(node));
  return by_options_[std::move(key)] = id;
}

LongGames::Id LongGames::of(Game game) {
  return short_games_.get(word_of(game), [&] {
    if (game.is_number()) return number(game.left_stop());
    PerPlayer<Ids> options;
    for (const Player player : kPlayers) {
      for (const Game option : game.options(player)) options[player].push_back(of(option));
    }
    return intern(std::move(options));
  });
}

LongGames::Id LongGames::of(const LongValue& value) {
  if (&value.store != &store_) throw Error("these games belong to different stores");
  Ids ids;
  for (const LongNode& node : value.nodes) {
    PerPlayer<Ids> options = node.options;
    for (const Player player : kPlayers) {
      for (Id& option : options[player]) option = ids[option];
    }
    ids.push_back(node.is_number() ? number(node.cuts.left.at) : intern(std::move(options)));
  }
  return ids.back();
}

std::shared_ptr<const LongValue> LongGames::keep(Id g, const Surreal& limit) {
  std::vector<bool> is_reached(g + 1);
  is_reached[g] = true;
  for (Id id = g + 1; id-- > 0;) {
    for (const Player player : kPlayers) {
      for (const Id option : nodes_[id].options[player])
        is_reached[option] = is_reached[option] || is_reached[id];
    }
  }
  auto value = std::make_shared<LongValue>(store_);
  value->limit = limit;
  Ids places(g + 1);
  for (Id id = 0; id <= g; ++id) {
    if (!is_reached[id]) continue;
    places[id] = static_cast<Id>(value->nodes.size());
    value->charge.add(2 * bytes_of(nodes_[id]));
    LongNode& node = value->nodes.emplace_back(nodes_[id]);
    for (const Player player : kPlayers) {
      for (Id& option : node.options[player]) option = places[option];
    }
  }
  return value;
}

void LongGames::keep_best(Ids& kept, Id option, Player player) {
  if (std::ranges::any_of(kept, [&](Id other) { return no_better(player, option, other); })) return;
  std::erase_if(kept, [&](Id other) { return no_better(player, other, option); });
  kept.push_back(option);
}

// If a move to a number reverses, or a move reverses through a number, then another move is at
// least as good as that number. So either move is simply dropped.
LongGames::Id LongGames::game(PerPlayer<Ids> options) {
  const std::optional<LongCut> below = best_cut(options.left, Player::kLeft);
  const std::optional<LongCut> upto = best_cut(options.right, Player::kRight);
  if (!below || !upto || *below < *upto) return number(simplest_in_gap(below, upto));
  const Id whole = add({options, {*below, *upto}, std::nullopt});
  for (const Player player : kPlayers) {
    Ids best;
    for (const Id option : options[player]) keep_best(best, option, player);
    for (std::size_t i = 0; i < best.size();) {
      const Ids& replies = nodes_[best[i]].options[opponent(player)];
      const auto reply =
          std::ranges::find_if(replies, [&](Id to) { return no_better(player, to, whole); });
      if (reply == replies.end()) {
        ++i;
        continue;
      }
      best.erase(best.begin() + static_cast<std::ptrdiff_t>(std::exchange(i, 0)));
      for (const Id option : nodes_[*reply].options[player]) keep_best(best, option, player);
    }
    options[player] = std::move(best);
  }
  return intern(std::move(options));
}

LongGames::Id LongGames::sum(Id g, Id h) {
  return sums_.get(std::minmax(g, h), [&] {
    const LongNode& a = nodes_[g];
    const LongNode& b = nodes_[h];
    if (a.is_number() && b.is_number()) return number(a.cuts.left.at + b.cuts.left.at);
    if (a.as_short && b.as_short) return of(*a.as_short + *b.as_short);
    PerPlayer<Ids> options;
    for (const Player player : kPlayers) {
      for (const Id to : a.options[player]) options[player].push_back(sum(to, h));
      for (const Id to : b.options[player]) options[player].push_back(sum(g, to));
    }
    return a.is_number() || b.is_number() ? intern(std::move(options)) : game(std::move(options));
  });
}

LongGames::Id LongGames::negative(Id g) {
  return negatives_.get(g, [&] {
    if (nodes_[g].is_number()) return number(-nodes_[g].cuts.left.at);
    PerPlayer<Ids> options;
    for (const Player player : kPlayers) {
      for (const Id to : nodes_[g].options[player])
        options[opponent(player)].push_back(negative(to));
    }
    return intern(std::move(options));
  });
}

bool LongGames::at_most(Id g, Id h) {
  if (g == h) return true;
  const LongNode& a = nodes_[g];
  const LongNode& b = nodes_[h];
  if (a.as_short && b.as_short) return *a.as_short <= *b.as_short;
  return comparisons_.get({g, h}, [&] {
    // One of these two holds whenever either game is a number.
    if (a.cuts.left > b.cuts.left || a.cuts.right > b.cuts.right) return false;
    if (a.cuts.left < b.cuts.right) return true;
    return std::ranges::none_of(a.options.left, [&](Id to) { return at_most(h, to); }) &&
           std::ranges::none_of(b.options.right, [&](Id to) { return at_most(to, g); });
  });
}

}  // namespace sente::internal
