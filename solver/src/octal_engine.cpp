// Nimbers of an octal game, heap by heap, until they are proved periodic.
//
// Guy and Smith: if at most k tokens go in a move, and G(n + p) = G(n) for all n0 <= n < 2n0 + p +
// k with n0 >= 1, then G(n + p) = G(n) for all n >= n0.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "sente/internal/any_rules.h"
#include "sente/internal/charge.h"
#include "sente/internal/worker.h"

namespace sente::internal {
namespace {

class OctalEngine final : public AnyImpartialEngine {
 public:
  OctalEngine(std::vector<int> code, Budget& budget)
      : code_(std::move(code)), budget_(budget), charge_(budget) {}

  std::uint64_t nimber(Worker& worker, const Bytes& position) override {
    const std::lock_guard lock(mutex_);
    const auto heap = from_bytes<std::uint64_t>(position);
    reach(worker, heap);
    return at(heap);
  }

  Option option_with_nimber(Worker& worker, const Bytes& position, std::uint64_t nimber) override {
    const std::lock_guard lock(mutex_);
    const auto heap = from_bytes<std::uint64_t>(position);
    reach(worker, heap);
    Option found;
    for_each_option(heap, [&](std::uint64_t a, std::uint64_t b) {
      if (!found.empty() || (at(a) ^ at(b)) != nimber) return;
      if (a != 0) found.push_back(to_bytes(a));
      found.push_back(to_bytes(b));
    });
    return found;
  }

 private:
  struct Period {
    std::uint64_t start;
    std::uint64_t length;
  };

  std::uint32_t at(std::uint64_t heap) const {
    if (heap >= nimbers_.size()) heap = period_->start + (heap - period_->start) % period_->length;
    return nimbers_[heap];
  }

  // Visits the heaps a <= b that a move leaves, with 0 for none. Once a is a whole period past the
  // start, moving a period from a to b changes neither nimber, so those splits are left out.
  template <class Visit>
  void for_each_option(std::uint64_t heap, Visit visit) const {
    const std::uint64_t most = period_ ? period_->start + period_->length : UINT64_MAX;
    for (std::uint64_t take = 0; take < code_.size() && take <= heap; ++take) {
      const std::uint64_t left = heap - take;
      if ((code_[take] & (left == 0 ? 1 : 2)) != 0) visit(0, left);
      if ((code_[take] & 4) == 0) continue;
      for (std::uint64_t a = 1; a <= std::min(left / 2, most); ++a) visit(a, left - a);
    }
  }

  void reach(Worker& worker, std::uint64_t heap) {
    worker.visit();
    while (!period_ && nimbers_.size() <= heap) {
      worker.visit();
      budget_.check();
      charge_.add(3 * sizeof(std::uint32_t));  // A vector that doubles holds both copies a while.
      std::vector<std::uint8_t> seen(bound_ + 1);
      for_each_option(nimbers_.size(), [&](std::uint64_t a, std::uint64_t b) {
        seen[nimbers_[a] ^ nimbers_[b]] = 1;
      });
      nimbers_.push_back(std::ranges::find(seen, 0) - seen.begin());
      if (nimbers_.back() == bound_) bound_ *= 2;
      if (std::has_single_bit(nimbers_.size())) period_ = proved_period();
    }
  }

  std::optional<Period> proved_period() const {
    const std::uint64_t count = nimbers_.size();
    for (std::uint64_t length = 1; 2 * length < count; ++length) {
      std::uint64_t start = count - length;
      while (start > 1 && nimbers_[start - 1] == nimbers_[start - 1 + length]) --start;
      if (2 * start + 2 * length + code_.size() - 1 <= count) return Period{start, length};
    }
    return std::nullopt;
  }

  const std::vector<int> code_;
  Budget& budget_;
  std::mutex mutex_;  // Each heap needs all those before it, so workers take turns.
  Charge charge_;
  std::vector<std::uint32_t> nimbers_{0};
  std::uint32_t bound_ = 1;  // A power of two above every nimber so far.
  std::optional<Period> period_;
};

}  // namespace

std::unique_ptr<AnyImpartialEngine> make_octal_engine(std::vector<int> code, Budget& budget) {
  return std::make_unique<OctalEngine>(std::move(code), budget);
}

}  // namespace sente::internal
