// Families of positions that a census can run over: graphs, trees and connected shapes.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sente/budget.h"
#include "sente/solver.h"

namespace sente::internal {

// Positions, one after another.
class Family {
 public:
  struct Member {
    std::string position;
    std::uint64_t images = 1;  // How many positions it stands for, by the symmetries.
    std::string place{};       // For messages, if its text does not say where it is from.
    std::string fault{};       // Why it cannot be used.
  };

  virtual ~Family() = default;

  // Nothing at the end, or if none is ready yet. It must not wait. Throws if the budget is spent.
  virtual std::optional<Member> next(const Budget& budget) = 0;
  virtual bool has_ended() const = 0;
  // How many maps of the plane keep every value, if its members are reduced by those.
  virtual std::optional<int> symmetries() const { return std::nullopt; }
};

// Reads "graphs:N", "connected:N", "trees:N" or "shapes:N", where N may be a range A..B. The
// smaller members come first. Throws InputError, also if the game is not played on such positions,
// and LimitError if N is too large. The solver is asked only about a few tiny positions.
std::unique_ptr<Family> read_family(Solver& solver, const Ruleset& ruleset, std::string_view text);

}  // namespace sente::internal
