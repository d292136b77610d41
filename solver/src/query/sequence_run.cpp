#include "sente/internal/query/sequence_run.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "sente/error.h"
#include "sente/internal/query/result_store.h"

namespace sente::internal {
namespace {

// Keeps a sequence's nimbers in the store, and starts from those that are there.
class NimberKeeper {
 public:
  NimberKeeper(Context& context, const Ruleset& ruleset, Sequence& sequence, std::uint64_t last)
      : store_(context, {&ruleset, 1}, Convention::kNormal), sequence_(sequence) {
    std::vector<std::uint32_t> nimbers;
    store_.read_nimbers([&](std::uint64_t nimber) {
      if (saved_++ <= last) nimbers.push_back(static_cast<std::uint32_t>(nimber));
    });
    sequence.resume(nimbers);
  }

  void save() {
    std::vector<std::uint32_t> nimbers;
    for (std::uint64_t heap = saved_; heap < sequence_.size(); ++heap) {
      nimbers.push_back(sequence_.nimber(heap));
    }
    store_.add_nimbers(saved_, nimbers);
    saved_ += nimbers.size();
  }

 private:
  ResultStore store_;
  Sequence& sequence_;
  std::uint64_t saved_ = 0;
};

}  // namespace

// In steps of about a second, between which it saves and shows its progress.
void run_sequence(Context& context, const Ruleset& ruleset, Sequence& sequence, std::uint64_t last,
                  const SequenceProgress& show_progress) {
  std::optional<NimberKeeper> keeper;
  if (context.settings().store) keeper.emplace(context, ruleset, sequence, last);
  const std::uint64_t resumed = sequence.size();
  try {
    for (std::uint64_t step = 4096; !sequence.period() && sequence.size() <= last;) {
      const Stopwatch watch;
      sequence.extend_to(sequence.size() + std::min(step, last - sequence.size()));
      if (watch.seconds() < 0.5) step *= 2;
      if (keeper) keeper->save();
      if (show_progress) show_progress(sequence.size(), resumed);
    }
  } catch (const Error&) {
    if (keeper) keeper->save();
    throw;
  }
  sequence.extend_to(last);
}

}  // namespace sente::internal
