// One worker's network, and how it is taught. docs/search.md gives the whole picture.
#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <string>

#include "sente/internal/learning/lessons.h"
#include "sente/internal/learning/network.h"
#include "sente/random.h"

namespace sente::internal {

// What the learners of one engine have in common. Safe from any thread.
//
// Each worker has weights of its own, so that none waits for another, and they pass round their
// lessons. The latest weights are also left here, for new workers and for the store.
class Lore {
 public:
  explicit Lore(Budget& budget) : lessons_(budget) {}

  // Empty if nothing has been learned.
  std::string save() const;
  void load(std::string saved);

 private:
  friend class Learner;

  mutable std::mutex mutex_;
  std::string weights_;
  Lessons lessons_;
};

// What it costs to try the move to a position with this forecast: the logarithm of the size of the
// proof that the move wins, and a penalty for the chance that it does not.
float cost_of(const Forecast& child);

class Learner {
 public:
  Learner(Budget& budget, Lore& lore, int worker, int workers);

  // Takes the memory that all else needs, if it is to be had, and says whether it is ready.
  bool start();
  bool is_ready() const { return is_ready_; }
  // Whether it has the weights of an earlier search.
  bool has_inherited() const { return has_inherited_; }

  const Network& network() const { return network_; }
  Random& random() { return random_; }

  // Small proofs are so many that only some are worth a lesson.
  bool wants_proof(std::uint64_t size);
  // From a search that has ended, and looked at this many positions.
  void learn_from_proof(std::span<const Input> inputs, Player mover, bool wins, std::uint64_t size);
  void learn_from_play(std::span<const Input> inputs, const Target& target);
  // Passes lessons round, and from time to time leaves the weights in the lore.
  void confer();

 private:
  struct Course {
    explicit Course(Budget& budget) : lessons(budget) {}
    Lessons lessons;
    std::uint64_t passed_on = 0;
  };

  float rate() const;
  void study(Course& course, const Lesson& lesson, int revisions);

  Lore& lore_;
  const int worker_;
  const bool has_company_;
  Network network_;
  Course play_;
  Course proofs_;
  Random random_;
  bool is_ready_ = false;
  bool has_inherited_ = false;
  std::uint64_t small_proofs_ = 0;
  std::uint64_t taken_in_ = 0;  // The number of the next lesson to take from the lore.
  std::uint64_t studied_ = 0;
  std::uint64_t next_saving_ = 0;
};

}  // namespace sente::internal
