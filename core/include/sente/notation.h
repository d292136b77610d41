// Games as text, both ways.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sente/game.h"

namespace sente {

enum class Notation {
  kStandard,  // What CGSuite prints.
  kShared,    // Names each repeated part once: "a = {1|0}; {a|-1,{a|-2}}".
  kBraces,    // What CGSuite can read.
  kLatex,
};

inline constexpr std::size_t kMaxTextBytes = std::size_t{64} << 20;
// The deepest that brackets may nest in text that is read.
inline constexpr std::size_t kMaxNesting = 10000;

// The text depends on the value alone. Throws LimitError of kind kTextSize if it would pass
// kMaxTextBytes or kMaxNesting; kShared never does, as its text grows only with the value's memory.
std::string to_string(Game game, Notation notation = Notation::kStandard);

// The first `max_bytes` of the text, found without building the rest.
struct ShortText {
  std::string text;
  bool shortened = false;
};
ShortText to_short_string(Game game, std::size_t max_bytes,
                          Notation notation = Notation::kStandard);

// Reads any calculator expression whose result is a game. Throws InputError.
Game parse_game(GameStore& store, std::string_view text);

}  // namespace sente
