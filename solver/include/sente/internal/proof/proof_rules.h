// One summand of a claim, as the referee will see it. The writer of a certificate follows the
// referee's own moves, components and symmetries, so that every step fits. The solver only advises.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/proof/cutter.h"
#include "sente/internal/rules/any_rules.h"

namespace sente::internal {

// Positions are the referee's text.
class ProofRules {
 public:
  struct Part {
    std::string position;
    std::string key;  // With the sign, as in referee::Shape.
    int sign = 1;
  };
  // How the referee learns the value of a component without a step.
  enum class Evaluation : std::uint8_t { kNever, kIfSmall, kByNimbers, kByFormula };

  virtual ~ProofRules() = default;

  virtual const Ruleset& ruleset() const = 0;
  // The words of its line in the certificate.
  virtual std::string heading() const = 0;
  virtual std::string start() const = 0;
  virtual Evaluation evaluation() const = 0;

  virtual void options(const std::string& position, Player player,
                       const std::function<void(const std::string&)>& emit) const = 0;
  virtual std::vector<Part> parts(const std::string& position) const = 0;
  virtual std::string cropped(const std::string& position) const = 0;
  virtual bool is_zero(const std::string& component) const = 0;
  virtual std::optional<int> most_moves(const std::string& component, Player player) const = 0;

  // The sum of two parts of one position.
  virtual std::string joined(const std::string& a, const std::string& b) const = 0;
  // Whether the solver can take such a sum as one position.
  virtual bool has_cells() const = 0;
  virtual Option to_solver(const std::string& position) const = 0;
  // In the frame of `from`, of which it is an option.
  virtual std::string from_solver(const Option& option, const std::string& from) const = 0;

  // Nothing unless the referee knows how to cut this game.
  virtual std::unique_ptr<Cutter> make_cutter(Arithmetic& arithmetic,
                                              Cutter::Evaluate evaluate) const = 0;
  // The labels that cut `region` of the position into these shapes, if that is a sound cut.
  virtual std::optional<std::string> cut_labels(const std::string& position,
                                                const std::string& region, const Option& shapes,
                                                Player hero) = 0;
};

// Makes the move that turns `before` into `after` on another board of the same size.
inline void copy_changes(const std::string& before, const std::string& after, std::string& board) {
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (after.at(i) != before[i]) board.at(i) = after[i];
  }
}

}  // namespace sente::internal
