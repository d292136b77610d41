// Values, positions and commands, as the page is given them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "io/json.h"
#include "query/sum.h"
#include "sente/notation.h"
#include "sente/thermograph.h"

namespace sente::app::explore {

inline constexpr std::size_t kMostValueBytes = 2000;

// Of a Game, a LoopyGame or the calculator's Answer. LaTeX cannot be cut, so it is whole or null.
template <class Value>
Json json_value(const Value& value, std::size_t room = kMostValueBytes) {
  const ShortText plain = to_short_string(value, room);
  const ShortText latex =
      plain.shortened ? plain : to_short_string(value, 8 * room, Notation::kLatex);
  return {{"text", plain.text},
          {"latex", latex.shortened ? Json() : Json(latex.text)},
          {"shortened", plain.shortened}};
}

// The nearest double to a text such as -3/4, for plotting. Null for any other text.
Json json_approximation(const std::string& text);
Json json_number(GameStore& games, const Dyadic& x);
Json json_thermograph(GameStore& games, const Thermograph& thermograph);
// Mean, temperature, stops and thermograph. Each is null without a value.
Json json_measures(const std::optional<Game>& value);

// As `label`, but a long value names its repeated parts, so that its text stays small.
Label term_of(const Session& session, const Summand& summand);

// The words that stand for the sum on a command line.
std::vector<std::string> words_of(const Session& session, const Sum& sum);
// For a shell, with the server's plugins. `command` is one or more plain words.
std::string command_line(const Session& session, const std::string& command,
                         const std::vector<std::string>& operands,
                         std::vector<std::string> flags = {});

}  // namespace sente::app::explore
