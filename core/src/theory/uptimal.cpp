#include "sente/uptimal.h"

#include "notation/uptimals.h"
#include "sente/error.h"
#include "sente/products.h"

namespace sente {

std::optional<UptimalExpansion> uptimal_expansion(Game game) {
  internal::Uptimals known(game.store().budget());
  const internal::Uptimal* parts = known.of(game);
  if (parts == nullptr) return std::nullopt;
  return UptimalExpansion{game.left_stop(), parts->digits, parts->nimber};
}

Game uptimal(GameStore& store, const UptimalExpansion& expansion) {
  if (expansion.digits.size() > internal::kMaxUptimalOrder) {
    throw LimitError(
        LimitError::Kind::kSize,
        "an uptimal may have at most " + std::to_string(internal::kMaxUptimalOrder) + " digits");
  }
  Game sum = store.nimber(expansion.nimber) + expansion.number;
  for (std::size_t i = 0; i < expansion.digits.size(); ++i) {
    if (expansion.digits[i] != 0)
      sum = sum + multiple(expansion.digits[i], internal::up_nth(store, i + 1));
  }
  return sum;
}

std::string to_string(const UptimalExpansion& expansion) {
  std::string text = expansion.number.to_string() + (expansion.digits.empty() ? ".0" : ".");
  for (const std::int64_t digit : expansion.digits) {
    text += digit >= 0 && digit <= 9 ? std::to_string(digit) : "(" + std::to_string(digit) + ")";
  }
  if (expansion.nimber != 0) text += "*";
  return expansion.nimber > 1 ? text + std::to_string(expansion.nimber) : text;
}

}  // namespace sente
