// A value is a graph whose text is a tree, so the text is measured before any of it is written.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "notation/shapes.h"
#include "notation/shared_parts.h"
#include "notation/spelling.h"
#include "sente/error.h"
#include "sente/notation.h"

namespace sente {
namespace {

using internal::Shape;

constexpr int kMaxBars = 4;

class Printer {
 public:
  Printer(Game game, Notation notation)
      : game_(game),
        notation_(notation),
        symbols_(internal::symbols_of(notation)),
        order_(budget()),
        reaches_(budget()),
        layouts_(budget()),
        charge_(budget()) {
    if (notation == Notation::kShared) shared_.emplace(game, order_);
  }

  std::string whole() {
    if (shared_) return write_up_to(SIZE_MAX).text;
    refuses_long_text_ = true;
    if (layout(game_).depth >= kMaxNesting) {
      throw LimitError(LimitError::Kind::kTextSize, "the text of this value is nested more than " +
                                                        std::to_string(kMaxNesting) + " deep");
    }
    ShortText written = write_up_to(kMaxTextBytes);
    if (written.shortened) refuse_length();
    return std::move(written.text);
  }

  ShortText write_up_to(std::size_t max_bytes) {
    max_bytes_ = max_bytes;
    if (shared_) {
      for (const auto& [name, part] : shared_->definitions()) {
        if (out_.shortened) break;
        put(name + " = ");
        write_shape(part, Place::kAlone);
        put("; ");
      }
    }
    write(game_, Place::kAlone);
    return std::move(out_);
  }

 private:
  enum class Place : std::uint8_t { kAlone, kOnlyOption, kAfterPlusMinus };

  struct Layout {
    std::size_t least_bytes = 1;
    std::size_t depth = 0;  // Of brackets, when it is an only option.
    int bars = 0;           // The longest run that it shows as an only option, or 0 if in braces.
  };
  struct Reach {
    Dyadic low;
    Dyadic high;
  };

  Budget& budget() const { return game_.store().budget(); }

  [[noreturn]] static void refuse_length() {
    throw LimitError(LimitError::Kind::kTextSize, "the text of this value is longer than " +
                                                      std::to_string(kMaxTextBytes >> 20) + " MiB");
  }

  // The least and greatest numbers that play can reach.
  Reach reach(Game game) {
    const Dyadic stop = game.left_stop();
    if (game.as_number_up_star()) return {stop, stop};
    const Reach& around_stop = reaches_.get(internal::node_of(game), [&] {
      Reach all;
      for (const Player player : kPlayers) {
        for (const Game option : game.options(player)) {
          const Reach one = reach(option);
          all = {std::min(all.low, one.low - stop), std::max(all.high, one.high - stop)};
        }
      }
      return all;
    });
    return {around_stop.low + stop, around_stop.high + stop};
  }

  // A game that cannot reach 0 has no switch in it, so all such translates are laid out alike.
  std::pair<std::uint64_t, bool> layout_key(Game game) {
    const Reach numbers = reach(game);
    const bool clear_of_zero = !shared_ && (numbers.low > 0 || numbers.high < 0);
    return {clear_of_zero ? internal::node_of(game) : internal::word_of(game), clear_of_zero};
  }

  Layout layout(Game game) {
    if (game.is_number() || (shared_ && shared_->find(game) != nullptr)) return {};
    return layouts_.get(layout_key(game), [&] {
      const Shape shape = shape_of(game, notation_, order_);
      Layout whole;
      if (shape.kind == Shape::Kind::kUptimal) return whole;
      for (const Player player : kPlayers) {
        const bool only = shape.kind == Shape::Kind::kBraces && shape.parts[player].size() == 1;
        for (const Game part : shape.parts[player]) {
          const Layout inner = layout(part);
          whole.least_bytes = std::min(whole.least_bytes + inner.least_bytes + 1, SIZE_MAX / 4);
          whole.depth = std::max(whole.depth, inner.depth + (inner.bars > 0 && !only ? 1 : 0));
          if (refuses_long_text_ && whole.least_bytes > kMaxTextBytes) refuse_length();
        }
      }
      if (shape.kind == Shape::Kind::kBraces && notation_ != Notation::kBraces) {
        whole.bars = bars_of(shape) % kMaxBars;
      }
      if (whole.bars == 0) ++whole.depth;
      return whole;
    });
  }

  int bars_of(const Shape& shape) {
    int inside = 0;
    for (const Player player : kPlayers) {
      if (notation_ != Notation::kBraces && shape.parts[player].size() == 1) {
        inside = std::max(inside, layout(shape.parts[player][0]).bars);
      }
    }
    return inside + 1;
  }

  void put(std::string_view text) {
    if (out_.shortened) return;
    if (text.size() > max_bytes_ - out_.text.size()) {
      text = text.substr(0, max_bytes_ - out_.text.size());
      out_.shortened = true;
    }
    if (out_.text.size() + text.size() > charged_) {
      const std::size_t more = charged_ + text.size();
      charge_.add(more);
      charged_ += more;
    }
    out_.text += text;
  }

  void write(Game game, Place place) {
    if (out_.shortened) return;
    if (const auto* named = shared_ ? shared_->find(game) : nullptr) {
      const Dyadic shift = game.left_stop() - named->game.left_stop();
      if (shift == 0) return put(named->name);
      const std::string sum = named->name + (shift > 0 ? "+" : "") + shift.to_string();
      return put(place == Place::kAfterPlusMinus ? "(" + sum + ")" : sum);
    }
    // Long parts are copied from where they were first written.
    constexpr std::size_t kWorthCopying = 256;
    const std::pair key{internal::word_of(game), place};
    if (const auto found = written_.find(key); found != written_.end()) {
      return put(out_.text.substr(found->second.first, found->second.second));
    }
    const std::size_t start = out_.text.size();
    internal::recurse(budget(), [&] { write_shape(game, place); });
    if (out_.text.size() - start >= kWorthCopying) {
      charge_.add(2 * sizeof(*written_.begin()));
      written_[key] = {start, out_.text.size() - start};
    }
  }

  void write_list(const std::vector<Game>& games, Place place_if_only) {
    for (std::size_t i = 0; i < games.size(); ++i) {
      if (i > 0) put(",");
      write(games[i], games.size() == 1 ? place_if_only : Place::kAlone);
    }
  }

  void write_shape(Game game, Place place) {
    const Shape shape = shape_of(game, notation_, order_);
    if (shape.kind == Shape::Kind::kBraces) return write_braces(shape, place);
    if (shape.kind == Shape::Kind::kSwitch) {
      const bool several = shape.parts.left.size() > 1;
      put(symbols_.plus_minus);
      if (several) put(symbols_.open);
      write_list(shape.parts.left, Place::kAfterPlusMinus);
      if (several) put(symbols_.close);
      return;
    }
    const Dyadic x = game.left_stop();
    const bool parenthesised = place == Place::kAfterPlusMinus && !is_one_word(x, shape);
    if (parenthesised) put("(");
    if (shape.is_tiny()) {
      if (x != 0) put(internal::spell_number(x, notation_));
      put(shape.kind == Shape::Kind::kTiny ? symbols_.tiny : symbols_.miny);
      write(shape.parts.left[0], Place::kAlone);
      put(symbols_.end_tiny);
    } else {
      put(internal::spell_uptimal(x, *shape.uptimal, notation_));
    }
    if (parenthesised) put(")");
  }

  static bool is_one_word(const Dyadic& x, const Shape& shape) {
    if (shape.is_tiny()) return false;
    const bool has_ups = !shape.uptimal->digits.empty();
    const bool has_star = shape.uptimal->nimber != 0;
    return x == 0 ? !(has_ups && has_star) : !has_ups && !has_star;
  }

  void write_braces(const Shape& shape, Place place) {
    const int bars = bars_of(shape);
    const bool bare =
        place == Place::kOnlyOption && bars < kMaxBars && notation_ != Notation::kBraces;
    if (!bare) put(symbols_.open);
    write_list(shape.parts.left, Place::kOnlyOption);
    put(internal::spell_bars(bars, notation_));
    write_list(shape.parts.right, Place::kOnlyOption);
    if (!bare) put(symbols_.close);
  }

  Game game_;
  Notation notation_;
  const internal::Symbols& symbols_;
  internal::PrintOrder order_;
  std::optional<internal::SharedParts> shared_;
  internal::Memo<std::uint32_t, Reach> reaches_;
  internal::Memo<std::pair<std::uint64_t, bool>, Layout> layouts_;
  absl::flat_hash_map<std::pair<std::uint64_t, Place>, std::pair<std::size_t, std::size_t>>
      written_;
  internal::Charge charge_;
  std::size_t charged_ = 0;
  bool refuses_long_text_ = false;
  std::size_t max_bytes_ = 0;
  ShortText out_;
};

}  // namespace

std::string to_string(Game game, Notation notation) { return Printer(game, notation).whole(); }

ShortText to_short_string(Game game, std::size_t max_bytes, Notation notation) {
  return Printer(game, notation).write_up_to(max_bytes);
}

}  // namespace sente
