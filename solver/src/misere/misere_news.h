// What the misère engine has found, with each component as text, so that any later build can use
// it. Stores hold these bytes, and misere_news.cpp gives their form, which must not change.
#pragma once

#include <memory>
#include <span>

#include "misere/misere_tables.h"
#include "sente/ruleset.h"
#include "sums/news.h"

namespace sente::internal {

// Both keep the tables alive. With `of_forms`, the news has the canonical forms too, which are
// all that a genus is made of.
std::unique_ptr<NewsWriter> write_misere_news(std::shared_ptr<MisereTables> tables,
                                              std::span<const Ruleset> rulesets, bool of_forms);
std::unique_ptr<NewsReader> read_misere_news(Budget& budget, std::shared_ptr<MisereTables> tables,
                                             std::span<const Ruleset> rulesets);

}  // namespace sente::internal
