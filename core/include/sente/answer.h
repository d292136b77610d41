#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "sente/game.h"
#include "sente/notation.h"
#include "sente/surreal.h"
#include "sente/thermograph.h"

namespace sente {

class LoopyGame;
class TransfiniteGame;
namespace internal {
class AnswerList;
}

// What the calculator gives back. It is valid while its GameStore lives.
class Answer {
 public:
  explicit Answer(bool truth) : value_(truth) {}
  explicit Answer(Game game) : value_(game) {}
  // A dyadic number becomes a Game.
  Answer(GameStore& store, const Surreal& x);
  // A short game becomes a Game.
  explicit Answer(const LoopyGame& game);
  // A short game becomes a Game, and any other number a Surreal.
  explicit Answer(const TransfiniteGame& game);
  explicit Answer(std::string text)
      : value_(std::make_shared<const std::string>(std::move(text))) {}
  explicit Answer(const char* text) : Answer(std::string(text)) {}
  explicit Answer(Thermograph thermograph)
      : value_(std::make_shared<const Thermograph>(std::move(thermograph))) {}
  explicit Answer(std::shared_ptr<const internal::AnswerList> list) : value_(std::move(list)) {}

  // Just one of these is not null.
  const bool* truth() const { return std::get_if<bool>(&value_); }
  const Game* game() const { return std::get_if<Game>(&value_); }
  const Surreal* surreal() const { return std::get_if<Surreal>(&value_); }
  const LoopyGame* loopy() const { return shared<LoopyGame>(); }
  const TransfiniteGame* transfinite() const { return shared<TransfiniteGame>(); }
  const std::string* text() const { return shared<std::string>(); }
  const Thermograph* thermograph() const { return shared<Thermograph>(); }
  const std::vector<Answer>* list() const;

 private:
  friend class internal::AnswerList;

  template <class T>
  const T* shared() const {
    const auto* pointer = std::get_if<std::shared_ptr<const T>>(&value_);
    return pointer != nullptr ? pointer->get() : nullptr;
  }

  std::variant<bool, Game, Surreal, std::shared_ptr<const std::string>,
               std::shared_ptr<const Thermograph>, std::shared_ptr<const internal::AnswerList>,
               std::shared_ptr<const LoopyGame>, std::shared_ptr<const TransfiniteGame>>
      value_;
};

// As for a Game. Only explanations and help take more than one line.
std::string to_string(const Answer& answer, Notation notation = Notation::kStandard);
ShortText to_short_string(const Answer& answer, std::size_t max_bytes,
                          Notation notation = Notation::kStandard);

}  // namespace sente
