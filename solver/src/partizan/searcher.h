// One worker's depth-first search of sums.
//
// A sum is won if some move leaves one that is lost, and lost if every move leaves one that is won.
// Nothing else goes into the table. Forecasts only choose which move is tried next, and a move that
// is left half searched stays open, so it is searched again before its position counts as lost.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "partizan/self_play.h"
#include "sente/internal/learning/move_history.h"

namespace sente::internal {

class Searcher;

// What all the workers of one engine use.
struct PartSearch::Shared {
  Shared(Arithmetic& values, const EngineSettings& chosen);

  Arithmetic& arithmetic;
  const EngineSettings settings;
  SumTable table;
  SmallLimit small;
  Lore lore;
  // Each worker has its own forecasts, but they must agree on the move that they try to prove. The
  // first to choose leaves the hashes of the sum and of its choice here. It only orders the work.
  std::array<std::atomic<std::uint64_t>, 1024> choices{};
  std::vector<std::unique_ptr<Searcher>> searchers;
};

class Searcher {
 public:
  Searcher(PartSearch::Shared& shared, int index);

  // These are as in PartSearch.
  std::optional<bool> wins(Worker& worker, const PartSearch::Sum& sum, Player mover, When when);
  std::optional<bool> known(Worker& worker, const PartSearch::Sum& sum, Player mover);
  std::optional<std::size_t> find_winning(Worker& worker, const PartSearch::Sum& sum, Player mover,
                                          std::span<const PackedSum> options);

 private:
  enum class Result : std::uint8_t { kLoses, kWins, kPutOff, kAbandoned };

  // A sum that is being searched.
  struct Frame {
    Branch& self;
    Player mover;
    Frame* parent;
    std::uint64_t start;  // The work that had been done when it began.
    std::uint64_t depth = parent != nullptr ? parent->depth + 1 : 0;
    Branches all{};
    Branches open{};
    Branch* current = nullptr;
    bool as_split = true;   // How its branches are shown to the network.
    bool is_joint = false;  // Whether all the workers search `current` together.
    bool is_owner = true;   // Whether this worker came first.
    int failures = 0;       // The moves that it has searched in vain.
    int switches = 0;
    int scouts_left = 0;
    std::uint64_t next_doubt = 0;
  };
  // Makes a frame the innermost while it lives.
  class Entered;

  Result search(Branch& branch, Player mover, When when, Frame* parent);
  Result expand(Frame& frame);
  Result try_branches(Frame& frame);
  bool look_up(Frame& frame, Branches branches);
  void order(Frame& frame);
  void scout(Frame& frame, Branch& branch);
  Branch& choose(Frame& frame, When& when);
  std::optional<bool> find(Branch& branch, Player mover, bool may_name);
  std::optional<bool> by_known_value(const Terms& terms, Player mover) const;
  std::atomic<std::uint64_t>& choice_of(const Frame& frame) const;

  // These are in reviews.cpp.
  void pause();
  std::vector<Frame*> frames_larger_than(std::uint64_t work) const;
  void follow_others();
  bool has_far_to_go() const;
  void review();
  void practise(const std::vector<Frame*>& frames, std::uint64_t searched);
  bool should_switch(Frame& frame, const Frame* child);

  PartSearch::Shared& shared_;
  Scratch scratch_;
  Branching branching_;
  Learner learner_;
  Forecaster forecaster_;
  SelfPlay self_play_;
  MoveHistory history_;
  Inputs inputs_;

  Worker* worker_ = nullptr;
  Frame* top_ = nullptr;
  // While this is set, the search is unwinding to that frame, which then chooses again.
  Frame* resume_ = nullptr;
  bool is_practising_ = false;
  // Work is counted in positions looked at, so that one thread does the same on every run.
  std::uint64_t work_ = 0;
  std::uint64_t next_pause_ = 0;
  std::uint64_t reviewed_at_ = 0;
  std::uint64_t next_review_ = 0;
  std::optional<std::uint64_t> began_practice_;
  std::int64_t practice_due_ = 0;
};

}  // namespace sente::internal
