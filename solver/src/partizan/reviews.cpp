// What a searcher does between nodes, every so often: it keeps in step with the other workers,
// learns, and asks whether the moves that it is deep in still look the best.
#include <absl/cleanup/cleanup.h>

#include <algorithm>
#include <utility>

#include "partizan/searcher.h"

namespace sente::internal {
namespace {

// These count work. Reviews come after each further tenth of it, within these limits.
constexpr std::uint64_t kPauseEvery = 1000;
constexpr std::uint64_t kLongestInterval = 100'000;

// A search whose length is not plain early on waits this many times `learns_after`.
constexpr std::uint64_t kWaitWithoutHint = 50;
constexpr std::uint64_t kWaitWithHint = 150;

// Self-play's share of the search's time, and the work after which the first has halved.
constexpr double kFirstShare = 2;
constexpr double kLastShare = 0.05;
constexpr double kWorkToHalveShare = 200'000;
// Weights from an earlier search count as this much work.
constexpr double kInheritedWork = 1'000'000;

// How much cheaper another move must look, in doublings: at first, more for each change of mind,
// and more when all the replies to this one are refuted.
constexpr float kFirstMargin = 0.5F;
constexpr float kMarginPerSwitch = 0.35F;
constexpr float kMarginForProgress = 6;

}  // namespace

// The outermost comes first, and is always there.
std::vector<Searcher::Frame*> Searcher::frames_larger_than(std::uint64_t work) const {
  std::vector<Frame*> frames;
  for (Frame* frame = top_; frame != nullptr; frame = frame->parent) {
    if (frame->parent == nullptr || work_ - frame->start > work) frames.push_back(frame);
  }
  std::ranges::reverse(frames);
  // A very deep search has too many to look at.
  frames.resize(std::min<std::size_t>(frames.size(), 32));
  return frames;
}

void Searcher::pause() {
  const std::uint64_t clock = work_ + branching_.evaluated();
  // Each pause walks the path, so a very deep search has them less often.
  next_pause_ = clock + kPauseEvery + top_->depth;
  // Evaluating a component may start a search, also in the middle of self-play.
  if (is_practising_) return;
  if (shared_.settings.workers > 1) follow_others();
  if (resume_ != nullptr || clock < next_review_) return;
  review();
  const std::uint64_t after = work_ + branching_.evaluated();
  next_review_ = after + std::clamp(after / 10, kPauseEvery, kLongestInterval);
}

void Searcher::follow_others() {
  // Workers that kept calling each other away would get nothing done.
  constexpr int kMostSwitches = 16;
  for (Frame* frame : frames_larger_than(kPauseEvery / 4)) {
    const Branch* current = frame->current;
    if (current == nullptr || !current->has_slot || frame->switches >= kMostSwitches) continue;
    bool leaves = shared_.table.find(current->slot).has_value();
    if (!leaves && frame->is_joint) {
      const std::uint64_t made = choice_of(*frame).load(std::memory_order_relaxed);
      leaves = made >> 32 == frame->self.slot.hash >> 32 &&
               static_cast<std::uint32_t>(made) != current->slot.hash >> 32;
      frame->switches += leaves ? 1 : 0;
    }
    if (leaves) {
      resume_ = frame;
      return;
    }
  }
}

// Whether the search has hardly begun on a wide tree. Every move has to be searched at every other
// level, but it is not known at which, so each level counts for the square root of its moves. Only
// the top levels count, as deeper lines mostly meet in the table.
bool Searcher::has_far_to_go() const {
  constexpr std::size_t kLevels = 6;
  constexpr double kFar = 1000;
  const std::vector<Frame*> frames = frames_larger_than(work_ / 4);
  double square = 1;
  for (const Frame* frame : std::span(frames).first(std::min(frames.size(), kLevels))) {
    square *= static_cast<double>(frame->failures + frame->open.size() + 1) / (frame->failures + 1);
  }
  return square > kFar * kFar;
}

void Searcher::review() {
  const std::uint64_t searched = work_ - std::exchange(reviewed_at_, work_);
  if (work_ == 0) return;
  branching_.review(searched);
  const std::vector<Frame*> frames = frames_larger_than(searched * 3 / 10);
  // Learning doubles the cost of a position, which a short search would not win back, least of all
  // against a hint that was written for its game.
  const std::span<Part*> parts = frames[0]->self.terms.parts;
  const bool has_hint = !parts.empty() && parts[0]->type->traits().has_rank;
  // The features of a graph say too little to beat a hint: in Snort they saved a fifth of the
  // nodes, at twice the cost of each.
  if (has_hint && !parts[0]->type->traits().features.places_matter) return;
  const std::uint64_t least = shared_.settings.learns_after;
  const std::uint64_t long_work = least * (has_hint ? kWaitWithHint : kWaitWithoutHint);
  // Lazy values ask many short questions. Those learn from their proofs, but get no self-play.
  const std::uint64_t spent = work_ - frames[0]->start;
  const bool is_long =
      spent >= long_work || (spent >= least && (began_practice_ || has_far_to_go()));
  if (!(is_long || work_ >= long_work || learner_.is_ready()) || !learner_.start()) return;
  if (is_long) practise(frames, searched);
  learner_.confer();
  for (std::size_t i = 0; i < frames.size() && resume_ == nullptr; ++i) {
    if (should_switch(*frames[i], i + 1 < frames.size() ? frames[i + 1] : nullptr))
      resume_ = frames[i];
  }
}

// Self-play gets twice the search's time at first, and a twentieth of it in a long search, where
// finished proofs teach more. Most games start deep in the path, as that is what comes next.
void Searcher::practise(const std::vector<Frame*>& frames, std::uint64_t searched) {
  if (!began_practice_) began_practice_ = work_;
  // A search that was slow to show its length may soon be over, so it starts with less.
  const auto experience =
      static_cast<double>((work_ + 3 * *began_practice_) * shared_.settings.workers) +
      (learner_.has_inherited() ? kInheritedWork : 0);
  const double share = kLastShare + kFirstShare / (1 + experience / kWorkToHalveShare);
  practice_due_ += static_cast<std::int64_t>(share * static_cast<double>(searched));
  const std::int64_t due = practice_due_;
  if (due <= 0) return;
  is_practising_ = true;
  const absl::Cleanup done = [&] { is_practising_ = false; };
  const auto deeper = static_cast<std::int64_t>(frames.size()) - 1;
  for (const Frame* frame : frames) {
    const std::int64_t amount = deeper == 0          ? due
                                : frame == frames[0] ? due * 2 / 5
                                                     : due * 3 / 5 / deeper;
    const std::uint64_t played =
        self_play_.practise(*worker_, frame->self.terms, frame->mover, amount);
    practice_due_ -= static_cast<std::int64_t>(played);
  }
}

// An untried move always looks a little better than it is, and leaving one wastes what was done on
// it. So the margin grows with the replies that have been refuted, and with each change of mind.
bool Searcher::should_switch(Frame& frame, const Frame* child) {
  const std::uint64_t spent = work_ - frame.start;
  if (frame.current == nullptr || spent < frame.next_doubt) return false;
  frame.next_doubt = spent + spent * 3 / 10;
  order(frame);
  if (!frame.is_owner) return false;
  const Branch& best =
      **std::ranges::min_element(frame.open, {}, [](const Branch* branch) { return branch->cost; });
  const float progress = child == nullptr
                             ? 0
                             : static_cast<float>(child->failures) /
                                   static_cast<float>(child->failures + child->open.size() + 1);
  const float margin = kFirstMargin + kMarginPerSwitch * static_cast<float>(frame.switches) +
                       kMarginForProgress * progress;
  // If even the best move probably fails, they will all have to be searched.
  if (best.cost + margin >= frame.current->cost || best.forecast.odds >= 1) return false;
  ++frame.switches;
  if (frame.is_joint) choice_of(frame).store(0, std::memory_order_relaxed);
  return true;
}

}  // namespace sente::internal
