// Nimbers and moves of a game with a code, from its sequence.
#include <algorithm>
#include <cstdint>
#include <mutex>

#include "heaps/hexadecimal_sequence.h"
#include "heaps/octal_sequence.h"
#include "sente/internal/impartial/any_impartial_engine.h"
#include "sente/internal/parallel/worker.h"

namespace sente::internal {
namespace {

// Counts the new heaps afterwards, so that the other workers do not wake only to wait.
void reach_heap(auto& sequence, Worker& worker, std::uint64_t heap) {
  const std::uint64_t before = sequence.size();
  sequence.extend_to(heap);
  for (std::uint64_t i = before; i <= sequence.size(); ++i) worker.visit();
}

class OctalEngine final : public AnyImpartialEngine {
 public:
  OctalEngine(const HeapCode& code, Budget& budget, int threads)
      : sequence_(code, budget, threads) {}

  std::uint64_t nimber(Worker& worker, const Bytes& position) override {
    const std::lock_guard lock(mutex_);
    const auto heap = from_bytes<std::uint64_t>(position);
    reach_heap(sequence_, worker, heap);
    return sequence_.nimber(heap);
  }

  Option option_with_nimber(Worker& worker, const Bytes& position, std::uint64_t nimber) override {
    const std::lock_guard lock(mutex_);
    const auto heap = from_bytes<std::uint64_t>(position);
    reach_heap(sequence_, worker, heap);
    const TakeAndBreak& game = sequence_.game();
    Option found;
    game.for_each_remainder(heap, [&](std::uint64_t left) {
      if (found.empty() && sequence_.nimber(left) == nimber) found = {to_bytes(left)};
    });
    if (!found.empty()) return found;
    // Once the smaller part is a whole period past the start, moving a period from it to the larger
    // changes neither nimber, so those splits are left out.
    const std::optional<Period>& period = sequence_.period();
    const std::uint64_t cycle_end = period ? period->preperiod + period->length + 1 : UINT64_MAX;
    for (const std::size_t take : game.leaving_two) {
      for (std::uint64_t a = 1; a < std::min(game.end_of_splits(heap, take), cycle_end); ++a) {
        const std::uint64_t b = heap - take - a;
        if ((sequence_.nimber(a) ^ sequence_.nimber(b)) == nimber)
          return {to_bytes(a), to_bytes(b)};
      }
    }
    return {};
  }

 private:
  std::mutex mutex_;  // Each heap needs all those before it, so workers take turns.
  OctalSequence sequence_;
};

class HexadecimalEngine final : public AnyImpartialEngine {
 public:
  HexadecimalEngine(const HeapCode& code, Budget& budget) : sequence_(code, budget) {}

  std::uint64_t nimber(Worker& worker, const Bytes& position) override {
    const std::lock_guard lock(mutex_);
    const auto heap = from_bytes<std::uint64_t>(position);
    reach_heap(sequence_, worker, heap);
    return sequence_.nimber(heap);
  }

  Option option_with_nimber(Worker& worker, const Bytes& position, std::uint64_t nimber) override {
    const std::lock_guard lock(mutex_);
    const auto heap = from_bytes<std::uint64_t>(position);
    reach_heap(sequence_, worker, heap);
    // The move must not depend on whether an earlier question has found the period.
    sequence_.look_for_period();
    return sequence_.option_with_nimber(heap, nimber);
  }

 private:
  std::mutex mutex_;
  HexadecimalSequence sequence_;
};

}  // namespace

std::unique_ptr<AnyImpartialEngine> make_octal_engine(const HeapCode& code, Budget& budget,
                                                      int threads) {
  if (!CodeMoves::is_finite_octal(code)) return std::make_unique<HexadecimalEngine>(code, budget);
  return std::make_unique<OctalEngine>(code, budget, threads);
}

}  // namespace sente::internal
