// What the rest of the solver may ask of the engine of an impartial ruleset.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "sente/internal/rules/any_rules.h"
#include "sente/internal/tables/saved_table.h"

namespace sente::internal {

class Worker;

class AnyImpartialEngine {
 public:
  // In a game that splits, the greatest search_size at which all options are evaluated.
  static constexpr int kLargestListed = 88;

  virtual ~AnyImpartialEngine() = default;

  virtual std::uint64_t nimber(Worker& worker, const Bytes& position) = 0;
  // Empty if there is none, and perhaps also for a nimber above the position's own. Which one it is
  // depends on the position alone.
  virtual Option option_with_nimber(Worker& worker, const Bytes& position,
                                    std::uint64_t nimber) = 0;
  // How hard the position is to search; 0 if its nimber is the quickest way to any answer.
  virtual int search_size(const Bytes& /*position*/) const { return 0; }
  // Whether the nimbers of all its options cost little more than its own.
  virtual bool evaluates_options(const Bytes& /*position*/) const { return true; }
  // Whether the position has that nimber, if the tables can tell without a search.
  virtual std::optional<bool> known_to_have(Worker& /*worker*/, const Bytes& /*position*/,
                                            std::uint64_t /*nimber*/) {
    return std::nullopt;
  }
  virtual SavedEngine to_save() { return {}; }
};

std::unique_ptr<AnyImpartialEngine> make_octal_engine(const HeapCode& code, Budget& budget,
                                                      int threads);

}  // namespace sente::internal
