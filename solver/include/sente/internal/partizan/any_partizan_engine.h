// What the rest of the solver may ask of the engines of a partizan ruleset.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "sente/internal/rules/any_rules.h"
#include "sente/internal/tables/saved_table.h"
#include "sente/internal/value.h"

namespace sente::internal {

class Worker;

struct RankedOption {
  Option option;
  int promise = 0;
};

// The engines of a partizan ruleset, with their tables.
class AnyPartizanEngine {
 public:
  virtual ~AnyPartizanEngine() = default;

  virtual Value value(Worker& worker, const Bytes& position) = 0;
  virtual bool has_intricate_values() const = 0;
  // Does `mover`, moving first, win option + rest?
  virtual bool wins(Worker& worker, const Option& option, Value rest, Player mover) = 0;
  // Every option, unsorted. With `repeatable`, their promise depends on the position
  // alone; otherwise it makes use of all that is known.
  virtual std::vector<RankedOption> ranked_options(Worker& worker, const Bytes& position,
                                                   Player player, bool repeatable) = 0;
  // What the relax hook says is no better for the player; nothing without the hook.
  virtual std::optional<Option> relaxation(Worker& worker, const Bytes& position, Player player,
                                           bool thorough) = 0;
  virtual void list_tables(std::vector<SavedTable>& tables) = 0;
};

}  // namespace sente::internal
