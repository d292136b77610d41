#include "sente/internal/domineering_cutter.h"

#include "games/domineering.h"
#include "sente/internal/charge.h"
#include "sente/internal/hash.h"
#include "sente/internal/partizan/value_moves.h"
#include "sente/internal/rules/hook_defaults.h"

namespace sente::internal {
namespace {

using games::Domineering;

// The cells of a board, with rows `to` bits apart instead of `from`.
template <class To, class From>
To respaced(From bits, int from, int to, int width) {
  const From row_mask = (From{1} << width) - 1;
  To spaced = 0;
  for (int row = 0; bits != 0; ++row, bits >>= from) {
    spaced |= static_cast<To>(bits & row_mask) << row * to;
  }
  return spaced;
}

// A board keeps its frame, so that its options can be given back in it.
template <class Board>
Board narrowed(const LargeCells& board) {
  const LargeFrame& frame = board.frame();
  if constexpr (std::is_same_v<Board, SmallCells>) {
    return Board(respaced<std::uint64_t>(low_word(frame.bits()), frame.width(), 8, frame.width()));
  } else if constexpr (std::is_same_v<Board, MediumCells>) {
    return Board(MediumFrame(static_cast<Bits128>(frame.bits()), frame.width(), frame.height()));
  } else {
    return board;
  }
}

LargeCells widened(SmallCells board, const LargeFrame& frame) {
  const auto bits = std::bit_cast<std::uint64_t>(board);
  return LargeCells(frame.with(Bits512(respaced<std::uint64_t>(bits, 8, frame.width(), 8))));
}
LargeCells widened(const MediumCells& board, const LargeFrame& frame) {
  const Bits128 bits = board.frame().bits();
  return LargeCells(frame.with(Bits512(low_word(bits)) | Bits512(low_word(bits >> 64)) << 64));
}
LargeCells widened(const LargeCells& board, const LargeFrame& /*frame*/) { return board; }

// The values of the parts that were met last. It grows while it misses often.
template <class Board>
class PartCache {
 public:
  struct Entry {
    Board part{};
    Value value = kZero;
    int mean = 0;
    int hardest = 0;  // If the part was out of reach, the complexity that it needs.
  };

  explicit PartCache(Budget& budget) : budget_(budget), charge_(budget) {}

  Entry& slot(const Board& part) {
    return entries_[hash_words(key_words(part), 0) & (entries_.size() - 1)];
  }
  void count_miss() {
    const std::size_t bytes = entries_.size() * sizeof(Entry);
    if (++misses_ < entries_.size() / 2 || bytes > budget_.memory_limit() / 128) return;
    misses_ = 0;
    charge_.add(3 * bytes);
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(4 * entries_.size()))) {
      slot(entry.part) = entry;
    }
  }

 private:
  Budget& budget_;
  Charge charge_;
  std::vector<Entry> entries_{256};
  std::size_t misses_ = 0;
};

class DomineeringCutter final : public Cutter {
 public:
  DomineeringCutter(Arithmetic& arithmetic, Evaluate evaluate)
      : arithmetic_(arithmetic),
        evaluate_(std::move(evaluate)),
        caches_(arithmetic.budget(), arithmetic.budget(), arithmetic.budget()) {}

  bool relax(const Bytes& position, Player hero, Reach reach, bool thorough,
             Terms& terms) override {
    bool is_complete = true;
    shapes_.clear();
    on_narrow_board(position, [&]<class Board>(const Board& board) {
      const Appraise<Board> appraise{*this, hero, reach.part, thorough};
      const auto add = [&](const Board& part) {
        const auto& entry = look_up(part, reach.part);
        is_complete = is_complete && entry.hardest == 0;
        terms.push_back(entry.value);
        shapes_.push_back(widened(part, frame_));
      };
      Board large = no_cells_of(board);
      for_each_region(Domineering::live(board), [&](const Board& region) {
        if (Domineering::complexity(region) <= reach.whole) return add(region.cornered());
        large = large | region;
      });
      if (!large.empty()) Domineering::relax(large.cornered(), hero, appraise, add);
    });
    return is_complete;
  }

  Option shapes() const override {
    Option all;
    for (const LargeCells& shape : shapes_) all.push_back(to_bytes(shape));
    return all;
  }

  std::vector<RankedOption> ranked_options(const Bytes& position, Player player,
                                           Reach reach) override {
    std::vector<RankedOption> options;
    on_narrow_board(position, [&]<class Board>(const Board& board) {
      Domineering::rank(board, player, Appraise<Board>{*this, player, reach.part, true},
                        [&](const Board& option, int gain, int bonus) {
                          options.push_back({{to_bytes(widened(option, frame_))}, gain + bonus});
                        });
    });
    return options;
  }

 private:
  template <class Board>
  struct Appraise {
    DomineeringCutter& cutter;
    Player player;
    int most;
    bool is_thorough;

    int reach() const { return most; }
    bool thorough() const { return is_thorough; }
    int operator()(const Board& part) const {
      const auto& entry = cutter.look_up(part, most);
      if (entry.hardest != 0) return kUnappraised;
      return player == Player::kLeft ? entry.mean : -entry.mean;
    }
  };

  void on_narrow_board(const Bytes& position, auto work) {
    const auto board = from_bytes<LargeCells>(position);
    frame_ = board.frame();
    if (frame_.width() <= 8 && frame_.height() <= 8) return work(narrowed<SmallCells>(board));
    if (frame_.width() * frame_.height() > MediumFrame::kCapacity) return work(board);
    work(narrowed<MediumCells>(board));
  }

  // Valid until the next call.
  template <class Board>
  const typename PartCache<Board>::Entry& look_up(const Board& part, int reach) {
    auto& cache = std::get<PartCache<Board>>(caches_);
    const auto& found = cache.slot(part);
    if (found.part == part && (found.hardest == 0 || found.hardest > reach)) return found;
    return evaluate(cache, part, reach);
  }

  template <class Board>
  [[gnu::noinline]] const auto& evaluate(PartCache<Board>& cache, const Board& part, int reach) {
    cache.count_miss();
    int hardest = 0;
    for_each_region(part, [&](const Board& region) {
      hardest = std::max(hardest, Domineering::complexity(region));
    });
    if (hardest > reach) return cache.slot(part) = {part, kZero, 0, hardest};
    const Value value = evaluate_(to_bytes(widened(part, frame_)));
    return cache.slot(part) = {part, value, rough_mean(arithmetic_, value), 0};
  }

  Arithmetic& arithmetic_;
  Evaluate evaluate_;
  std::tuple<PartCache<SmallCells>, PartCache<MediumCells>, PartCache<LargeCells>> caches_;
  LargeFrame frame_;  // Of the position in hand.
  std::vector<LargeCells> shapes_;
};

}  // namespace

std::unique_ptr<Cutter> make_domineering_cutter(Arithmetic& arithmetic, Cutter::Evaluate evaluate) {
  return std::make_unique<DomineeringCutter>(arithmetic, std::move(evaluate));
}

}  // namespace sente::internal
