#include "census/subset_values.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "sente/internal/hash.h"

namespace sente::internal {
namespace {

// From the top, a slot has 24 bits of offset, 31 of node, the subset's high bits, and two flags.
constexpr int kTagBits = 7;
constexpr std::uint64_t kUsed = 1;
constexpr std::uint64_t kConnected = 2;
constexpr std::uint64_t kTagAndUsed = ((1 << kTagBits) - 1) << 2 | kUsed;
constexpr int kNodeShift = kTagBits + 2;
constexpr int kOffsetShift = kNodeShift + 31;

constexpr int kRoomyBits = 22;

int slot_bits_for(int cells, const Budget& budget) {
  // At most a quarter of the subsets are the least of their class, and few of those are connected.
  const int wanted = std::max(std::min(cells, kRoomyBits), cells - 3);
  const int allowed = static_cast<int>(std::bit_width(budget.memory_limit() / 3 / 8)) - 1;
  return std::min(wanted, allowed);
}

}  // namespace

inline std::atomic<std::uint64_t>& SubsetValues::slot_of(Cells cells) const {
  const Cells place = (cells ^ mix(cells >> slot_bits_)) & ((Cells{1} << slot_bits_) - 1);
  return reinterpret_cast<std::atomic<std::uint64_t>*>(slots_.data())[place];
}

inline std::uint64_t SubsetValues::tag_of(Cells cells) const {
  return (cells >> slot_bits_) << 2 | kUsed;
}

void SubsetValues::remember(Cells cells, Value value, bool connected) const {
  std::atomic<std::uint64_t>& slot = slot_of(cells);
  const bool fits = value.offset >= -(1 << 23) && value.offset < 1 << 23;
  if (fits && (connected || (slot.load(std::memory_order_relaxed) & kConnected) == 0)) {
    slot.store(static_cast<std::uint64_t>(value.offset) << kOffsetShift |
                   std::uint64_t{value.node} << kNodeShift | tag_of(cells) |
                   (connected ? kConnected : 0),
               std::memory_order_release);
  }
}

template <std::size_t kImages>
class SubsetValues::Walk {
 public:
  Walk(const SubsetValues& board, const Fallback& fallback)
      : board_(board), arithmetic_(board.arithmetic_), fallback_(fallback) {}

  // Gives its journal.
  std::vector<NumberedValue> run(Cells begin, Cells end, const Visit& visit) {
    for (Cells block = begin; block < end; block = (block | 0xff) + 1) {
      arithmetic_.budget().check();
      const Images high = images(block & ~Cells{0xff});
      for (Cells cells = block; cells < std::min(end, (block | 0xff) + 1); ++cells) {
        const Cells* low = &board_.images_[(cells & 0xff) * kImages];
        Cells least = cells;
        for (std::size_t i = 0; i < kImages; ++i) least = std::min(least, high[i] | low[i]);
        if (least < cells) continue;
        int fixed = 1;
        for (std::size_t i = 0; i < board_.image_count_; ++i) fixed += (high[i] | low[i]) == cells;
        visit(cells, fixed, value(cells));
      }
    }
    return std::move(journal_);
  }

 private:
  using Images = std::array<Cells, kImages>;

  Images images(Cells cells) const {
    Images all{};
    for (const Cells* table = board_.images_.data(); cells != 0; cells >>= 8) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kImages; ++i) all[i] |= table[(cells & 0xff) * kImages + i];
      table += 256 * kImages;
    }
    return all;
  }

  Cells least_image(Cells cells) const {
    const Images all = images(cells);
#pragma GCC unroll 8
    for (const Cells image : all) cells = std::min(cells, image);
    return cells;
  }

  // For the least of its class.
  Value value(Cells cells) {
    const std::uint64_t slot = board_.slot_of(cells).load(std::memory_order_acquire);
    if ((slot & kTagAndUsed) != board_.tag_of(cells)) return compute(cells);
    return {static_cast<std::uint32_t>(slot >> kNodeShift) & 0x7fffffff,
            static_cast<Offset>(static_cast<std::int64_t>(slot) >> kOffsetShift)};
  }

  [[gnu::noinline]] Value compute(Cells cells) {
    const Cells region = first_region(cells);
    const bool connected = region == cells;
    const Value found =
        connected ? from_options(cells)
                  : arithmetic_.add(value(least_image(region)), value(least_image(cells - region)));
    board_.remember(cells, found, connected);
    if (connected && board_.keeps_journal_) journal_.push_back({cells, found});
    return found;
  }

  Cells first_region(Cells cells) const {
    const int width = board_.columns_;
    const Cells inner = ~board_.first_column_;
    const auto spread = [&](Cells some) {
      return (some | some << width | some >> width | (some << 1 & inner) | (some & inner) >> 1) &
             cells;
    };
    Cells region = cells & -cells;
    for (Cells before = 0; region != before && region != cells;) {
      before = spread(region);
      region = spread(before);
    }
    return region;
  }

  Value from_options(Cells cells) {
    if (cells == 0) return kZero;
    PerPlayer<SmallVector<Cells, 64>> options;
    for (const Player player : kPlayers) {
      board_.rules_.cell_options(board_.rows_, board_.columns_, cells, player, options[player]);
      for (Cells& option : options[player]) {
        if ((option & ~cells) != 0 || option == cells) return fallback_(cells);
        option = least_image(option);
        __builtin_prefetch(&board_.slot_of(option));
      }
    }
    PerPlayer<Options> kept;
    for (const Player player : kPlayers) {
      for (const Cells option : options[player]) {
        arithmetic_.keep_undominated(player, kept[player], value(option));
      }
    }
    return arithmetic_.canonical(kept.left, kept.right);
  }

  const SubsetValues& board_;
  Arithmetic& arithmetic_;
  const Fallback& fallback_;
  std::vector<NumberedValue> journal_;
};

bool SubsetValues::fits(int cells, const Budget& budget) {
  // With fewer slots, connected subsets would be lost so often that the solver is quicker.
  return cells - slot_bits_for(cells, budget) <= (cells > kRoomyBits ? kTagBits - 1 : 2);
}

SubsetValues::SubsetValues(Arithmetic& arithmetic, const AnyRules& rules, int rows, int columns,
                           const std::vector<CellMap>& maps)
    : arithmetic_(arithmetic),
      rules_(rules),
      rows_(rows),
      columns_(columns),
      image_count_(maps.size()),
      stride_(maps.size() > 3 ? 7 : 3),
      slot_bits_(slot_bits_for(rows * columns, arithmetic.budget())),
      slots_(arithmetic.budget(), std::size_t{8} << slot_bits_) {
  slots_.grow_to(std::size_t{8} << slot_bits_);
  for (int row = 0; row < rows; ++row) first_column_ |= Cells{1} << row * columns;
  const int cells = rows * columns;
  images_.resize(static_cast<std::size_t>(cells + 7) / 8 * 256 * stride_);
  for (std::size_t at = 0; at < images_.size(); ++at) {
    const std::size_t map = at % stride_;
    const std::size_t bits = at / stride_ % 256;
    const int first = static_cast<int>(at / stride_ / 256 * 8);
    for (int cell = first; cell < std::min(first + 8, cells); ++cell) {
      // The identity fills the places that no symmetry takes.
      images_[at] |= (bits >> (cell - first) & 1) << (map < maps.size() ? maps[map][cell] : cell);
    }
  }
}

void SubsetValues::for_each_class(Cells begin, Cells end, const Fallback& fallback,
                                  const Visit& visit) {
  const std::vector<NumberedValue> found = stride_ == 3
                                               ? Walk<3>(*this, fallback).run(begin, end, visit)
                                               : Walk<7>(*this, fallback).run(begin, end, visit);
  const std::lock_guard lock(journaling_);
  // A journal that is not read in time loses values.
  const std::size_t room = arithmetic_.budget().memory_limit() / 64 / sizeof(NumberedValue);
  if (journal_.size() < room) journal_.insert(journal_.end(), found.begin(), found.end());
}

std::vector<NumberedValue> SubsetValues::read_journal() {
  const std::lock_guard lock(journaling_);
  return std::exchange(journal_, {});
}

}  // namespace sente::internal
