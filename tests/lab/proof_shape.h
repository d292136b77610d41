// How much of a recorded search had to be done in order.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace sente::lab {

// A position's first move must be finished before its others start, as it usually decides the
// position. The others may all be searched at once. Whatever is too short to be seen is serial.
class ProofShape {
 public:
  // The search spent this long under these moves, each given by its place among its position's.
  // The calls must come in the order of the search.
  void add(std::span<const std::size_t> line, double seconds);

  double work() const { return work_; }
  // The time that it would take on any number of cores.
  double span() const;

 private:
  struct Level {
    std::size_t move = 0;
    double of_move = 0;  // The span of what has been seen under `move`.
    double of_first = 0;
    double of_others = 0;

    void end_move();
  };

  static void end_levels(std::vector<Level>& levels, std::size_t kept);

  std::vector<Level> levels_{1};  // The first stands for the question, as a position's only move.
  double work_ = 0;
};

}  // namespace sente::lab
