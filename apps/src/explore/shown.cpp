#include "explore/shown.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include <algorithm>
#include <cmath>

#include "io/escape.h"
#include "query/starts.h"

namespace sente::app::explore {

Json json_approximation(const std::string& text) {
  if (text.find_first_not_of("-/0123456789") != std::string::npos) return nullptr;
  const std::size_t bar = text.find('/');
  double numerator = 0;
  double denominator = 1;
  const bool is_read =
      absl::SimpleAtod(text.substr(0, bar), &numerator) &&
      (bar == std::string::npos || absl::SimpleAtod(text.substr(bar + 1), &denominator));
  return is_read && std::isfinite(numerator / denominator) ? Json(numerator / denominator) : Json();
}

Json json_number(GameStore& games, const Dyadic& x) {
  Json number = json_value(games.number(x));
  number["number"] = json_approximation(x.to_string());
  return number;
}

Json json_thermograph(GameStore& games, const Thermograph& thermograph) {
  Json walls;
  for (const Player player : kPlayers) {
    for (const auto& [value, temperature] : thermograph.wall(player)) {
      walls[json_name(player)].push_back(
          {{"value", json_number(games, value)}, {"temperature", json_number(games, temperature)}});
    }
  }
  return walls;
}

Json json_measures(const std::optional<Game>& value) {
  const auto measure = [&](Dyadic (Game::*of)() const) {
    return value ? json_number(value->store(), (*value.*of)()) : Json();
  };
  return {{"mean", measure(&Game::mean)},
          {"temperature", measure(&Game::temperature)},
          {"left_stop", measure(&Game::left_stop)},
          {"right_stop", measure(&Game::right_stop)},
          {"thermograph", value ? json_thermograph(value->store(), Thermograph(*value)) : Json()}};
}

Label term_of(const Session& session, const Summand& summand) {
  const Game* value = std::get_if<Game>(&summand);
  if (value != nullptr && to_short_string(*value, kMostValueBytes).shortened) {
    return {"value", to_string(*value, Notation::kShared)};
  }
  return label(session, {&summand, 1});
}

std::vector<std::string> words_of(const Session& session, const Sum& sum) {
  if (sum.empty()) return {"value", "0"};
  std::vector<std::string> words;
  for (const Summand& summand : sum) {
    const auto [ruleset, position] = term_of(session, summand);
    if (!words.empty()) words.emplace_back("+");
    words.insert(words.end(), {ruleset, position});
  }
  return words;
}

std::string command_line(const Session& session, const std::string& command,
                         const std::vector<std::string>& operands, std::vector<std::string> flags) {
  for (const std::string& file : session.options().plugins) {
    flags.insert(flags.end(), {"--plugin", file});
  }
  if (!session.options().check_plugins) flags.emplace_back("--no-check");
  const auto join = [](const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += " " + shell_word(word);
    return text;
  };
  const bool looks_like_flag = std::ranges::any_of(operands, [](const std::string& word) {
    return word.starts_with('-') && !absl::ascii_isdigit(word[1]);
  });
  return "sente " + command +
         (looks_like_flag ? join(flags) + " --" + join(operands) : join(operands) + join(flags));
}

}  // namespace sente::app::explore
