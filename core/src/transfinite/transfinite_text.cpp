#include <absl/strings/str_join.h>

#include <algorithm>

#include "notation/spelling.h"
#include "notation/text_buffer.h"
#include "sente/infinitesimals.h"
#include "sente/transfinite.h"
#include "transfinite/long_games.h"

namespace sente {
namespace internal {
namespace {

class LongPrinter {
 public:
  using Id = LongGames::Id;

  LongPrinter(GameStore& store, Notation notation)
      : games_(store),
        notation_(notation == Notation::kShared ? Notation::kStandard : notation),
        symbols_(symbols_of(notation)),
        texts_(store.budget()) {}

  std::string of(const LongValue& value) {
    const Id g = games_.of(value);
    if (value.limit.sign() == 0) return text(g);
    const std::string star = notation_ == Notation::kLatex ? "{\\ast}" : "*";
    const std::optional<Game> finite = games_[g].as_short;
    if (!finite || !is_nimber(*finite)) return text(g) + " + " + star + word(value.limit);
    const std::uint64_t n = finite->as_number_up_star().value_or(NumberUpStar()).nimber;
    return star + word(value.limit + Dyadic::from_unsigned(n));
  }

 private:
  std::string word(const Surreal& x) const {
    return x == Surreal::omega() ? to_string(x, notation_) : "(" + to_string(x, notation_) + ")";
  }

  const std::string& text(Id g) {
    return texts_.get(g, [&] {
      std::string whole = spell(g);
      if (whole.size() > kMaxTextBytes) refuse_long_text();
      texts_.charge(whole.capacity());
      return whole;
    });
  }

  std::string list(const LongGames::Ids& options) {
    std::vector<std::string> parts;
    std::size_t bytes = 0;
    for (const Id option : options) {
      bytes += text(option).size();
      if (bytes > kMaxTextBytes) refuse_long_text();
      parts.push_back(text(option));
    }
    std::ranges::sort(parts);
    return absl::StrJoin(parts, ",");
  }

  std::string braced(const std::string& inside) const {
    return std::string(symbols_.open) + inside + std::string(symbols_.close);
  }

  std::string spell(Id g) {
    const LongNode& node = games_[g];
    if (node.as_short) return to_string(*node.as_short, notation_);
    const Surreal& x = node.cuts.left.at;
    if (node.is_number()) return to_string(x, notation_);
    if (notation_ != Notation::kBraces) {
      if (x == node.cuts.right.at && x.sign() != 0) {
        return to_string(x, notation_) + " + " + text(games_.sum(g, games_.number(-x)));
      }
      if (games_.negative(g) == g) {
        const LongGames::Ids& options = node.options.left;
        const LongNode& first = games_[options[0]];
        if (options.size() > 1) return std::string(symbols_.plus_minus) + braced(list(options));
        return std::string(symbols_.plus_minus) +
               (first.is_number() ? word(first.cuts.left.at) : "(" + list(options) + ")");
      }
      if (const std::optional<Id> size = subscript(g))
        return std::string(symbols_.tiny) + text(*size) + std::string(symbols_.end_tiny);
      if (const std::optional<Id> size = subscript(games_.negative(g)))
        return std::string(symbols_.miny) + text(*size) + std::string(symbols_.end_tiny);
    }
    return braced(list(node.options.left) + spell_bars(1, notation_) + list(node.options.right));
  }

  // The G of {0|{0|-G}}, if its stops are positive.
  std::optional<Id> subscript(Id g) {
    const LongGames::Ids zero{games_.number(0)};
    for (int step = 0; step < 2; ++step) {
      if (games_[g].options.left != zero || games_[g].options.right.size() != 1)
        return std::nullopt;
      g = games_[g].options.right[0];
    }
    return games_[g].cuts.left.at.sign() < 0 ? std::optional(games_.negative(g)) : std::nullopt;
  }

  LongGames games_;
  Notation notation_;
  const Symbols& symbols_;
  Memo<Id, std::string> texts_;
};

}  // namespace
}  // namespace internal

std::string to_string(const TransfiniteGame& game, Notation notation) {
  std::string text = internal::LongPrinter(game.store(), notation).of(*game.value_);
  if (internal::too_deep_at(text)) internal::refuse_deep_text();
  return text;
}

}  // namespace sente
