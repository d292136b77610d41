#include "heaps/team.h"

#include <system_error>

namespace sente::internal {

Team::Team(int threads) {
  try {
    for (int i = 1; i < threads; ++i) helpers_.emplace_back([this] { help(); });
  } catch (const std::system_error&) {
    return;  // Fewer helpers are only slower.
  }
}

Team::~Team() {
  untaken_.store(kDisband);
  untaken_.notify_all();
}

void Team::for_each(std::uint32_t count, const std::function<void(std::uint32_t)>& step) {
  step_ = &step;
  done_.store(0);
  untaken_.store(count);
  untaken_.notify_all();
  while (take_step()) {
  }
  while (done_.load() < count) std::this_thread::yield();
}

bool Team::take_step() {
  std::uint32_t untaken = untaken_.load();
  do {
    if (untaken == 0 || untaken == kDisband) return false;
  } while (!untaken_.compare_exchange_weak(untaken, untaken - 1));
  (*step_)(untaken - 1);
  done_.fetch_add(1);
  return true;
}

void Team::help() {
  constexpr int kYieldsBeforeSleep = 2000;
  for (int idle = 0; untaken_.load() != kDisband; ++idle) {
    if (take_step()) {
      idle = 0;
    } else if (idle < kYieldsBeforeSleep) {
      std::this_thread::yield();
    } else {
      untaken_.wait(0);
      idle = 0;
    }
  }
}

}  // namespace sente::internal
