#include "notation/uptimals.h"

#include <algorithm>
#include <array>

namespace sente::internal {
namespace {

Game times(std::int64_t sign, Game game) { return sign > 0 ? game : -game; }

}  // namespace

Game up_sum(GameStore& store, std::size_t n) {
  const std::array star{store.nimber(1)};
  Game sum = store.zero();
  for (std::size_t i = 0; i < n; ++i) sum = store.game(std::array{sum}, star);
  return sum;
}

Game up_nth(GameStore& store, std::size_t n) {
  return store.game(std::array{store.zero()}, std::array{store.nimber(1) - up_sum(store, n - 1)});
}

bool Uptimal::is_nth() const {
  return !digits.empty() && std::abs(digits.back()) == 1 &&
         std::all_of(digits.begin(), digits.end() - 1, [](std::int64_t d) { return d == 0; });
}

bool Uptimal::is_sum() const {
  return !digits.empty() && std::abs(digits.back()) == 1 &&
         std::ranges::all_of(digits, [&](std::int64_t d) { return d == digits.back(); });
}

const Uptimal* Uptimals::of(Game game) {
  const std::optional<Uptimal>& found = known_.get(node_of(game), [&]() -> std::optional<Uptimal> {
    if (const auto parts = game.as_number_up_star()) {
      return Uptimal{std::vector<std::int64_t>(parts->ups != 0 ? 1 : 0, parts->ups), parts->nimber};
    }
    if (game.left_stop() != game.right_stop()) return std::nullopt;
    const std::optional<Uptimal> for_left = recognise(game, Player::kLeft);
    return for_left ? for_left : recognise(game, Player::kRight);
  });
  return found ? &*found : nullptr;
}

// If the last of G's k digits is positive, its options are uptimals and its one Right option is
// G + * - ↑[k]. That leaves two guesses at k, and arithmetic
// confirms one or neither.
std::optional<Uptimal> Uptimals::recognise(Game game, Player favoured) {
  const std::vector<Game> replies = game.options(opponent(favoured));
  const Uptimal* reply = replies.size() == 1 ? of(replies[0]) : nullptr;
  if (reply == nullptr) return std::nullopt;
  std::size_t longest = reply->digits.size();
  for (const Game option : game.options(favoured)) {
    const Uptimal* parts = of(option);
    if (parts == nullptr) return std::nullopt;
    longest = std::max(longest, parts->digits.size());
  }
  GameStore& store = game.store();
  const std::int64_t sign = favoured == Player::kLeft ? 1 : -1;
  for (const std::size_t k : {reply->digits.size(), longest + 1}) {
    if (k < 2 || k > kMaxUptimalOrder) continue;
    Uptimal guess{reply->digits, reply->nimber ^ 1};
    guess.digits.resize(k);
    if (guess.digits[0] == sign * INT64_MAX) continue;
    for (std::int64_t& digit : guess.digits) digit += sign;
    if (guess.digits.back() * sign <= 0) continue;
    // The sum for ↑ⁿ would take n² steps.
    const Game value =
        guess.is_nth()
            ? times(sign, up_nth(store, k)) + store.nimber(guess.nimber) + replies[0].left_stop()
            : replies[0] + store.nimber(1) + times(sign, up_sum(store, k));
    if (value != game) continue;
    known_.charge(k * sizeof(std::int64_t));
    return guess;
  }
  return std::nullopt;
}

}  // namespace sente::internal
