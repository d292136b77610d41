// The values that pass between the parts of an expression.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sente/answer.h"
#include "sente/form.h"
#include "sente/internal/charge.h"
#include "sente/loopy.h"
#include "sente/transfinite.h"

namespace sente::internal {

// What is known of how a game was written.
struct Origin {
  // Why only the value is known. The greater of two holds for what is made of both.
  enum class Unknown : std::uint8_t { kNo, kPosition, kSurreal, kLoopy };

  std::optional<Form> form;  // Empty for the canonical form.
  Unknown unknown = Unknown::kNo;
};

struct Operand : Answer {
  using Answer::Answer;
  Operand(Answer answer, Origin from) : Answer(std::move(answer)), origin(from) {}

  const Answer& answer() const { return *this; }

  Origin origin;
};

using Variables = std::map<std::string, Operand, std::less<>>;

class AnswerList {
 public:
  // Items of inner lists count too.
  static constexpr std::size_t kMaxItems = 10'000'000;
  static constexpr int kMaxDepth = 100;

  explicit AnswerList(Budget& budget) : budget_(budget), charge_(budget) {}
  static const AnswerList* of(const Answer& answer) { return answer.shared<AnswerList>(); }
  // Throws LimitError if a list may not have that many.
  static void check_size(const Dyadic& items);

  // Makes room at once, which takes half the memory that growing does.
  void reserve(std::size_t count);
  void add(const Operand& item);

  const std::vector<Answer>& answers() const { return answers_; }
  std::size_t size() const { return answers_.size(); }
  Operand at(std::size_t i) const {
    return {answers_[i], i < origins_.size() ? origins_[i] : Origin()};
  }
  Budget& budget() const { return budget_; }

 private:
  Budget& budget_;
  Charge charge_;
  std::vector<Answer> answers_;
  std::vector<Origin> origins_;  // Up to the last that is worth keeping.
  std::size_t reserved_ = 0;
  std::size_t items_ = 0;
  int depth_ = 1;
};

// The list of make(x) for each x.
template <class Range, class Make>
Operand list_of(Budget& budget, const Range& range, Make make) {
  auto list = std::make_shared<AnswerList>(budget);
  for (const auto& x : range) list->add(make(x));
  return Operand(std::move(list));
}

// For messages: "a list", "the game '{1|0}'".
std::string describe(const Answer& answer);

std::optional<Surreal> number_in(const Answer& answer);
// Throws InputError, which says that `role` must be a short game.
Game game_in(const Answer& answer, const std::string& role);
// The same, but it may be loopy too.
LoopyGame loopy_in(const Answer& answer, const std::string& role);
// The same, but it may be any number, or transfinite.
TransfiniteGame transfinite_in(GameStore& store, const Answer& answer, const std::string& role);

}  // namespace sente::internal
