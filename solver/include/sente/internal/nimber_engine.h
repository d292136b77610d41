// Nimbers of an impartial ruleset, by the Sprague-Grundy theorem: the mex of the options, and the
// xor of the components.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "sente/internal/engine.h"
#include "sente/internal/recursion.h"
#include "sente/internal/small_vector.h"

namespace sente::internal {

template <class R>
class NimberEngine {
 public:
  using Position = typename R::Position;

  NimberEngine(const R& rules, Budget& budget)
      : rules_(rules),
        budget_(budget),
        table_(budget, kValueTablePolicy),
        narrower_(rules, budget) {}

  std::uint64_t nimber(Worker& worker, const Position& position) {
    std::uint64_t sum = 0;
    split(rules_, position,
          [&](const Position& component) { sum ^= *of_component(worker, component, Turn::kNow); });
    return sum;
  }

  std::optional<std::uint64_t> of_component(Worker& worker, const Position& component, Turn turn) {
    if constexpr (hooks::Narrow<R>) {
      if (const auto narrow = rules_.narrow(component)) {
        return narrower_.engine.of_component(worker, *narrow, turn);
      }
    }
    const Position normal = normalise(rules_, component).position;  // A nimber is its own negative.
    const std::uint64_t nimber =
        tabled(table_, budget_, worker, normal, turn, [&] { return mex(worker, normal); });
    return nimber != kPutOff ? std::optional(nimber) : std::nullopt;
  }

 private:
  std::uint64_t mex(Worker& worker, const Position& position) {
    struct Pending {
      Position component;
      std::size_t option;
    };
    SmallVector<std::uint64_t, 64> nimbers;
    SmallVector<Pending, 64> pending;
    const auto list = [&](const Position& part) { pending.push_back({part, nimbers.size()}); };
    rules_.options(position, Player::kLeft, [&](const auto&... parts) {
      poll(budget_);
      (split(rules_, parts, list), ...);
      nimbers.push_back(0);
    });
    const std::size_t count = pending.size();
    for (std::size_t i = 0; i < pending.size(); ++i) {
      const Pending next = pending[i];
      const Turn turn = i < count ? Turn::kUnlessBusy : Turn::kNow;
      if (const auto nimber = of_component(worker, next.component, turn)) {
        nimbers[next.option] ^= *nimber;
      } else {
        pending.push_back(next);
      }
    }
    std::ranges::sort(nimbers);
    std::uint64_t least = 0;
    for (const std::uint64_t nimber : nimbers) least += nimber == least ? 1 : 0;
    return least;
  }

  const R rules_;
  Budget& budget_;
  SharedTable<kWordsIn<Position> + 1> table_;
  Narrower<NimberEngine, R> narrower_;
};

}  // namespace sente::internal
