// Transfinite games that have finite descriptions.
#pragma once

#include <compare>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "sente/game.h"
#include "sente/notation.h"
#include "sente/surreal.h"

namespace sente {

namespace internal {
struct LongValue;
}

// A finite game tree whose leaves are surreal numbers, plus a nimber of any ordinal; in canonical
// form. It must be destroyed before its store. What cannot be so described throws InputError.
class TransfiniteGame {
 public:
  explicit TransfiniteGame(Game game);
  TransfiniteGame(GameStore& store, const Surreal& x);
  static TransfiniteGame nimber(GameStore& store, const Surreal& ordinal);
  // No option may have an infinite nimber.
  static TransfiniteGame from_options(GameStore& store, std::span<const TransfiniteGame> left,
                                      std::span<const TransfiniteGame> right);

  GameStore& store() const;
  std::optional<Game> as_short() const;
  std::optional<Surreal> as_number() const;
  // Whether it is *α for an ordinal α.
  bool is_nimber() const;
  // The canonical options. A number past the dyadics and an infinite nimber have too many.
  std::vector<TransfiniteGame> options(Player player) const;
  Surreal stop(Player first) const;
  Outcome outcome() const;

  friend TransfiniteGame operator+(const TransfiniteGame& g, const TransfiniteGame& h);
  friend TransfiniteGame operator-(const TransfiniteGame& g, const TransfiniteGame& h) {
    return g + -h;
  }
  friend TransfiniteGame operator-(const TransfiniteGame& g);
  friend std::partial_ordering operator<=>(const TransfiniteGame& g, const TransfiniteGame& h);
  friend bool operator==(const TransfiniteGame& g, const TransfiniteGame& h) {
    return std::is_eq(g <=> h);
  }

  // The text depends on the value alone. Throws LimitError if it would pass kMaxTextBytes.
  friend std::string to_string(const TransfiniteGame& game, Notation notation);

 private:
  explicit TransfiniteGame(std::shared_ptr<const internal::LongValue> value)
      : value_(std::move(value)) {}

  std::shared_ptr<const internal::LongValue> value_;
};

std::string to_string(const TransfiniteGame& game, Notation notation = Notation::kStandard);

}  // namespace sente
