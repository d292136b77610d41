#include "query/facts.h"

#include <algorithm>
#include <array>

namespace sente::internal {
namespace {

std::optional<Game> short_value(const Subject& subject) {
  const query::Answer& answer = subject.answer;
  return answer.loopy ? answer.loopy->value.as_short() : answer.value;
}

std::optional<Answer> value_fact(GameStore& /*games*/, const Subject& subject) {
  const query::Answer& answer = subject.answer;
  return answer.loopy ? Answer(answer.loopy->value) : Answer(answer.value.value());
}

std::optional<Answer> outcome_fact(GameStore& /*games*/, const Subject& subject) {
  return Answer(std::string{subject.answer.outcome.value()});
}

template <Dyadic (Game::*kMeasure)() const>
std::optional<Answer> measure_fact(GameStore& games, const Subject& subject) {
  const std::optional<Game> value = short_value(subject);
  if (!value) return std::nullopt;
  return Answer(games.number(((*value).*kMeasure)()));
}

template <Player kFirst>
std::optional<Answer> stop_fact(GameStore& games, const Subject& subject) {
  const std::optional<LoopySolution>& loopy = subject.answer.loopy;
  if (loopy && loopy->value.is_stopper()) return Answer(stop(loopy->value, kFirst));
  return kFirst == Player::kLeft ? measure_fact<&Game::left_stop>(games, subject)
                                 : measure_fact<&Game::right_stop>(games, subject);
}

std::optional<Answer> nimber_fact(GameStore& games, const Subject& subject) {
  const std::optional<Game> value = short_value(subject);
  const auto parts = value ? value->as_number_up_star() : std::nullopt;
  if (!parts || parts->number != 0 || parts->ups != 0) return std::nullopt;
  return Answer(games.number(Dyadic::from_unsigned(parts->nimber)));
}

std::optional<Answer> size_fact(GameStore& games, const Subject& subject) {
  Dyadic total;
  for (const Summand& summand : subject.sum) {
    const auto* position = std::get_if<Position>(&summand);
    const auto size = position != nullptr ? position->size() : std::nullopt;
    if (!size) return std::nullopt;
    total = total + Dyadic::from_unsigned(*size);
  }
  return Answer(games.number(total));
}

std::optional<Answer> position_fact(GameStore& /*games*/, const Subject& subject) {
  std::string text;
  for (const Summand& summand : subject.sum) {
    const auto* position = std::get_if<Position>(&summand);
    if (position == nullptr) return std::nullopt;
    text += (text.empty() ? "" : "+") + position->to_string();
  }
  return Answer(text);
}

constexpr std::array<Fact, 10> kFacts{{
    {"value", query::Goal::kValue, value_fact},
    {"outcome", query::Goal::kOutcome, outcome_fact},
    {"left_stop", query::Goal::kValue, stop_fact<Player::kLeft>},
    {"right_stop", query::Goal::kValue, stop_fact<Player::kRight>},
    {"mean", query::Goal::kValue, measure_fact<&Game::mean>},
    {"temperature", query::Goal::kValue, measure_fact<&Game::temperature>},
    {"birthday", query::Goal::kValue, measure_fact<&Game::birthday>},
    {"nimber", query::Goal::kValue, nimber_fact},
    {"size", query::Goal::kNothing, size_fact},
    {"position", query::Goal::kNothing, position_fact},
}};

}  // namespace

std::span<const Fact> all_facts() { return kFacts; }

const Fact* find_fact(std::string_view name) {
  const auto* fact = std::ranges::find(kFacts, name, &Fact::name);
  return fact != kFacts.end() ? fact : nullptr;
}

}  // namespace sente::internal
