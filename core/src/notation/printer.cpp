// A value is a graph whose text is a tree, so the text is measured before any of it is written.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "notation/shapes.h"
#include "notation/shared_parts.h"
#include "notation/spelling.h"
#include "notation/text_buffer.h"
#include "sente/notation.h"

namespace sente {
namespace {

using internal::Shape;

constexpr int kMaxBars = 4;

class Printer {
 public:
  Printer(Game game, Notation notation, std::size_t max_bytes)
      : game_(game),
        notation_(notation),
        symbols_(internal::symbols_of(notation)),
        order_(budget()),
        reaches_(budget()),
        layouts_(budget()),
        charge_(budget()),
        out_(budget(), max_bytes) {
    if (notation == Notation::kShared) shared_.emplace(game, order_);
  }

  std::string whole() {
    refuses_long_text_ = !shared_;
    layout(game_);
    write_all();
    return out_.take_whole();
  }

  ShortText beginning() {
    write_all();
    return out_.take();
  }

 private:
  enum class Place : std::uint8_t { kAlone, kOnlyOption, kAfterPlusMinus };

  struct Layout {
    std::size_t least_bytes = 1;
    int bars = 0;  // The longest run that it shows as an only option, or 0 if in braces.
  };
  struct Reach {
    Dyadic low;
    Dyadic high;
  };

  Budget& budget() const { return game_.store().budget(); }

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
        for (const Game part : shape.parts[player]) {
          whole.least_bytes =
              std::min(whole.least_bytes + layout(part).least_bytes + 1, SIZE_MAX / 4);
          if (refuses_long_text_ && whole.least_bytes > kMaxTextBytes) internal::refuse_long_text();
        }
      }
      if (shape.kind == Shape::Kind::kBraces && notation_ != Notation::kBraces) {
        whole.bars = bars_of(shape) % kMaxBars;
      }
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

  void put(std::string_view text) { out_.put(text); }

  void write_all() {
    if (shared_) {
      for (const auto& [name, part] : shared_->definitions()) {
        if (out_.is_full()) break;
        put(name + " = ");
        write_shape(part, Place::kAlone);
        put("; ");
      }
    }
    write(game_, Place::kAlone);
  }

  void write(Game game, Place place) {
    if (out_.is_full()) return;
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
      return out_.repeat(found->second);
    }
    const std::size_t start = out_.size();
    internal::recurse(budget(), [&] { write_shape(game, place); });
    if (out_.size() - start >= kWorthCopying) {
      charge_.add(2 * sizeof(*written_.begin()));
      written_[key] = {start, out_.size()};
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
  absl::flat_hash_map<std::pair<std::uint64_t, Place>, internal::TextBuffer::Span> written_;
  internal::Charge charge_;
  internal::TextBuffer out_;
  bool refuses_long_text_ = false;
};

}  // namespace

std::string to_string(Game game, Notation notation) {
  return Printer(game, notation, notation == Notation::kShared ? SIZE_MAX : kMaxTextBytes).whole();
}

ShortText to_short_string(Game game, std::size_t max_bytes, Notation notation) {
  return Printer(game, notation, max_bytes).beginning();
}

}  // namespace sente
