#include "sente/internal/learning/learner.h"

#include <algorithm>
#include <utility>

#include "learning/rough_math.h"

namespace sente::internal {
namespace {

// Halving the chance that a move wins counts as this many doublings of its proof. It is more than
// one, as a move that fails has to be refuted.
constexpr float kDoubtPenalty = 1.5F;

constexpr float kFirstRate = 0.03F;
constexpr float kLastRate = 0.003F;
constexpr float kLessonsToHalveRate = 400'000;

// Of the proofs below the first size, one in eight is learned. Those from the second are revised.
constexpr std::uint64_t kSmallProof = 20;
constexpr std::uint64_t kLargeProof = 200;
constexpr int kProofRevisions = 3;
constexpr int kPlayRevisions = 2;

}  // namespace

std::string Lore::save() const {
  const std::lock_guard lock(mutex_);
  return weights_;
}

void Lore::load(std::string saved) {
  const std::lock_guard lock(mutex_);
  weights_ = std::move(saved);
}

float cost_of(const Forecast& child) {
  return child.loss_size + kDoubtPenalty * rough_log2(1 + rough_exp2(child.odds));
}

Learner::Learner(Budget& budget, Lore& lore, int worker, int workers)
    : lore_(lore),
      worker_(worker),
      has_company_(workers > 1),
      network_(budget),
      play_(budget),
      proofs_(budget),
      random_(worker) {}

bool Learner::start() {
  if (is_ready_) return true;
  if (!play_.lessons.start() || !proofs_.lessons.start() || !network_.start()) return false;
  const std::string inherited = lore_.save();
  network_.load(inherited);
  has_inherited_ = !inherited.empty();
  return is_ready_ = true;
}

// It starts high, to learn quickly, and falls, since a steady order meets more transpositions.
float Learner::rate() const {
  return kFirstRate / (1 + static_cast<float>(studied_) / kLessonsToHalveRate) + kLastRate;
}

bool Learner::wants_proof(std::uint64_t size) {
  return is_ready_ && (size >= kSmallProof || ++small_proofs_ % 8 == 0);
}

void Learner::learn_from_proof(std::span<const Input> inputs, Player mover, bool wins,
                               std::uint64_t size) {
  // Self-play counts only the positions that have moves, which are about a third.
  const float bits = rough_log2(1 + 0.3F * static_cast<float>(size));
  const Target target{mover, wins ? bits : -1, wins ? -1 : bits, wins ? 1.0F : 0.0F};
  // Large proofs are rare, and it is their like that the order matters for.
  if (size >= kLargeProof) return study(proofs_, {inputs, target, worker_}, kProofRevisions);
  network_.learn(inputs, target, rate() / 2);
}

void Learner::learn_from_play(std::span<const Input> inputs, const Target& target) {
  study(play_, {inputs, target, worker_}, kPlayRevisions);
}

// A lesson costs far more to find than to learn, so some earlier ones are revised with it.
void Learner::study(Course& course, const Lesson& lesson, int revisions) {
  ++studied_;
  const float now = rate();
  network_.learn(lesson.inputs, lesson.target, now);
  Lessons& lessons = course.lessons;
  lessons.add(lesson);
  for (int i = 0; i < revisions; ++i) {
    const Lesson old =
        lessons[lessons.first() + random_.next() % (lessons.end() - lessons.first())];
    network_.learn(old.inputs, old.target, now);
  }
}

void Learner::confer() {
  if (studied_ >= next_saving_) {
    // Saving takes about as long as a few thousand lessons.
    constexpr std::uint64_t kLeastLessons = 20'000;
    if (next_saving_ != 0) lore_.load(network_.save());
    next_saving_ = studied_ + std::max(kLeastLessons, studied_ / 4);
  }
  if (!has_company_) return;
  const std::uint64_t first_new = play_.lessons.end();
  {
    const std::lock_guard lock(lore_.mutex_);
    Lessons& shared = lore_.lessons_;
    if (!shared.start()) return;
    const std::uint64_t end_of_others = shared.end();
    std::uint64_t own = 0;
    for (Course* course : {&play_, &proofs_}) {
      const Lessons& lessons = course->lessons;
      for (auto n = std::max(course->passed_on, lessons.first()); n < lessons.end(); ++n, ++own) {
        shared.add(lessons[n]);
      }
    }
    // Among many workers, taking in all the others' lessons would leave no time to search.
    const std::uint64_t most = 3 * own;
    const std::uint64_t from =
        std::max({taken_in_, shared.first(), end_of_others - std::min(end_of_others, most)});
    for (std::uint64_t n = from; n < end_of_others; ++n) {
      if (shared[n].teacher != worker_) play_.lessons.add(shared[n]);
    }
    taken_in_ = shared.end();
  }
  for (auto n = std::max(first_new, play_.lessons.first()); n < play_.lessons.end(); ++n) {
    const Lesson lesson = play_.lessons[n];
    network_.learn(lesson.inputs, lesson.target, rate());
  }
  for (Course* course : {&play_, &proofs_}) course->passed_on = course->lessons.end();
}

}  // namespace sente::internal
