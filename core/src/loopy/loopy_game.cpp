#include <absl/hash/hash.h>

#include <algorithm>
#include <array>

#include "loopy/ranks.h"
#include "loopy/simplifier.h"
#include "sente/error.h"
#include "sente/internal/graph_values.h"
#include "sente/internal/text.h"
#include "sente/loopy.h"
#include "values/memo.h"

namespace sente {
namespace {

using enum Player;
using internal::loopy::Access;
using internal::loopy::Comparer;
using internal::loopy::Pool;
using internal::loopy::Simplifier;
using LoopyNode = internal::loopy::Node;

Pool& pool_of(const LoopyGame& g, const LoopyGame& h) {
  if (Access::pool(g) != Access::pool(h)) throw Error("these games belong to different stores");
  return *Access::pool(g);
}

std::string quoted_value(const LoopyGame& game) {
  return internal::quoted(to_short_string(game, 100).text);
}

const LoopyNode* stopper_in(const LoopyGame& game, const std::string& wanted) {
  if (game.is_stopper()) return Access::side(game, kLeft);
  throw InputError("only a stopper has " + wanted + ", and " + quoted_value(game) +
                   " is none; ask about its onside or its offside");
}

// The game that is played on the graph of a side.
LoopyGame game_of_side(const std::shared_ptr<Pool>& pool, const LoopyNode* side, Player favoured) {
  PerPlayer<const LoopyNode*> sides{side, side};
  if (!side->has_cuts) {
    sides[opponent(favoured)] = Simplifier(*pool).settle_copy(side, opponent(favoured));
  }
  return Access::game(pool, sides);
}

LoopyGame side_of_sum(const LoopyGame& g, const LoopyGame& h, Player favoured) {
  const LoopyNode* side =
      Simplifier(pool_of(g, h)).sum(Access::side(g, favoured), Access::side(h, favoured), favoured);
  return game_of_side(Access::pool(g), side, favoured);
}

// A number, x + over, x + under, on or off.
bool is_own_stop(const LoopyNode* node) {
  if (node->is_short()) return node->is_number();
  return std::ranges::any_of(kPlayers, [&](Player passer) {
    const internal::loopy::Options& others = node->options[opponent(passer)];
    return node->options[passer] == internal::loopy::Options{node} &&
           (others.empty() || (others.size() == 1 && others[0]->is_number()));
  });
}

class Stops {
 public:
  explicit Stops(Pool& pool) : pool_(pool), comparer_(pool), known_(pool.budget()) {}

  const LoopyNode* of(const LoopyNode* node, Player mover) {
    if (is_own_stop(node)) return node;
    if (node->is_short()) return pool_.short_node(pool_.number_at(node->cuts[mover]));
    return known_.get({node, mover}, [&] {
      const LoopyNode* best = pool_.best_for(opponent(mover));
      for (const LoopyNode* option : node->options[mover]) {
        const LoopyNode* stop = of(option, opponent(mover));
        if (comparer_.no_better(mover, best, stop)) best = stop;
      }
      return best;
    });
  }

 private:
  Pool& pool_;
  Comparer comparer_;
  internal::Memo<std::pair<const LoopyNode*, Player>, const LoopyNode*> known_;
};

}  // namespace

LoopyGame::LoopyGame(Game game) : pool_(Pool::of(game.store())) {
  sides_.left = sides_.right = pool_->short_node(game);
}

LoopyGame LoopyGame::on(GameStore& store) {
  const std::shared_ptr<Pool> pool = Pool::of(store);
  return {pool, {pool->best_for(kLeft), pool->best_for(kLeft)}};
}

LoopyGame LoopyGame::over(GameStore& store) {
  LoopyGraph graph(store);
  const std::size_t over = graph.add_node();
  graph.add_move(over, kLeft, graph.add_node());
  graph.add_move(over, kRight, over);
  return graph.value(over);
}

LoopyGame LoopyGame::from_sides(const LoopyGame& g, const LoopyGame& h) {
  if (!Comparer(pool_of(g, h)).survives(h.sides_.right, g.sides_.left, kRight)) {
    throw InputError("an onside is at least its offside, and " + quoted_value(g) +
                     " is not at least " + quoted_value(h));
  }
  return {g.pool_, {g.sides_.left, h.sides_.right}};
}

GameStore& LoopyGame::store() const { return pool_->store(); }

std::optional<Game> LoopyGame::as_short() const {
  if (!is_stopper() || !sides_.left->is_short()) return std::nullopt;
  return pool_->game_of(sides_.left);
}

bool LoopyGame::is_stopper() const { return sides_.left == sides_.right && has_stopper_sides(); }

bool LoopyGame::has_stopper_sides() const {
  return sides_.left->has_cuts && sides_.right->has_cuts;
}

LoopyGame LoopyGame::onside() const { return game_of_side(pool_, sides_.left, kLeft); }

LoopyGame LoopyGame::offside() const { return game_of_side(pool_, sides_.right, kRight); }

std::vector<LoopyGame> LoopyGame::options(Player player) const {
  const internal::loopy::Options& nodes =
      pool_->options(stopper_in(*this, "canonical options"), player);
  std::vector<LoopyGame> games;
  internal::loopy::Options roots = nodes;
  roots.push_back(sides_.left);
  for (const LoopyNode* node : internal::loopy::Ranks(*pool_, roots, false).sorted(nodes)) {
    games.push_back({pool_, {node, node}});
  }
  return games;
}

std::optional<Player> LoopyGame::winner(Player first) const {
  Comparer comparer(*pool_);
  if (!comparer.survives(pool_->zero(), sides_.left, first)) return kRight;
  if (!comparer.survives(sides_.right, pool_->zero(), opponent(first))) return kLeft;
  return std::nullopt;
}

char LoopyGame::outcome() const {
  const std::optional<Player> after_left = winner(kLeft);
  const std::optional<Player> after_right = winner(kRight);
  if (!after_left || !after_right) return 'D';
  return static_cast<char>(outcome_of(after_left == kLeft, after_right == kRight));
}

std::size_t LoopyGame::hash() const {
  if (const std::optional<Game> game = as_short()) return game->hash();
  // Sides that have no canonical forms share nothing more with all that equal them.
  if (!has_stopper_sides()) return static_cast<std::size_t>(outcome());
  return absl::HashOf(sides_.left, sides_.right);
}

LoopyGame operator+(const LoopyGame& g, const LoopyGame& h) {
  Simplifier simplifier(pool_of(g, h));
  const LoopyNode* onside = simplifier.sum(g.sides_.left, h.sides_.left, kLeft);
  // A stopper plus a short game is a stopper.
  if (g.is_stopper() && h.is_stopper() && (g.as_short() || h.as_short()))
    return {g.pool_, {onside, onside}};
  return {g.pool_, {onside, simplifier.sum(g.sides_.right, h.sides_.right, kRight)}};
}

LoopyGame operator-(const LoopyGame& g) {
  Simplifier simplifier(*g.pool_);
  return {g.pool_,
          {simplifier.negative(g.sides_.right, kRight), simplifier.negative(g.sides_.left, kLeft)}};
}

bool operator==(const LoopyGame& g, const LoopyGame& h) {
  if (!g.has_stopper_sides() || !h.has_stopper_sides()) return g <= h && h <= g;
  pool_of(g, h);
  return g.sides_.left == h.sides_.left && g.sides_.right == h.sides_.right;
}

bool operator<=(const LoopyGame& g, const LoopyGame& h) {
  Comparer comparer(pool_of(g, h));
  return std::ranges::all_of(kPlayers, [&](Player side) {
    return comparer.side_at_most(g.sides_[side], h.sides_[side], side);
  });
}

std::partial_ordering operator<=>(const LoopyGame& g, const LoopyGame& h) {
  if (g <= h) return h <= g ? std::partial_ordering::equivalent : std::partial_ordering::less;
  return h <= g ? std::partial_ordering::greater : std::partial_ordering::unordered;
}

std::size_t LoopyGraph::add_node() {
  moves_.emplace_back();
  given_.emplace_back();
  return moves_.size() - 1;
}

void LoopyGraph::check(std::size_t node) const {
  if (node >= moves_.size()) throw InputError("the graph has no node " + std::to_string(node));
}

void LoopyGraph::add_move(std::size_t from, Player player, std::size_t to) {
  check(std::max(from, to));
  moves_[from][player].push_back(to);
}

void LoopyGraph::add_move(std::size_t from, Player player, const LoopyGame& to) {
  check(from);
  if (&to.store() != &store_) throw Error("this game belongs to another store");
  given_[from][player].push_back(to);
}

LoopyGame LoopyGraph::value(std::size_t node) const {
  check(node);
  // Each given value is one more node, after the graph's own.
  std::vector<const LoopyGame*> leaves(moves_.size());
  std::vector<std::uint32_t> ends{0};
  std::vector<std::uint32_t> targets;
  for (std::size_t from = 0; from < moves_.size(); ++from) {
    for (const Player player : kPlayers) {
      targets.insert(targets.end(), moves_[from][player].begin(), moves_[from][player].end());
      for (const LoopyGame& to : given_[from][player]) {
        targets.push_back(static_cast<std::uint32_t>(leaves.size()));
        leaves.push_back(&to);
      }
      ends.push_back(static_cast<std::uint32_t>(targets.size()));
    }
  }
  ends.resize(2 * leaves.size() + 1, static_cast<std::uint32_t>(targets.size()));
  return internal::GraphValues(store_, {ends, targets}, {}, [&](std::uint32_t i) {
    return leaves[i];
  })[static_cast<std::uint32_t>(node)];
}

LoopyGame upsum(const LoopyGame& g, const LoopyGame& h) { return side_of_sum(g, h, kLeft); }

LoopyGame downsum(const LoopyGame& g, const LoopyGame& h) { return side_of_sum(g, h, kRight); }

LoopyGame degree(const LoopyGame& game) {
  stopper_in(game, "a degree");
  return upsum(game, -game);
}

LoopyGame variety(const LoopyGame& game, const LoopyGame& degree) {
  stopper_in(game, "a variety");
  if (!degree.is_stopper() || upsum(degree, degree) != degree) {
    throw InputError("a variety needs a degree D that is a stopper with D + D = D, and " +
                     quoted_value(degree) + " is none");
  }
  LoopyGame up = upsum(game, downsum(-game, -degree));
  const LoopyGame down = downsum(game, upsum(-game, degree));
  if (up == down) return up;
  throw InputError("this game has two varieties for that degree: " + quoted_value(up) +
                   " as an upsum, and " + quoted_value(down) + " as a downsum");
}

LoopyGame stop(const LoopyGame& game, Player first) {
  const LoopyNode* node = Stops(*Access::pool(game)).of(stopper_in(game, "stops"), first);
  return Access::game(Access::pool(game), {node, node});
}

}  // namespace sente
