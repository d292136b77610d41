#include "sente/answer.h"

#include <algorithm>

#include "calculator/operand.h"
#include "notation/text_buffer.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"
#include "sente/internal/text.h"

namespace sente {

using internal::AnswerList;
using internal::TextBuffer;

namespace {

std::string plain_text(const Answer& answer, Notation notation) {
  if (const bool* truth = answer.truth()) return *truth ? "true" : "false";
  if (const Game* game = answer.game()) return to_string(*game, notation);
  if (const LoopyGame* game = answer.loopy()) return to_string(*game, notation);
  if (const TransfiniteGame* game = answer.transfinite()) return to_string(*game, notation);
  if (const Surreal* x = answer.surreal()) return to_string(*x, notation);
  return answer.text() != nullptr ? *answer.text() : to_string(*answer.thermograph());
}

// With a `shorten_to`, each game is cut there instead of being refused as too long.
void write_item(const Answer& item, Notation notation, std::optional<std::size_t> shorten_to,
                TextBuffer& out) {
  if (const AnswerList* list = AnswerList::of(item)) {
    out.put("[");
    for (std::size_t i = 0; i < list->size() && !out.is_full(); ++i) {
      internal::poll(list->budget());
      if (i > 0) out.put(",");
      write_item(list->answers()[i], notation, shorten_to, out);
    }
    return out.put("]");
  }
  const std::string text = (item.game() != nullptr || item.loopy() != nullptr) && shorten_to
                               ? to_short_string(item, *shorten_to, notation).text
                               : plain_text(item, notation);
  if (item.text() != nullptr) {
    const char quote = text.find('"') == std::string::npos ? '"' : '\'';
    return out.put(quote + text + quote);
  }
  out.put(text.find(';') == std::string::npos ? text : "(" + text + ")");
}

}  // namespace

Answer::Answer(GameStore& store, const Surreal& x) : value_(x) {
  if (const std::optional<Dyadic> dyadic = x.as_dyadic()) value_ = store.number(*dyadic);
}

Answer::Answer(const LoopyGame& game) {
  if (const std::optional<Game> plain = game.as_short()) {
    value_ = *plain;
  } else {
    value_ = std::make_shared<const LoopyGame>(game);
  }
}

Answer::Answer(const TransfiniteGame& game) {
  if (const std::optional<Game> plain = game.as_short()) {
    value_ = *plain;
  } else if (const std::optional<Surreal> x = game.as_number()) {
    value_ = *x;
  } else {
    value_ = std::make_shared<const TransfiniteGame>(game);
  }
}

const std::vector<Answer>* Answer::list() const {
  const auto* items = shared<AnswerList>();
  return items != nullptr ? &items->answers() : nullptr;
}

std::string to_string(const Answer& answer, Notation notation) {
  const AnswerList* list = AnswerList::of(answer);
  if (list == nullptr) return plain_text(answer, notation);
  TextBuffer out(list->budget(), notation == Notation::kShared ? SIZE_MAX : kMaxTextBytes);
  write_item(answer, notation, std::nullopt, out);
  return out.take_whole();
}

ShortText to_short_string(const Answer& answer, std::size_t max_bytes, Notation notation) {
  if (const Game* game = answer.game()) return to_short_string(*game, max_bytes, notation);
  if (const LoopyGame* game = answer.loopy()) return to_short_string(*game, max_bytes, notation);
  Budget unlimited(SIZE_MAX);
  TextBuffer out(unlimited, max_bytes);
  if (answer.list() != nullptr) {
    write_item(answer, notation, max_bytes, out);
  } else {
    out.put(plain_text(answer, notation));
  }
  return out.take();
}

namespace internal {

void AnswerList::check_size(const Dyadic& items) {
  if (items > static_cast<std::int64_t>(kMaxItems)) {
    throw LimitError(LimitError::Kind::kSize,
                     "a list has more than " + std::to_string(kMaxItems) + " items");
  }
}

void AnswerList::reserve(std::size_t count) {
  charge_.add(count * sizeof(Answer));
  answers_.reserve(count);
  reserved_ = count;
}

void AnswerList::add(const Operand& item) {
  poll(budget_);
  const AnswerList* inner = of(item);
  items_ += 1 + (inner != nullptr ? inner->items_ : 0);
  check_size(static_cast<std::int64_t>(items_));
  if (inner != nullptr) depth_ = std::max(depth_, inner->depth_ + 1);
  if (depth_ > kMaxDepth) {
    throw InputError("lists are nested more than " + std::to_string(kMaxDepth) + " deep");
  }
  std::size_t bytes = size() < reserved_ ? 0 : 2 * sizeof(Answer);
  if (inner != nullptr) bytes += 2 * sizeof(AnswerList);
  if (item.loopy() != nullptr) bytes += 2 * sizeof(LoopyGame);
  if (item.surreal() != nullptr) bytes += item.surreal()->bytes();
  if (item.text() != nullptr) bytes += 2 * sizeof(std::string) + item.text()->size();
  if (const Thermograph* graph = item.thermograph()) {
    bytes += sizeof(Thermograph) +
             2 * sizeof(Thermograph::Corner) *
                 (graph->wall(Player::kLeft).size() + graph->wall(Player::kRight).size());
  }
  const bool has_origin = item.origin.form || item.origin.unknown != Origin::Unknown::kNo;
  if (has_origin) bytes += 2 * sizeof(Origin) * (size() + 1 - origins_.size());
  charge_.add(bytes);
  if (has_origin) {
    origins_.resize(size());
    origins_.push_back(item.origin);
  }
  answers_.push_back(item.answer());
}

std::string describe(const Answer& answer) {
  if (answer.list() != nullptr) return "a list";
  if (answer.thermograph() != nullptr) return "a thermograph";
  const char* kind = "the game ";
  if (answer.truth() != nullptr) kind = "";
  if (answer.text() != nullptr) kind = "the text ";
  if (number_in(answer)) kind = "the number ";
  return kind + internal::quoted(to_short_string(answer, 100).text);
}

std::optional<Surreal> number_in(const Answer& answer) {
  if (const Surreal* x = answer.surreal()) return *x;
  const Game* game = answer.game();
  if (game == nullptr || !game->is_number()) return std::nullopt;
  return game->left_stop();
}

Game game_in(const Answer& answer, const std::string& role) {
  if (const Game* game = answer.game()) return *game;
  if (answer.loopy() != nullptr) {
    throw InputError(role + " must be a short game, and " + describe(answer) + " is loopy");
  }
  if (answer.transfinite() != nullptr) {
    throw InputError(role + " must be a short game, and " + describe(answer) +
                     " is transfinite; this is outside what sente knows");
  }
  if (answer.surreal() == nullptr)
    throw InputError(role + " must be a game, not " + describe(answer));
  throw InputError(role + " must be a short game, and " + describe(answer) +
                   " is not dyadic; this is outside what sente knows");
}

LoopyGame loopy_in(const Answer& answer, const std::string& role) {
  return answer.loopy() != nullptr ? *answer.loopy() : LoopyGame(game_in(answer, role));
}

TransfiniteGame transfinite_in(GameStore& store, const Answer& answer, const std::string& role) {
  if (const TransfiniteGame* game = answer.transfinite()) return *game;
  if (const Surreal* x = answer.surreal()) return {store, *x};
  if (answer.loopy() != nullptr) {
    throw InputError(
        "a loopy game beside a transfinite one, or beside a number that is not dyadic, is outside "
        "what sente knows");
  }
  return TransfiniteGame(game_in(answer, role));
}

}  // namespace internal
}  // namespace sente
