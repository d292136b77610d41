// The many ways to type a symbol, brought down to one.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sente::internal {

// The symbols that have no ASCII spelling.
inline constexpr std::string_view kTinySign = "⧾";
inline constexpr std::string_view kMinySign = "⧿";
inline constexpr std::string_view kFractionSign = "\\frac";
inline constexpr std::string_view kRootSign = "\\sqrt";
// A power, even after a numeral.
inline constexpr std::string_view kPowerSign = "\\pow";
// A fraction of digits that is set as one symbol, such as ½, is kStack 1 kStackBar 2.
inline constexpr std::string_view kStack = "\u2064";
inline constexpr std::string_view kStackBar = "\u2044";

struct Respelt {
  std::string text;
  // The offsets of the ups and downs that were typed as arrows, in a way that sente never prints.
  std::vector<std::size_t> arrows;
};

// Gives each Unicode symbol and LaTeX command its ASCII spelling, but for × and those above.
Respelt respell(std::string_view typed);

// The offset in `typed` of what became the byte at `offset`.
std::size_t offset_as_typed(std::string_view typed, std::size_t offset);

}  // namespace sente::internal
