#include "heaps/sparse_space.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "sente/internal/bits.h"

namespace sente::internal {
namespace {

constexpr std::size_t kMaxWindow = std::size_t{1} << 16;
constexpr std::size_t kMaxRowBits = std::size_t{1} << 26;  // In the windows of all rows together.
constexpr std::size_t kMaxLearned = 1024;                  // For each value.
// Past a block's own bits, and an odd number of cache lines, so that rows do not share cache sets.
constexpr std::size_t kRowSlack = 192;
// Trying a rare heap takes as long as this many splits in a vector scan.
constexpr std::size_t kRareCost = 24;
constexpr std::size_t kLongScan = 16384;  // A witness this far in is worth an anchor.
constexpr std::size_t kChoices = 32;  // Of small heaps, for a probe that stands in for a witness.
constexpr unsigned kValuesPerStep = 8;

}  // namespace

SparseSpace::SparseSpace(const TakeAndBreak& game, std::span<const SmallNimber> nimbers,
                         Budget& budget, Kernels kernels)
    : game_(game),
      nimbers_(nimbers.data()),
      budget_(budget),
      charge_(budget),
      kernels_(kernels),
      heap_(nimbers.size()),
      stale_at_(std::max(2 * heap_, kBlockHeaps)),
      bound_(std::bit_ceil(*std::ranges::max_element(nimbers) + 1U)),
      window_(std::min({kMaxWindow, kMaxRowBits / bound_, std::bit_ceil(stale_at_)})),
      stride_(2 * window_ / 8 + kRowSlack),
      rows_end_(heap_ + window_),
      block_(heap_) {
  charge_.add(bound_ * (stride_ + sizeof(Lessons) + sizeof(BlockBits) + 64));
  rows_.resize(bound_ * stride_);
  lessons_.resize(bound_);
  covered_.resize(bound_);
  choose_classes();
  for (std::size_t heap = 1; heap < heap_; ++heap) record(heap, nimbers_[heap]);
}

// The Walsh-Hadamard transform of the counts gives, for every choice of bits at once, by how many
// the even heaps outnumber the odd.
void SparseSpace::choose_classes() {
  const std::size_t first_take = game_.leaving_two.front();
  std::vector<std::int64_t> lead(2 * std::size_t{bound_});
  for (std::size_t heap = 1; heap < heap_; ++heap) {
    ++lead[2 * std::size_t{nimbers_[heap]} + (heap + first_take) % 2];
  }
  for (unsigned value = 0; value < bound_; ++value) {
    counts_.push_back(lead[2 * value] + lead[2 * value + 1]);
  }
  for (std::size_t bit = 1; bit < lead.size(); bit *= 2) {
    for (std::size_t i = 0; i < lead.size(); ++i) {
      if ((i & bit) != 0) continue;
      const std::int64_t odd = lead[i | bit];
      lead[i | bit] = lead[i] - odd;
      lead[i] += odd;
    }
  }
  const bool sizes_count = std::ranges::all_of(
      game_.leaving_two, [&](std::size_t take) { return (take - first_take) % 2 == 0; });
  std::size_t best = 0;
  for (std::size_t bits = 2; bits < lead.size(); bits += sizes_count ? 1 : 2) {
    if (lead[bits] < lead[best]) best = bits;
  }
  const auto rare = static_cast<std::size_t>(lead[0] + lead[best]) / 2;
  if (rare * kRareCost <= heap_) {
    mask_ = best / 2;
    size_mask_ = best % 2;
  }

  usual_bound_ = bound_;
  for (std::size_t above = 0; usual_bound_ > 0; --usual_bound_) {
    above += counts_[usual_bound_ - 1];
    if (above > heap_ / 256) break;
  }
}

// A split of `heap` into two heaps of one class has a value of parity 0. So a heap whose nimber is
// closed is common, as a rule, and the others are the rare ones.
unsigned SparseSpace::parity(unsigned value, std::size_t heap) const {
  return (popcount(value & mask_) + ((heap + game_.leaving_two.front()) & size_mask_)) % 2;
}

void SparseSpace::record(std::size_t heap, unsigned nimber) {
  if (heap + 2 * window_ >= rows_end_) {
    const std::size_t bit = heap + 2 * window_ - rows_end_;
    rows_[nimber * stride_ + bit / 8] |= 1U << bit % 8;
  }
  if (mask_ == 0 || is_closed(nimber, heap)) return;
  const bool probed = heap + game_.most_taken < window_;
  charge_.add(3 * (sizeof heap + (probed ? game_.leaving_two.size() * sizeof(Probe) : 0)));
  rare_.push_back(heap);
  if (!probed) return;
  for (const std::size_t take : game_.leaving_two) rare_probes_.add(nimber, heap + take);
  ++rare_probed_;
}

bool SparseSpace::is_worth_sharing() const {
  return usual_bound_ * rare_probes_.count / 2 + learned_count_ > 20'000;
}

unsigned SparseSpace::next(HelperTasks* helpers) {
  if (doubts_.empty() || heap_ == block_ + kBlockHeaps) start_block(helpers);
  const std::size_t lane = (heap_ - block_) % 64;
  if (lane == 0) list_doubts();
  const Doubt* doubt = doubts_.data();
  for (;; ++doubt) {
    if ((doubt->heaps >> lane & 1) == 0) continue;
    if (doubt->value == bound_ || !has_option(doubt->value)) break;
  }
  if (doubt->value == bound_) {
    stale_at_ = 0;
  } else {
    record(heap_, doubt->value);
  }
  ++heap_;
  return doubt->value;
}

void SparseSpace::start_block(HelperTasks* helpers) {
  block_ = heap_;
  if (block_ >= rows_end_) slide_rows();
  const auto step = [this](std::uint32_t index) {
    const unsigned end = std::min(bound_, (index + 1) * kValuesPerStep);
    for (unsigned value = index * kValuesPerStep; value < end; ++value) cover(value);
  };
  const std::uint32_t steps = (bound_ + kValuesPerStep - 1) / kValuesPerStep;
  if (helpers != nullptr) return helpers->for_each(steps, step);
  for (std::uint32_t index = 0; index < steps; ++index) step(index);
}

void SparseSpace::slide_rows() {
  const std::size_t shift = window_ / 8;
  for (unsigned char* row = rows_.data(); row != rows_.data() + rows_.size(); row += stride_) {
    std::memmove(row, row + shift, stride_ - shift);
    std::memset(row + stride_ - shift, 0, shift);
  }
  rows_end_ += window_;
}

void SparseSpace::cover(unsigned value) {
  BlockBits& covered = covered_[value];
  covered = {};
  if (value == 0 && game_.unequal) return;  // A probe might pair a heap with its equal.
  const NimberRows rows{rows_.data() + (block_ + 2 * window_ - rows_end_) / 8, stride_};
  if (value < usual_bound_ && (is_closed(value, 0) || is_closed(value, 1))) {
    kernels_.cover(rows, rare_probes_, value, covered);
  }
  kernels_.cover(rows, lessons_[value].probes, value, covered);
}

void SparseSpace::list_doubts() {
  budget_.check();
  doubts_.resize(bound_ + 1);
  Doubt* doubt = doubts_.data();
  for (unsigned value = 0; value < bound_; ++value) {
    *doubt = {~covered_[value].words[(heap_ - block_) / 64], value};
    doubt += doubt->heaps != 0 ? 1 : 0;
  }
  *doubt = {~std::uint64_t{0}, bound_};
}

bool SparseSpace::has_option(unsigned value) {
  bool found = false;
  game_.for_each_remainder(heap_, [&](std::uint64_t left) { found |= nimbers_[left] == value; });
  if (found) return true;
  const bool probed = value != 0 || !game_.unequal;
  return probed && is_closed(value, heap_) ? has_rare_split(value) : has_any_split(value);
}

// The probes have seen all splits of their heaps but those with a part inside this block.
bool SparseSpace::has_rare_split(unsigned value) const {
  const bool probed = value < usual_bound_;
  for (const std::size_t take : game_.leaving_two) {
    if (heap_ < take + 2) break;
    const std::size_t total = heap_ - take;
    if (probed && total > block_) {
      const std::size_t end = total - block_ + 1;
      if (kernels_.find_split(nimbers_, total, 1, end, value) != end) return true;
    }
    for (std::size_t i = probed ? rare_probed_ : 0; i < rare_.size() && rare_[i] < total; ++i) {
      if ((nimbers_[rare_[i]] ^ nimbers_[total - rare_[i]]) == value) return true;
    }
  }
  return false;
}

bool SparseSpace::has_any_split(unsigned value) {
  std::vector<Anchor>& anchors = lessons_[value].anchors;
  for (std::size_t i = 0; i < anchors.size(); ++i) {
    if (nimbers_[heap_ - anchors[i].distance] != anchors[i].partner) continue;
    std::swap(anchors[i], anchors[i / 2]);
    return true;
  }
  // A witness that is at least a block away serves every heap of a block, so those come first. A
  // value may come from only one of the takes, so they go forward together.
  if (has_split_between(value, kBlockHeaps, 4 * kBlockHeaps) ||
      has_split_between(value, 1, kBlockHeaps)) {
    return true;
  }
  for (std::size_t from = 4 * kBlockHeaps; 2 * from <= heap_; from *= 2) {
    if (has_split_between(value, from, 2 * from)) return true;
    if (from > kMaxWindow) budget_.check();
  }
  return false;
}

bool SparseSpace::has_split_between(unsigned value, std::size_t from, std::size_t end) {
  for (const std::size_t take : game_.leaving_two) {
    const std::size_t to = std::min(end, game_.end_of_splits(heap_, take));
    const std::size_t a = kernels_.find_split(nimbers_, heap_ - take, from, to, value);
    if (a == to) continue;
    if (heap_ > 8 * kBlockHeaps && (value != 0 || !game_.unequal)) learn(value, a, take);
    return true;
  }
  return false;
}

// A fixed heap is worth as much as its partner's nimber is frequent. So the part to keep is the one
// with the less frequent nimber, and if that is the large part, a small heap may do instead.
void SparseSpace::learn(unsigned value, std::size_t small, std::size_t take) {
  const auto worth = [&](std::size_t heap) { return counts_[nimbers_[heap] ^ value]; };
  const std::size_t large = heap_ - take - small;
  std::size_t kept = worth(small) >= worth(large) ? small : large;
  Lessons& lessons = lessons_[value];
  const bool suits_no_probe = kept < kBlockHeaps || kept + take >= window_;
  if (suits_no_probe && (kept < kBlockHeaps || small >= kLongScan)) {
    if (lessons.anchors.size() < kMaxLearned) {
      charge_.add(3 * sizeof(Anchor));
      lessons.anchors.emplace_back();
    }
    lessons.anchors.back() = {kept + take, static_cast<SmallNimber>(nimbers_[kept] ^ value)};
    return;
  }
  if (suits_no_probe && lessons.searched + kChoices + take < std::min(window_, heap_)) {
    kept = lessons.searched;
    for (std::size_t i = 0; i < kChoices; ++i, ++lessons.searched) {
      if (worth(lessons.searched) > worth(kept)) kept = lessons.searched;
    }
  }
  if (kept + take >= window_ || lessons.probes.count == kMaxLearned) return;
  charge_.add(3 * sizeof(Probe));
  lessons.probes.add(nimbers_[kept], kept + take);
  ++learned_count_;
}

}  // namespace sente::internal
