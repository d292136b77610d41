// The entries of the engines' tables, whatever their ruleset.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/shared_table.h"
#include "sente/internal/tables/saved_table.h"
#include "sente/internal/value.h"

namespace sente::internal {

using SavedEngines = std::map<std::string, SavedEngine>;

// An entry means the same in any process of one build, but for at most one value of the store.
bool has_value(SavedTable::Kind kind);
Value value_in(SavedTable::Kind kind, std::span<const std::uint64_t> entry);
void set_value(SavedTable::Kind kind, std::span<std::uint64_t> entry, Value value);

// Adds the entry to what the table knows of its key.
void add_entry(const SavedTable& table, std::span<const std::uint64_t> entry, unsigned worth);

// Copies of some of one table's entries.
struct Harvest {
  std::string ruleset;
  std::size_t index;
  SavedTable table;
  std::array<std::vector<std::uint64_t>, TableMemory::kMostWorth + 1> words{};  // By their worth.

  std::size_t count() const;
  void for_each(const TableMemory::Visit& visit) const;
};

// Up to `most` of the costliest entries. Most of a search lies under a few of its positions, so
// these few are enough to resume it. The engines may be at work meanwhile.
std::vector<Harvest> harvest(const SavedEngines& engines, std::size_t most);

}  // namespace sente::internal
