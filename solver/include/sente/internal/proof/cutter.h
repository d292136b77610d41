// The relax and rank hooks of a game whose cuts the referee knows, on its fastest type of board.
// The engines offer them only on the widest type, which makes writing several times as slow.
#pragma once

#include <functional>
#include <vector>

#include "sente/internal/arithmetic.h"
#include "sente/internal/partizan/any_partizan_engine.h"

namespace sente::internal {

// A move of such a game clears some bits of the position, and is legal wherever they are set.
class Cutter {
 public:
  using Evaluate = std::function<Value(const Bytes& position)>;
  // The complexities up to which a component is left whole, and up to which a part is evaluated.
  struct Reach {
    int whole;
    int part;
  };
  using Terms = SmallVector<Value, 24>;

  virtual ~Cutter() = default;

  // Adds the values of a relaxation's parts. False if one is out of reach.
  virtual bool relax(const Bytes& position, Player hero, Reach reach, bool thorough,
                     Terms& terms) = 0;
  // The parts of the last relaxation, which may have been moved on the board.
  virtual Option shapes() const = 0;
  virtual std::vector<RankedOption> ranked_options(const Bytes& position, Player player,
                                                   Reach reach) = 0;
};

}  // namespace sente::internal
