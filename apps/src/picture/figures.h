// The pictures that sente draws. Each throws LimitError for more than a page could show.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "picture/picture.h"
#include "sente/loopy_solver.h"
#include "sente/sequence.h"
#include "sente/solver.h"
#include "sente/surreal.h"

namespace sente::app {

// What is known of a sum. Without it, a position is drawn plain.
struct Findings {
  struct Component {
    std::size_t summand;
    Position position;
    Game value;
  };
  std::optional<Game> value{};
  std::vector<Component> components{};
  PerPlayer<std::vector<Move>> moves{};
};
// For a sum with a loopy position, just the moves that win or draw.
Findings find_out(Solver& solver, std::span<const Summand> sum);
// What a picture calls the component: A, B, ...
std::string component_name(std::size_t index);

Picture draw_position(std::span<const Summand> sum, const Findings& findings = {});
Picture draw_thermographs(std::span<const Game> games);
// Numbers below the root are leaves.
Picture draw_tree(Game game, std::uint64_t depth = UINT64_MAX);
Picture draw_graph(const LoopyGame& game);
Picture draw_hasse(const std::vector<Game>& games);
Picture draw_sequence(const std::string& name, const Sequence& sequence, std::uint64_t last,
                      const Budget& budget);

struct HeatCell {
  std::uint64_t row;
  std::uint64_t column;
  // An outcome's letter, a value, a fraction, or any text. Numbers are coloured by their size.
  std::variant<char, Game, Surreal, std::string> content;
};
// `quantity` says in the title what the cells hold, unless they are outcomes.
Picture draw_heat_map(const std::string& name, std::span<const HeatCell> cells,
                      const std::string& quantity = "temperatures");

// One HTML page that needs no other file.
std::string write_report(Solver& solver, std::span<const Summand> sum, const std::string& title);

}  // namespace sente::app
