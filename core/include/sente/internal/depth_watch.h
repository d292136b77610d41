#pragma once

#include <functional>

namespace sente::internal {

// While it lives, is told whenever this thread's recursion (recursion.h) goes deeper than before by
// a whole stack, which is thousands of levels. It may throw, and so end the recursion.
class DepthWatch {
 public:
  // Takes the number of stacks that are full.
  using Alarm = std::function<void(int stacks)>;

  explicit DepthWatch(Alarm alarm);
  DepthWatch(const DepthWatch&) = delete;
  DepthWatch& operator=(const DepthWatch&) = delete;
  ~DepthWatch();

  void reach(int stacks);

 private:
  Alarm alarm_;
  DepthWatch* outer_;
  int deepest_ = 0;
};

}  // namespace sente::internal
