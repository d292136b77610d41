// A short search of a sum of values, cut off by the mean value theorem: if the means add up to m
// and the hottest term has temperature t, then m - t <= right stop <= m <= left stop <= m + t.
//
// The numbers are gathered into one, in which nobody moves: by number translation it can be folded
// into any term that is not a number. The hero tries only some moves, and the opponent tries all.
#include "sente/internal/partizan/sum_search.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "sente/internal/thermal.h"

namespace sente::internal {
namespace {

// After this many positions it gives up, and the board is searched instead.
constexpr int kMaxSteps = 256;
// The hero moves only in the hottest terms.
constexpr int kHeroTerms = 3;
constexpr std::size_t kMaxTerms = 24;

struct Term {
  std::uint32_t node;
  Thermal thermal;
};

// Only the first `count` terms are set. They are not numbers, and the hottest comes first.
struct Sum {  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::int64_t offset = 0;
  std::int64_t mean = 0;
  std::size_t count = 0;
  std::array<Term, kMaxTerms> terms;

  void add(Value value, Thermal thermal) {
    offset += value.offset;
    mean += std::int64_t{value.offset} + thermal.mean;
    if (value.is_number()) return;
    std::size_t i = count++;
    for (; i > 0 && terms[i - 1].thermal.temperature < thermal.temperature; --i) {
      terms[i] = terms[i - 1];
    }
    terms[i] = {value.node, thermal};
  }
};

class SumSearch {
 public:
  SumSearch(Arithmetic& arithmetic, Player hero) : arithmetic_(arithmetic), hero_(hero) {}

  bool wins(const Sum& sum, Player mover) {
    const std::int64_t heat = sum.count > 0 ? sum.terms[0].thermal.temperature : 0;
    if (const auto known = by_mean(sum.mean, heat, mover)) return *known;
    return search(sum, mover);
  }

 private:
  std::optional<bool> by_mean(std::int64_t mean, std::int64_t heat, Player mover) const {
    const std::int64_t lead = hero_ == Player::kLeft ? mean : -mean;
    if (lead > (mover == hero_ ? 0 : heat)) return true;
    if (lead < (mover == hero_ ? -heat : 0)) return false;
    return std::nullopt;
  }

  bool search(const Sum& sum, Player mover) {
    if (sum.count <= 2 || sum.terms[0].thermal.temperature == 0) return exactly(sum, mover);
    if (++steps_ > kMaxSteps) return false;
    const bool heros_turn = mover == hero_;
    const std::size_t tried = heros_turn ? std::min<std::size_t>(sum.count, kHeroTerms) : sum.count;
    for (std::size_t i = 0; i < tried; ++i) {
      for (const Value option : arithmetic_.node_options({sum.terms[i].node, 0}, mover)) {
        if (wins_after(sum, i, option, opponent(mover)) == heros_turn) return heros_turn;
      }
    }
    return !heros_turn;
  }

  bool wins_after(const Sum& sum, std::size_t moved, Value option, Player mover) {
    const Thermal thermal = node_thermal(arithmetic_, option);
    if (is_wide(option.offset) || !thermal.is_exact()) return false;
    const std::int64_t others = sum.mean - sum.terms[moved].thermal.mean;
    const std::size_t hottest = moved == 0 ? 1 : 0;
    const std::int64_t heat = std::max(
        thermal.temperature, hottest < sum.count ? sum.terms[hottest].thermal.temperature : 0);
    if (const auto known = by_mean(others + option.offset + thermal.mean, heat, mover)) {
      return *known;
    }
    Sum next;
    next.offset = sum.offset;
    next.mean = others;
    for (std::size_t i = 0; i < sum.count; ++i) {
      if (i != moved) next.terms[next.count++] = sum.terms[i];
    }
    next.add(option, thermal);
    return search(next, mover);
  }

  bool exactly(const Sum& sum, Player mover) {
    if (sum.offset != static_cast<Offset>(sum.offset)) return false;
    Value others{0, static_cast<Offset>(sum.offset)};
    for (std::size_t i = 1; i < sum.count; ++i)
      others = arithmetic_.add(others, {sum.terms[i].node, 0});
    const Value first{sum.count > 0 ? sum.terms[0].node : 0, 0};
    return arithmetic_.no_better(mover, first, arithmetic_.negate(others)) != (mover == hero_);
  }

  Arithmetic& arithmetic_;
  Player hero_;
  int steps_ = 0;
};

}  // namespace

bool surely_wins(Arithmetic& arithmetic, std::span<const Value> terms, Player hero, Player mover) {
  Sum sum;
  for (const Value term : terms) {
    const Thermal thermal = node_thermal(arithmetic, term);
    if (is_wide(term.offset) || !thermal.is_exact() || sum.count == kMaxTerms) return false;
    sum.add(term, thermal);
  }
  return SumSearch(arithmetic, hero).wins(sum, mover);
}

}  // namespace sente::internal
