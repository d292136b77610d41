#include "query/progress.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "query/progress_outlet.h"

namespace sente::app {
namespace {

// A run of days spends its first hour below 1%, so that gets the first digit which is not 0.
std::string percent_text(double share) {
  const double percent = 100 * share;
  return percent < 1 ? absl::StrFormat("%.1g%%", percent)
                     : absl::StrFormat("%d%%", static_cast<int>(percent));
}

std::string progress_line(Session& session, double seconds, std::uint64_t earlier_nodes) {
  const std::uint64_t nodes = session.solver().nodes();
  const Budget& budget = session.store().budget();
  std::string line = absl::StrFormat("%.0f s, ", seconds);
  if (const internal::SearchProgress search = session.context().progress();
      search.first_moves > 0) {
    absl::StrAppendFormat(&line, "%d of %d first moves refuted, ", search.refuted,
                          search.first_moves);
    if (search.share) absl::StrAppend(&line, "about ", percent_text(*search.share), " done, ");
  }
  return line + absl::StrFormat("%d positions, %d of %d MiB",
                                nodes - std::min(nodes, earlier_nodes), budget.memory_used() >> 20,
                                budget.memory_limit() >> 20);
}

void show(const std::stop_token& stop, Session& session, std::uint64_t earlier_nodes) {
  // A longer wait would overflow the clock.
  constexpr double kLongestPause = 1e8;
  const ProgressOutlet outlet(session);
  const internal::Stopwatch clock;
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any alarm;
  const auto is_stopped_within = [&](double seconds) {
    const std::chrono::duration<double> pause(std::min(seconds, kLongestPause));
    return alarm.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });
  };
  for (double pause = outlet.first_pause(); !is_stopped_within(pause); pause = outlet.pause()) {
    outlet.show(progress_line(session, clock.seconds(), earlier_nodes));
  }
  outlet.clear();
}

}  // namespace

Progress::Progress(Session& session) {
  if (!ProgressOutlet(session).is_open()) return;
  // If no thread can start, the work goes on without a status line.
  constexpr std::size_t kStackBytes = 1 << 20;
  thread_ = internal::Thread::try_start(
      [stop = stop_.get_token(), &session, nodes = session.solver().nodes()] {
        show(stop, session, nodes);
      },
      kStackBytes);
}

}  // namespace sente::app
