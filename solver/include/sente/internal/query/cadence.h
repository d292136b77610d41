#pragma once

#include <algorithm>
#include <chrono>

namespace sente::internal {

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// Paces a chore so that it takes at most `share` of the time, with at least `pause` seconds
// between.
class Cadence {
 public:
  Cadence(double pause, double share, double expected_cost = 0)
      : pause_(pause), share_(share), cost_(expected_cost) {}

  bool is_due() const { return since_.seconds() >= std::max(pause_, cost_ / share_); }
  // The seconds that the chore took the last time.
  double cost() const { return cost_; }

  template <class Chore>
  void run(Chore chore) {
    since_ = {};
    chore();
    cost_ = since_.seconds();
    since_ = {};
  }

 private:
  double pause_;
  double share_;
  double cost_;
  Stopwatch since_;
};

}  // namespace sente::internal
