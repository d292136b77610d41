// The threads of a Crew, as oneTBB tasks.
//
// ThreadSanitizer cannot see how an uninstrumented oneTBB orders its hand-over of a task. So this
// file alone is built without it, and passes on nothing but the crew's address and an index.
#pragma once

#include <memory>

namespace sente::internal {

class Crew;

class HelperTasks {
 public:
  using Help = void (*)(Crew& crew, int index);

  // `threads` counts the caller's, which has index 0.
  HelperTasks(int threads, int cores);
  HelperTasks(const HelperTasks&) = delete;
  HelperTasks& operator=(const HelperTasks&) = delete;
  ~HelperTasks();

  // `help` must not throw.
  void start(Help help, Crew& crew);
  void wait();

 private:
  struct Arena;

  int threads_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace sente::internal
