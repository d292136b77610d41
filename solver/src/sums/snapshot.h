// The entries of the engines' tables as bytes, for the same build under the same rules.
#pragma once

#include <memory>
#include <span>

#include "sente/internal/wire.h"
#include "sums/engines.h"
#include "sums/news.h"

namespace sente::internal {

// The costliest entries, and the learned move orders. False if no entry is worth it. The engines
// may be at work meanwhile.
bool write_snapshot(Engines& engines, WireWriter& writer);
// A snapshot with no entries. False if no order has been learned.
bool write_move_orders(Engines& engines, WireWriter& writer);
// `rulesets` must include those of the snapshot.
void read_snapshot(Engines& engines, std::span<const Ruleset> rulesets, WireReader& reader);

// The news is of the entries that are inserted while the writer lives.
std::unique_ptr<NewsWriter> write_table_news(std::shared_ptr<Engines> engines,
                                             std::span<const Ruleset> rulesets);
std::unique_ptr<NewsReader> read_table_news(std::shared_ptr<Engines> engines,
                                            std::span<const Ruleset> rulesets);

}  // namespace sente::internal
