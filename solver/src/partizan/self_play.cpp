#include "partizan/self_play.h"

#include <algorithm>

#include "learning/rough_math.h"

namespace sente::internal {
namespace {

// This also ends the games of a ruleset whose play does not end.
constexpr std::size_t kLongestGame = 256;
// How often each side moves at random.
constexpr std::uint64_t kProverPercent = 5;
constexpr std::uint64_t kDoubterPercent = 50;
// How much a ply's chance comes from how the game went on, and not from the forecasts.
constexpr float kHindsight = 0.7F;

Target decided(Player mover, bool wins) { return {mover, 0, 0, wins ? 1.0F : 0.0F}; }

}  // namespace

std::uint64_t SelfPlay::practise(Worker& worker, const Terms& terms, Player first,
                                 std::uint64_t work) {
  std::uint64_t done = 0;
  while (done < work) done += play(worker, terms, first);
  return done;
}

Branch* SelfPlay::choose(Branches branches, bool proves, Ply& ply) {
  Branch* cheapest = nullptr;
  Branch* safest = nullptr;
  float size = 1;
  for (Branch* branch : branches) {
    if (branch->wins == false) {
      ply.target = decided(ply.target.mover, true);
      return nullptr;
    }
    if (branch->wins) continue;
    if (cheapest == nullptr || branch->cost < cheapest->cost) cheapest = branch;
    if (safest == nullptr || branch->forecast.odds < safest->forecast.odds) safest = branch;
    size += rough_exp2(std::max(0.0F, branch->forecast.win_size));
  }
  if (cheapest == nullptr) return nullptr;
  ply.target.win_size = std::max(0.0F, cheapest->forecast.loss_size);
  ply.target.loss_size = rough_log2(size);
  ply.target.chance = chance_of(-safest->forecast.odds);
  Random& random = learner_.random();
  ply.was_best = random.next() % 100 >= (proves ? kProverPercent : kDoubterPercent);
  if (!ply.was_best) return branches[random.next() % branches.size()];
  return proves ? cheapest : safest;
}

std::uint64_t SelfPlay::play(Worker& worker, Terms terms, Player mover) {
  const Scratch::Mark mark(scratch_);
  const Player prover = kPlayers[games_++ % 2];
  inputs_.clear();
  plies_.assign(1, {0, decided(mover, false)});
  std::uint64_t work = 0;
  while (plies_.size() < kLongestGame) {
    const Branches branches = branching_.list(worker, terms, mover, false);
    const bool as_split = forecaster_.splits_first(branches.size());
    for (Branch* branch : branches) {
      if (as_split || branch->place.part < 0) branching_.split(worker, terms, mover, *branch);
    }
    forecaster_.forecast(terms, mover, branches, as_split);
    // Learning a lesson and revising others takes about as long as eight forecasts.
    work += 8 + branches.size() * (as_split ? 2 : 1);
    Branch* played = choose(branches, mover == prover, plies_.back());
    if (played == nullptr) break;
    forecaster_.describe(terms, *played, as_split, inputs_);
    branching_.split(worker, terms, mover, *played);
    terms = played->terms;
    mover = opponent(mover);
    plies_.push_back({inputs_.all().size(), decided(mover, played->wins.value_or(false))});
    if (played->wins) break;
  }
  // From the end backwards, so that what was seen later in the game corrects each chance.
  for (std::size_t i = plies_.size() - 1; i > 0; --i) {
    Ply& ply = plies_[i];
    if (ply.was_best)
      ply.target.chance += kHindsight * (1 - plies_[i + 1].target.chance - ply.target.chance);
    const std::size_t first_input = plies_[i - 1].end_input;
    learner_.learn_from_play(inputs_.all().subspan(first_input, ply.end_input - first_input),
                             ply.target);
  }
  return work;
}

}  // namespace sente::internal
