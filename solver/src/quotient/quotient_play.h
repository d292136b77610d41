// Misère play by a quotient, which knows every sum of its heaps at once. A quotient may be
// infinite, so the search for it is rationed.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "sente/budget.h"
#include "sente/sequence.h"
#include "sente/solver.h"

namespace sente::internal {

class QuotientSearch;

class QuotientPlay {
 public:
  // For every sum of heaps of an impartial heap game.
  QuotientPlay(const Ruleset& ruleset, Budget& budget);
  // For this sum of impartial positions alone.
  QuotientPlay(std::span<const Summand> sum, Budget& budget);
  QuotientPlay(const QuotientPlay&) = delete;
  QuotientPlay& operator=(const QuotientPlay&) = delete;
  ~QuotientPlay();

  // The tokens of a sum of heaps of one impartial game, up to a million; nothing for another sum.
  static std::optional<std::uint64_t> tokens(std::span<const Summand> sum);
  // The effort that is worth spending on so many tokens before any search.
  static std::uint64_t first_ration(std::uint64_t tokens);
  // Whether the mover wins a sum of positions, by a new quotient that gets the largest such ration.
  static std::optional<bool> wins_if_soon_found(std::span<const Summand> sum, Budget& budget);

  // Nothing unless the quotient reaches the sum's heaps by the time that it has had `effort` in
  // all.
  std::optional<Start> start(std::span<const Summand> sum, Player first, std::uint64_t effort);
  // The period, if the heaps up to `last` prove one within that effort.
  std::optional<Period> period(std::uint64_t last, std::uint64_t effort);
  // For a heap that the quotient reaches.
  bool loses(std::uint64_t heap) const;
  // Whether it has run out of memory, or met a game that it does not cover.
  bool has_given_up() const { return search_ == nullptr; }

 private:
  bool reaches(std::uint64_t heap, std::uint64_t effort);

  Budget& budget_;
  std::unique_ptr<QuotientSearch> search_;
};

}  // namespace sente::internal
