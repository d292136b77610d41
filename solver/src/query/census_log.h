// The checkpoints of a census. The counts alone would not resume it, since a position's value is
// built on those of smaller ones. So the log has those values too.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "census/tally.h"
#include "query/store/checkpoint_log.h"
#include "sente/internal/query/cadence.h"
#include "tables/value_coder.h"

namespace sente::internal {

class CensusLog {
 public:
  // Adds what earlier runs saved to `whole`, and to the census.
  CensusLog(Context& context, const Ruleset& ruleset, const std::string& board, Census& census,
            Tally& whole);

  // Counts pass through here on their way to the whole. Safe from any thread.
  void add(const std::function<void(Tally&)>& add_counts);

  void save_if_due();
  void save();
  bool is_quick() const;
  // For a census that is done. Only its counts stay.
  void finish();

 private:
  std::unique_ptr<Tally> take_recent();

  Context& context_;
  Census& census_;
  Tally& whole_;
  ResultStore store_;
  const std::string task_;
  CheckpointLog log_;
  std::mutex mutex_;
  std::unique_ptr<Tally> recent_;
  WireWriter writer_;
  std::optional<ValueEncoder> values_;
  Cadence cadence_{0.25, 0.2};
};

}  // namespace sente::internal
