#include "calculator/call.h"

#include <algorithm>
#include <climits>

#include "sente/error.h"

namespace sente::internal {

std::string Call::role(std::size_t i) const {
  return (size() == 1 ? "the argument" : "argument " + std::to_string(i + 1)) + " of " +
         std::string(function_);
}

void Call::refuse(std::size_t i, const std::string& wanted) const {
  throw InputError(role(i) + " must be " + wanted + ", not " + describe(arguments_[i]));
}

Game Call::game(std::size_t i) const {
  return arguments_[i].game() != nullptr ? *arguments_[i].game() : game_in(arguments_[i], role(i));
}

Form Call::form(std::size_t i) const {
  if (arguments_[i].origin.unknown == Origin::Unknown::kPosition) {
    throw InputError(std::string(function_) +
                     " needs the form of a game, and only the value of a position is "
                     "known; write canonical(G) to ask about the canonical form of that value");
  }
  return known_form(i);
}

Form Call::known_form(std::size_t i) const {
  if (arguments_[i].origin.unknown == Origin::Unknown::kSurreal &&
      arguments_[i].game() != nullptr) {
    throw InputError(
        std::string(function_) +
        " needs the form of a short game, and one with infinite or non-dyadic parts is "
        "outside what sente knows; write canonical(G) to ask about its value");
  }
  if (arguments_[i].origin.unknown == Origin::Unknown::kLoopy && arguments_[i].game() != nullptr) {
    throw InputError(std::string(function_) +
                     " needs the form of a short game, and this one has loopy parts; write "
                     "canonical(G) to ask about its value");
  }
  const std::optional<Form>& written = arguments_[i].origin.form;
  return written ? *written : workspace_.forms.canonical(game(i));
}

Surreal Call::number(std::size_t i) const {
  const std::optional<Surreal> x = number_in(arguments_[i]);
  if (!x) refuse(i, "a number");
  return *x;
}

Dyadic Call::dyadic(std::size_t i) const {
  const Game* x = arguments_[i].game();
  if (x == nullptr || !x->is_number()) refuse(i, "a dyadic number");
  return x->left_stop();
}

Dyadic Call::integer(std::size_t i) const {
  const Game* x = arguments_[i].game();
  if (x == nullptr || !x->is_number() || !x->left_stop().is_integer()) refuse(i, "an integer");
  return x->left_stop();
}

int Call::day(std::size_t i) const {
  return static_cast<int>(std::clamp<Dyadic>(integer(i), INT_MIN, INT_MAX).to_int64().value_or(0));
}

bool Call::truth(std::size_t i) const {
  if (arguments_[i].truth() == nullptr) refuse(i, "true or false");
  return *arguments_[i].truth();
}

const std::string& Call::text(std::size_t i) const {
  if (arguments_[i].text() == nullptr) refuse(i, "a text in quotation marks");
  return *arguments_[i].text();
}

const AnswerList& Call::list(std::size_t i) const {
  const AnswerList* items = AnswerList::of(arguments_[i]);
  if (items == nullptr) refuse(i, "a list");
  return *items;
}

std::vector<Game> Call::games(std::size_t i) const {
  const std::string item_role = "each item in " + role(i);
  charge_.add(list(i).size() * 2 * sizeof(Game));
  std::vector<Game> all;
  all.reserve(list(i).size());
  for (const Answer& item : list(i).answers()) all.push_back(game_in(item, item_role));
  return all;
}

std::vector<Game> Call::options(std::size_t i, Player player) const {
  std::vector<Game> all = game(i).options(player);
  charge_.add(all.size() * 2 * sizeof(Game));
  return all;
}

Thermograph Call::thermograph(std::size_t i) const {
  const Thermograph* given = arguments_[i].thermograph();
  return given != nullptr ? *given : Thermograph(game(i));
}

Operand Call::result(const std::vector<Game>& games) const {
  return list_of(store().budget(), games, [](Game game) { return Operand(game); });
}

}  // namespace sente::internal
