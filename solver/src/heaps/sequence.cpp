#include "sente/sequence.h"

#include <algorithm>
#include <atomic>
#include <string>
#include <vector>

#include "heaps/hexadecimal_sequence.h"
#include "heaps/octal_sequence.h"
#include "parallel/crew.h"
#include "sente/error.h"
#include "sente/internal/rules/any_rules.h"
#include "tables/growing_array.h"

namespace sente {
namespace {

internal::HeapGame heap_game_of(const Ruleset& ruleset) {
  auto game = internal::RulesetAccess::rules(ruleset).heap_game();
  if (!game) {
    throw InputError(ruleset.name() +
                     " is not an impartial game on single heaps, so it has no sequence of "
                     "nimbers; 'sente table' lists the values of any positions");
  }
  return *std::move(game);
}

std::uint32_t narrowed_nimber(std::uint64_t nimber) {
  if (nimber <= UINT32_MAX) return static_cast<std::uint32_t>(nimber);
  throw LimitError(LimitError::Kind::kSize,
                   "the nimber " + std::to_string(nimber) + " does not fit in 32 bits");
}

}  // namespace

// A game with no code has only the plain mex, and no proof of a period.
class Sequence::Impl {
 public:
  Impl(const Ruleset& ruleset, Budget& work_budget, int threads)
      : name(ruleset.name()), game(heap_game_of(ruleset)), budget(work_budget), plain(budget) {
    if (game.code && !internal::CodeMoves::is_finite_octal(*game.code)) {
      hexadecimal.emplace(*game.code, budget);
    } else if (game.code) {
      octal.emplace(*game.code, budget, internal::Crew::thread_count(threads));
    } else {
      append(0);
    }
  }

  std::uint64_t size() const {
    if (hexadecimal) return hexadecimal->size();
    return octal ? octal->size() : plain_size_.load();
  }

  void append(std::uint32_t nimber) {
    if (octal) return octal->append(nimber);
    if (hexadecimal) return hexadecimal->append(nimber);
    plain.push_back(nimber);
    plain_size_.store(plain.size(), std::memory_order_relaxed);
  }

  // The nimber of the heap that follows these, by its definition.
  std::uint32_t mex_after(std::span<const std::uint32_t> smaller) const {
    budget.check();
    std::vector<std::uint32_t> options;
    if (!game.list_nimbers(smaller, options)) {
      throw InputError("a move from heap " + std::to_string(smaller.size()) + " of " + name +
                       " leaves a heap that is not smaller, which a sequence does not allow; "
                       "'sente table' does");
    }
    std::vector<std::uint8_t> seen(options.size() + 1);
    for (const std::uint32_t nimber : options) {
      if (nimber < options.size()) seen[nimber] = 1;
    }
    return std::ranges::find(seen, 0) - seen.begin();
  }

  const std::string name;
  const internal::HeapGame game;
  Budget& budget;
  std::optional<internal::OctalSequence> octal;
  std::optional<internal::HexadecimalSequence> hexadecimal;
  internal::GrowingArray<std::uint32_t> plain;

 private:
  std::atomic<std::uint64_t> plain_size_ = 0;
};

Sequence::Sequence(const Ruleset& ruleset, Budget& budget, int threads)
    : impl_(std::make_unique<Impl>(ruleset, budget, threads)) {
  impl_->mex_after({});  // Refuses a move from heap 0.
}

Sequence::~Sequence() = default;

void Sequence::resume(std::span<const std::uint32_t> nimbers) {
  if (nimbers.size() <= size()) return;
  bool follows = impl_->mex_after(nimbers.first(nimbers.size() - 1)) == nimbers.back();
  for (std::uint64_t heap = 0; heap < size(); ++heap) follows &= nimbers[heap] == nimber(heap);
  if (!follows) throw Error("the nimbers to resume from are not those of " + impl_->name);
  for (const std::uint32_t next : nimbers.subspan(size())) impl_->append(next);
}

void Sequence::check_reach(std::uint64_t last) const {
  if (impl_->octal) return impl_->octal->check_reach(last);
  if (impl_->hexadecimal || last < impl_->budget.memory_limit() / sizeof(std::uint32_t)) return;
  throw LimitError(LimitError::Kind::kMemory,
                   "the nimbers up to heap " + std::to_string(last) +
                       " do not fit in memory, and without an octal code no period can be proved");
}

void Sequence::extend_to(std::uint64_t last) {
  check_reach(last);
  if (impl_->octal) {
    impl_->octal->extend_to(last);
    impl_->octal->look_for_period();
    return;
  }
  if (impl_->hexadecimal) {
    impl_->hexadecimal->extend_to(last);
    impl_->hexadecimal->look_for_period();
    return;
  }
  while (size() <= last) impl_->append(impl_->mex_after(impl_->plain.span()));
}

std::uint64_t Sequence::size() const { return impl_->size(); }

std::optional<Period> Sequence::period() const {
  if (impl_->hexadecimal) return impl_->hexadecimal->period();
  return impl_->octal ? impl_->octal->period() : std::nullopt;
}

std::uint32_t Sequence::nimber(std::uint64_t heap) const { return narrowed_nimber(nimber64(heap)); }

std::uint32_t Sequence::max_nimber(std::uint64_t last) const {
  return narrowed_nimber(max_nimber64(last));
}

std::uint64_t Sequence::nimber64(std::uint64_t heap) const {
  if (heap >= size() && !period()) {
    throw Error("the nimber of heap " + std::to_string(heap) + " is not known yet");
  }
  if (impl_->hexadecimal) return impl_->hexadecimal->nimber(heap);
  return impl_->octal ? impl_->octal->nimber(heap) : impl_->plain[heap];
}

std::uint64_t Sequence::max_nimber64(std::uint64_t last) const {
  std::uint64_t largest = nimber64(last);
  for (std::uint64_t heap = 0; heap < std::min(last, size()); ++heap) {
    largest = std::max(largest, nimber64(heap));
  }
  if (const std::optional<Period> proved = period(); proved && proved->saltus > 0) {
    for (std::uint64_t back = 0; back < std::min(last, proved->length); ++back) {
      largest = std::max(largest, nimber64(last - back));
    }
  }
  return largest;
}

// Every heap costs as much as it is large, so the later ones are sampled.
Verification Sequence::verify(std::uint64_t last) const {
  // A heap of a hexadecimal game may have moves by the square of its size.
  const std::uint64_t all_up_to = impl_->hexadecimal ? 1000 : 10'000;
  constexpr std::uint64_t kSamples = 100;
  nimber64(last);
  const std::optional<Period> proved = period();
  const bool periodic = proved && proved->proved_at <= last;
  last = periodic ? proved->proved_at : last;
  const std::uint64_t step = std::max<std::uint64_t>(last / kSamples, 1);

  internal::GrowingArray<std::uint32_t> smaller(impl_->budget);
  bool agrees = true;
  for (std::uint64_t heap = 0; heap <= last; ++heap) {
    if (heap <= all_up_to || (last - heap) % step == 0) {
      agrees &= impl_->mex_after(smaller.span()) == nimber(heap);
    }
    if (periodic && heap >= proved->preperiod + proved->length) {
      agrees &= smaller[heap - proved->length] + proved->saltus == nimber(heap);
    }
    smaller.push_back(nimber(heap));
  }
  std::string method = "every heap up to " + std::to_string(std::min(last, all_up_to));
  if (last > all_up_to) method += " and a sample up to " + std::to_string(last);
  method += ", by the mex of all its options";
  if (periodic) method += "; and the period, heap by heap";
  return {agrees, method, "definition"};
}

}  // namespace sente
