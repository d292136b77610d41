// How tables are written. Each row is written as it comes, knowing nothing of the later ones.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sente::app {

struct Cell {
  enum class Kind {
    kWord,     // Plain words and figures.
    kCode,     // A position or a value, to be copied exactly.
    kFormula,  // A value in LaTeX.
    kForeign,  // Any text, such as a user's.
  };

  std::string text;
  Kind kind = Kind::kWord;
  std::string json{};   // Where that is not just the text, as a string.
  std::string error{};  // Why it could not be computed.
};

struct Heading {
  std::string name;
  std::size_t width;  // What most of its cells fit in.
};

struct Format {
  std::string_view name;
  std::string (*head)(std::span<const Heading> headings);
  std::string (*row)(std::span<const Heading> headings, std::span<const Cell> cells);
  std::string_view foot{};
};

std::vector<std::string> format_names();
// Throws InputError.
const Format& find_format(std::string_view name);

}  // namespace sente::app
