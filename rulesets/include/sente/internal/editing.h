// Editing a position as a diagram. This works from a ruleset's `diagram`, `read` and `cell_rules`,
// so its author writes nothing for it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sente/diagram.h"
#include "sente/ruleset.h"

namespace sente::internal {

struct Palette {
  enum class Kind : std::uint8_t {
    kText,   // It can be edited only as text.
    kBoard,  // Rows and columns of cells.
    kRow,    // One row of cells.
    kHeaps,
    kGraph,  // Diagram::style and Diagram::is_directed say of which sort.
  };
  struct Symbol {
    char letter;  // In a sketch.
    char mark;    // How it is drawn, as in Diagram::Site.
  };

  Kind kind = Kind::kText;
  std::vector<Symbol> sites{};  // What a cell or a vertex may hold.
  std::vector<Symbol> edges{};
};

// For the ruleset of any position that has a diagram, such as its example.
Palette palette_of(const Position& position);

// The position's diagram, with the palette's letters in place of its marks. They differ where two
// kinds of piece are drawn alike.
std::optional<Diagram> sketch_of(const Position& position);

// Text for Ruleset::read, which may yet refuse it, as when a Go stone has no liberty.
//   Cells are known by x and y, which are whole numbers from 0; one that is left out is blocked.
//   Vertices are known by their names, or by their indices if none has a name.
//   A heap is the tokens that share a y, or one site that is marked '#' and named by its size.
// Throws InputError for a sketch that is none of these, and LimitError for a vast one.
std::string text_of(const Ruleset& ruleset, const Diagram& sketch);

}  // namespace sente::internal
