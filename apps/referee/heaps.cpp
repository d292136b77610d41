#include "heaps.h"

#include <array>
#include <bit>

namespace referee {

void Heaps::validate(const std::string& position) const {
  for (const std::string_view heap : fields(position, '+')) natural(heap);
}

void Heaps::moves(std::uint64_t heap, const Emit& leave) const {
  for (const auto& [taken, digit] : digits_) {
    if (taken > heap) break;
    const std::uint64_t rest = heap - taken;
    if ((digit & (rest == 0 ? 1 : 2)) != 0) leave(std::to_string(rest));
    for (std::uint64_t a = 1; (digit & 4) != 0 && a <= half(rest); ++a) {
      leave(std::to_string(a) + "+" + std::to_string(rest - a));
    }
  }
}

void Heaps::options(const std::string& position, Player /*player*/, const Emit& emit) const {
  for (const std::string_view heap : fields(position, '+')) {
    limit(natural(heap) <= 100'000, "the moves of a heap above 100000 are too many to list");
    moves(natural(heap), [&](const std::string& heaps) {
      emit(std::string(position).replace(heap.data() - position.data(), heap.size(), heaps));
    });
  }
}

void Heaps::split(const std::string& position, const Emit& emit) const {
  for (const std::string_view text : fields(position, '+')) {
    const std::string heap(text);
    if (natural(heap) > 2 || count_options(heap, kLeft) > 0) emit(heap);
  }
}

std::optional<std::uint64_t> Heaps::known_nimber(const std::string& component) const {
  std::uint64_t heap = natural(component);
  if (period_ != 0 && heap >= preperiod_) heap = preperiod_ + (heap - preperiod_) % period_;
  return heap < nimbers_.size() ? std::optional(nimbers_[heap]) : std::nullopt;
}

// The sparse space. Whatever the mask, two common heaps together are never common.
bool Heaps::is_common(std::uint64_t nimber, std::uint64_t heap) const {
  return std::popcount((2 * nimber + heap % 2) & mask_) % 2 == 1;
}

// The mask that leaves the fewest rare heaps makes checking quickest.
void Heaps::choose_mask() {
  std::array<std::uint64_t, 1024> counts{};
  for (std::size_t n = 0; n < nimbers_.size(); ++n) ++counts[(nimbers_[n] * 2 + n % 2) % 1024];
  for (std::uint64_t mask = 1, most = 0; mask < 1024; ++mask) {
    std::uint64_t common = 0;
    for (std::uint64_t i = 0; i < 1024; ++i) common += std::popcount(i & mask) % 2 * counts[i];
    if (common > most) std::tie(most, mask_) = std::pair(common, mask);
  }
  rare_heaps_.clear();
  for (std::size_t n = 1; n < nimbers_.size(); ++n) {
    if (!is_common(nimbers_[n], n)) rare_heaps_.push_back(n);
  }
}

// The next heap has this nimber if no option has it, and some option has each lesser one.
void Heaps::add_nimber(std::uint32_t nimber) {
  const std::uint64_t heap = nimbers_.size();
  if (heap >= 1024 && std::has_single_bit(heap)) choose_mask();
  std::vector<char> is_missing(nimber + 2, 1);
  std::uint32_t missing = nimber;
  const auto see = [&](std::uint32_t option) {
    const bool is_new = std::exchange(is_missing[std::min(option, nimber + 1)], 0) != 0;
    missing -= is_new && option < nimber;
  };
  std::vector<std::uint64_t> rests;  // What may be split in two.
  for (const auto& [taken, digit] : digits_) {
    if (taken > heap) break;
    const std::uint64_t rest = heap - taken;
    if ((digit & (rest == 0 ? 1 : 2)) != 0) see(rest == 0 ? 0 : nimbers_[rest]);
    if ((digit & 4) == 0) continue;
    for (const std::uint64_t a : rare_heaps_) {
      if (a < rest && !(unequal_ && 2 * a == rest)) see(nimbers_[a] ^ nimbers_[rest - a]);
    }
    // Where the nimber is common, only a split with a rare heap could have it.
    for (std::uint64_t a = is_common(nimber, rest) ? 0 : half(rest); a > 0; --a) {
      see(nimbers_[a] ^ nimbers_[rest - a]);
    }
    rests.push_back(rest);
  }
  for (std::uint64_t a = 1; missing > 0 && a <= heap / 2; ++a) {
    for (const std::uint64_t rest : rests) {
      if (a <= half(rest)) see(nimbers_[a] ^ nimbers_[rest - a]);
    }
  }
  if (missing > 0 || is_missing[nimber] == 0) {
    throw Refusal("heap " + std::to_string(heap) + " does not have the nimber that is given");
  }
  if (heap > 0 && !is_common(nimber, heap)) rare_heaps_.push_back(heap);
  nimbers_.push_back(nimber);
}

// The periodicity theorem of Guy and Smith, or its simpler form for a game that splits no heap.
void Heaps::add_period(std::uint64_t period, std::uint64_t preperiod) {
  require(!unequal_ && !digits_.empty(), "no theorem proves a period of this game");
  const bool splits = std::ranges::any_of(digits_, [](auto digit) { return digit.second >= 4; });
  const std::uint64_t most_taken = digits_.rbegin()->first;
  const std::uint64_t from = std::max<std::uint64_t>(preperiod, 1);
  const std::uint64_t end = most_taken + (splits ? 2 * from + period : from);
  require(period > 0 && end + period <= nimbers_.size(), "too few nimbers to prove this period");
  for (std::uint64_t n = preperiod; n < end; ++n) {
    require(nimbers_[n] == nimbers_[n + period], "the nimbers do not have this period");
  }
  std::tie(period_, preperiod_) = std::pair(period, preperiod);
}

// Nim, in which a heap has its size for its nimber.
struct Nim : Heaps {
  explicit Nim(std::string_view position) : Heaps(position, {}, false) {}

  void moves(std::uint64_t heap, const Emit& leave) const override {
    for (std::uint64_t rest = heap; rest-- > 0;) leave(std::to_string(rest));
  }
  std::optional<std::uint64_t> known_nimber(const std::string& component) const override {
    return natural(component);
  }
};

std::unique_ptr<Rules> heap_rules(std::string_view ruleset, std::string_view position) {
  if (ruleset == "nim") return std::make_unique<Nim>(position);
  if (ruleset == "kayles") ruleset = "octal:0.77";
  if (ruleset == "dawsons-kayles") ruleset = "octal:0.07";
  if (ruleset == "dawsons-chess") ruleset = "octal:0.137";
  std::map<std::uint64_t, int> digits;
  if (ruleset == "grundy" || ruleset.starts_with("octal:4.")) digits[0] = 4;
  if (ruleset.starts_with("octal:0.") || ruleset.starts_with("octal:4.")) {
    if (ruleset.find_first_not_of("01234567", 8) != std::string_view::npos) return nullptr;
    for (std::size_t k = 1; 7 + k < ruleset.size(); ++k) {
      if (ruleset[7 + k] != '0') digits[k] = ruleset[7 + k] - '0';
    }
  } else if (ruleset.starts_with("subtraction:")) {
    std::uint64_t last = 0;
    for (const std::string_view range : fields(ruleset.substr(12), ',')) {  // As in 1..5,9.
      const std::size_t dots = range.find("..");
      std::uint64_t k = natural(range.substr(0, dots), 1'000'000);
      require(k > last, "a subtraction set must rise from 1 or more");
      last = dots == std::string_view::npos ? k : natural(range.substr(dots + 2), 1'000'000);
      require(k <= last, "a subtraction set must rise from 1 or more");
      for (; k <= last; ++k) digits[k] = 3;
    }
  } else if (ruleset != "grundy") {
    return nullptr;
  }
  return std::make_unique<Heaps>(position, digits, ruleset == "grundy");
}

}  // namespace referee
