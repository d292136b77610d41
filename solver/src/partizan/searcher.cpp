#include "partizan/searcher.h"

#include <algorithm>
#include <utility>

#include "learning/rough_math.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// Sizes and odds are base-2 logarithms, as in a Forecast.

// A position with worse odds than these, and a proof this small, is not worth ordering.
constexpr float kHopelessOdds = -3;
constexpr float kLargestUnordered = 10;
// A position whose proof should be smaller than this first looks up only its best few moves.
constexpr float kLargestGlanced = 6;
constexpr std::size_t kGlancedMoves = 6;

// Up to this many moves are scouted, if their proofs would be this large and they may well win.
constexpr int kMostScouts = 10;
constexpr float kLeastScouted = 4;
constexpr float kWorstScoutedOdds = 2;
constexpr float kScoutTrust = 0.7F;
// The best of many forecasts is too hopeful. This much on a scouted move has the next scouted too.
constexpr float kScoutedPenalty = 0.5F;

// Workers search a position's first move together unless its odds are worse than the first of
// these, and a later move if the opponent's odds after it are worse than the second.
constexpr float kJointFirstOdds = -1.5F;
constexpr float kJointLaterOdds = -0.5F;

// A move that always wins counts as one whose proof is eight times smaller.
constexpr float kMostHistoryBonus = 3;
constexpr float kHistoryRate = 0.01F;

// Gives the branches whose results are not known, which it moves to the front.
Branches still_open(Branches branches) {
  const auto end = std::partition(branches.begin(), branches.end(),
                                  [](const Branch* branch) { return !branch->wins; });
  return {branches.begin(), end};
}

bool is_cheaper(const Branch* a, const Branch* b) {
  return std::pair(a->is_put_off, a->cost) < std::pair(b->is_put_off, b->cost);
}

}  // namespace

class Searcher::Entered {
 public:
  Entered(Searcher& searcher, Frame& frame)
      : searcher_(searcher), outer_(std::exchange(searcher.top_, &frame)) {}
  Entered(const Entered&) = delete;
  Entered& operator=(const Entered&) = delete;
  ~Entered() { searcher_.top_ = outer_; }

 private:
  Searcher& searcher_;
  Frame* outer_;
};

PartSearch::Shared::Shared(Arithmetic& values, const EngineSettings& chosen)
    : arithmetic(values),
      settings(chosen),
      table(values),
      small(chosen.small),
      lore(values.budget()),
      searchers(chosen.workers) {}

Searcher::Searcher(PartSearch::Shared& shared, int index)
    : shared_(shared),
      scratch_(shared.arithmetic.budget()),
      branching_(shared.arithmetic, shared.settings, shared.small, scratch_),
      learner_(shared.arithmetic.budget(), shared.lore, index, shared.settings.workers),
      forecaster_(branching_, learner_),
      self_play_(scratch_, branching_, forecaster_, learner_),
      history_(kHistoryRate) {}

std::optional<bool> Searcher::wins(Worker& worker, const PartSearch::Sum& sum, Player mover,
                                   When when) {
  worker_ = &worker;
  const Scratch::Mark mark(scratch_);
  worker.visit_in_search();
  Branch& root = *branching_.to(worker, sum, mover);
  if (root.wins) return root.wins;
  const Result result = search(root, mover, when, nullptr);
  return result != Result::kPutOff ? std::optional(result == Result::kWins) : std::nullopt;
}

std::optional<bool> Searcher::known(Worker& worker, const PartSearch::Sum& sum, Player mover) {
  const Scratch::Mark mark(scratch_);
  Branch& root = *branching_.to(worker, sum, mover);
  return root.wins ? root.wins : find(root, mover, false);
}

std::optional<std::size_t> Searcher::find_winning(Worker& worker, const PartSearch::Sum& sum,
                                                  Player mover,
                                                  std::span<const PackedSum> options) {
  worker_ = &worker;
  const Scratch::Mark mark(scratch_);
  Branch& root = *branching_.to(worker, sum, mover);
  std::vector<Branch*> given;
  for (const PackedSum& option : options) {
    worker.visit_in_search();
    given.push_back(branching_.to(worker, option.get(), opponent(mover)));
    if (given.back()->wins == false) return given.size() - 1;
  }
  // The root has a slot only for the workers to agree by. Its options may not be all that it has.
  if (!root.wins) find(root, mover, true);
  std::vector<Branch*> branches = given;
  Frame frame{root, mover, nullptr, work_};
  frame.all = branches;
  frame.is_owner = worker.index() == 0 || !root.has_slot || !worker.is_busy(root.slot.hash);
  const Worker::Claim claim(worker, root.has_slot ? root.slot.hash : 0);
  const Entered entered(*this, frame);
  if (!look_up(frame, frame.all)) {
    frame.open = still_open(frame.all);
    order(frame);
    if (try_branches(frame) == Result::kLoses) return std::nullopt;
  }
  return std::ranges::find_if(given, [](const Branch* branch) { return branch->wins == false; }) -
         given.begin();
}

std::optional<bool> Searcher::find(Branch& branch, Player mover, bool may_name) {
  if (!branch.has_slot) {
    const std::optional<Slot> slot = shared_.table.slot_of(branch.terms, mover, may_name);
    if (!slot) return std::nullopt;
    branch.slot = *slot;
    branch.has_slot = true;
  }
  return shared_.table.find(branch.slot);
}

Searcher::Result Searcher::search(Branch& branch, Player mover, When when, Frame* parent) {
  // An earlier sibling's search, or another worker, may have met it since it was looked up.
  if (const auto known = find(branch, mover, true)) return *known ? Result::kWins : Result::kLoses;
  const std::uint64_t hash = branch.has_slot ? branch.slot.hash : 0;
  const bool is_busy = worker_->is_busy(hash);
  if (is_busy && when == When::kUnlessBusy) return Result::kPutOff;
  const Worker::Claim claim(*worker_, hash);
  Frame frame{branch, mover, parent, work_};
  frame.is_owner = !is_busy;
  const Entered entered(*this, frame);
  const Result result = recurse(shared_.arithmetic.budget(), [&] { return expand(frame); });
  if (result == Result::kAbandoned) return result;

  const std::uint64_t size = work_ - frame.start;
  if (branch.has_slot) shared_.table.insert(branch.slot, result == Result::kWins, size);
  if (parent != nullptr && learner_.wants_proof(size)) {
    inputs_.clear();
    forecaster_.describe(parent->self.terms, branch, parent->as_split, inputs_);
    learner_.learn_from_proof(inputs_.all(), mover, result == Result::kWins, size);
  }
  return result;
}

// True if one of them is known to be lost. All are split first, so that their entries load
// together.
bool Searcher::look_up(Frame& frame, Branches branches) {
  const Player next = opponent(frame.mover);
  for (Branch* branch : branches) {
    if (branch->is_looked_up) continue;
    ++work_;
    branching_.split(*worker_, frame.self.terms, frame.mover, *branch);
    if (branch->wins == false) return true;
    if (branch->wins) continue;
    if (const auto slot = shared_.table.slot_of(branch->terms, next, false)) {
      branch->slot = *slot;
      branch->has_slot = true;
    }
  }
  for (Branch* branch : branches) {
    if (std::exchange(branch->is_looked_up, true) || branch->wins || !branch->has_slot) continue;
    branch->wins = shared_.table.find(branch->slot);
    if (branch->wins == false) return true;
  }
  return false;
}

void Searcher::order(Frame& frame) {
  if (learner_.is_ready())
    forecaster_.forecast(frame.self.terms, frame.mover, frame.open, frame.as_split);
  for (Branch* branch : frame.open) {
    branch->cost -= kMostHistoryBonus * history_.share(branch->move);
    branch->is_scouted = false;
  }
  frame.scouts_left = learner_.is_ready() && frame.open.size() > 1 ? kMostScouts : 0;
  if (shared_.settings.shuffle == 0) return;
  for (Branch* branch : frame.open) {
    branch->cost += static_cast<float>(mix(branch->move + shared_.settings.shuffle) % 64) / 256;
  }
}

// Before a long proof is begun, a look at the replies is cheap, and corrects the forecast. It also
// sees how many of them the table has refuted already, which the network cannot know.
void Searcher::scout(Frame& frame, Branch& branch) {
  branch.is_scouted = true;
  const Scratch::Mark mark(scratch_);
  Frame next{branch, opponent(frame.mover), &frame, work_};
  next.all = branching_.list(*worker_, branch.terms, next.mover, false);
  if (look_up(next, next.all)) {
    branch.wins = true;
    return;
  }
  next.open = still_open(next.all);
  if (next.open.empty()) {
    branch.wins = false;
    return;
  }
  forecaster_.forecast(branch.terms, next.mover, next.open, true);
  float size = 1;
  float odds = next.open.front()->forecast.odds;
  for (const Branch* reply : next.open) {
    size += rough_exp2(reply->forecast.win_size);
    odds = std::min(odds, reply->forecast.odds);
  }
  const float before = cost_of(branch.forecast);
  branch.forecast.loss_size += kScoutTrust * (rough_log2(size) - branch.forecast.loss_size);
  branch.forecast.odds += kScoutTrust * (-odds - branch.forecast.odds);
  branch.cost += cost_of(branch.forecast) - before + kScoutedPenalty;
}

Searcher::Result Searcher::expand(Frame& frame) {
  if (work_ + branching_.evaluated() >= next_pause_) {
    pause();
    if (resume_ != nullptr) return Result::kAbandoned;
  }
  const Terms& terms = frame.self.terms;
  if (const auto wins = by_known_value(terms, frame.mover))
    return *wins ? Result::kWins : Result::kLoses;
  const Scratch::Mark mark(scratch_);
  frame.all = frame.open = branching_.list(*worker_, terms, frame.mover, !learner_.is_ready());
  frame.as_split = forecaster_.splits_first(frame.all.size());
  work_ += 2 + frame.all.size() / 2;

  const Forecast& forecast = frame.self.forecast;
  // The loser has to try every move, so their order hardly matters.
  const bool seems_lost = forecast.odds < kHopelessOdds && forecast.loss_size < kLargestUnordered;
  // Where a short proof is expected, looking all of many moves up would cost more than the proof.
  const bool glances =
      !frame.as_split && !seems_lost && frame.is_owner && forecast.win_size < kLargestGlanced;
  if (!glances) {
    if (look_up(frame, frame.all)) return Result::kWins;
    frame.open = still_open(frame.all);
    if (!seems_lost) order(frame);
    return try_branches(frame);
  }
  for (Branch* branch : frame.all) {
    if (branch->place.part < 0) branching_.split(*worker_, terms, frame.mover, *branch);
  }
  order(frame);
  const Branches best = frame.all.first(std::min(kGlancedMoves, frame.all.size()));
  std::partial_sort(best.begin(), best.end(), frame.all.end(), is_cheaper);
  if (look_up(frame, best) ||
      std::ranges::any_of(frame.all, [](const Branch* branch) { return branch->wins == false; })) {
    return Result::kWins;
  }
  frame.open = still_open(frame.all);
  return try_branches(frame);
}

std::atomic<std::uint64_t>& Searcher::choice_of(const Frame& frame) const {
  return shared_.choices[frame.self.slot.hash % shared_.choices.size()];
}

// Workers search a move together if it is likely to win, and otherwise share the moves out.
Branch& Searcher::choose(Frame& frame, When& when) {
  Branch* best = *std::ranges::min_element(frame.open, is_cheaper);
  when = When::kNow;
  frame.is_joint = false;
  if (shared_.settings.workers == 1 || !frame.self.has_slot || !best->is_looked_up) return *best;
  const Player next = opponent(frame.mover);
  const auto choice = [&](const Branch& branch) {
    return frame.self.slot.hash >> 32 << 32 | branch.slot.hash >> 32;
  };
  if (const std::uint64_t made = choice_of(frame).load(std::memory_order_relaxed);
      made >> 32 == frame.self.slot.hash >> 32) {
    for (Branch* branch : frame.open) {
      if (branch->is_looked_up && !branch->has_slot) find(*branch, next, false);
      frame.is_joint = branch->has_slot && choice(*branch) == made;
      if (frame.is_joint) return *branch;
    }
  }
  const bool is_first = frame.failures == 0 && !best->is_put_off;
  frame.is_joint =
      is_first ? frame.self.forecast.odds > kJointFirstOdds : best->forecast.odds < kJointLaterOdds;
  if (!frame.is_joint && !best->is_put_off) when = When::kUnlessBusy;
  if (frame.is_joint && !best->has_slot) find(*best, next, true);
  frame.is_joint = frame.is_joint && best->has_slot;
  if (frame.is_joint) choice_of(frame).store(choice(*best), std::memory_order_relaxed);
  return *best;
}

Searcher::Result Searcher::try_branches(Frame& frame) {
  Trail::Level level(worker_->trail(), frame.open.size());
  while (!frame.open.empty()) {
    level.set_refuted(frame.failures);
    When when{};
    Branch& branch = choose(frame, when);
    if (!branch.is_looked_up) {
      if (look_up(frame, frame.open)) return Result::kWins;
      frame.open = still_open(frame.open);
      continue;
    }
    const Forecast& forecast = branch.forecast;
    if (frame.scouts_left > 0 && !branch.is_scouted && forecast.loss_size >= kLeastScouted &&
        forecast.odds < kWorstScoutedOdds) {
      --frame.scouts_left;
      scout(frame, branch);
      if (branch.wins == false) return Result::kWins;
      frame.open = still_open(frame.open);
      continue;
    }
    frame.current = &branch;
    const Result result = search(branch, opponent(frame.mover), when, &frame);
    frame.current = nullptr;
    if (result == Result::kAbandoned) {
      if (resume_ != &frame) return result;
      resume_ = nullptr;
    } else if (result == Result::kPutOff) {
      branch.is_put_off = true;
    } else {
      branch.wins = result == Result::kWins;
      if (result == Result::kLoses) {
        for (const Branch* each : frame.all) history_.note(each->move, each == &branch);
        return Result::kWins;
      }
      ++frame.failures;
      std::swap(*std::ranges::find(frame.open, &branch), frame.open.back());
      frame.open = frame.open.first(frame.open.size() - 1);
    }
  }
  return Result::kLoses;
}

// The search for a value may have evaluated a part that is not small.
std::optional<bool> Searcher::by_known_value(const Terms& terms, Player mover) const {
  if (terms.parts.size() != 1 || terms.nodes.size() > 1) return std::nullopt;
  const Part& part = *terms.parts[0];
  const std::optional<Value> value = part.type->known_value(part.normal, part.complexity);
  if (!value) return std::nullopt;
  Arithmetic& arithmetic = shared_.arithmetic;
  const Value rest{terms.nodes.empty() ? 0 : terms.nodes[0], terms.offset};
  return !arithmetic.no_better(mover, part.negated ? arithmetic.negate(*value) : *value,
                               arithmetic.negate(rest));
}

}  // namespace sente::internal
