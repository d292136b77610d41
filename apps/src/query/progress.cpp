#include "query/progress.h"

#include <unistd.h>

#include <array>
#include <chrono>
#include <cinttypes>
#include <condition_variable>
#include <cstdio>
#include <mutex>

namespace sente::app {
namespace {

void show(const std::stop_token& stop, Session& session, std::uint64_t earlier_nodes) {
  using std::chrono::milliseconds;
  const auto start = std::chrono::steady_clock::now();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any alarm;
  const auto stopped = [&] { return stop.stop_requested(); };
  for (milliseconds pause(1000); !alarm.wait_for(lock, stop, pause, stopped);
       pause = milliseconds(250)) {
    if (!Console::can_show_status()) continue;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    const std::uint64_t nodes = session.solver().nodes();
    const Budget& budget = session.store().budget();
    std::array<char, 128> line{};
    std::snprintf(line.data(), line.size(), "%.0f s, %" PRIu64 " positions, %zu of %zu MiB",
                  elapsed.count(), nodes - std::min(nodes, earlier_nodes),
                  budget.memory_used() >> 20, budget.memory_limit() >> 20);
    session.console().set_status(line.data());
  }
  session.console().set_status("");
}

}  // namespace

Progress::Progress(Session& session) {
  if (session.options().quiet || isatty(STDERR_FILENO) == 0) return;
  // If no thread can start, the work goes on without a status line.
  constexpr std::size_t kStackBytes = 1 << 20;
  thread_ = internal::Thread::try_start(
      [stop = stop_.get_token(), &session, nodes = session.solver().nodes()] {
        show(stop, session, nodes);
      },
      kStackBytes);
}

}  // namespace sente::app
