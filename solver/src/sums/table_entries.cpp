#include "sums/table_entries.h"

#include "sente/internal/partizan/proof_entry.h"

namespace sente::internal {
namespace {

using enum SavedTable::Kind;

constexpr unsigned kLeastHarvested = 8;  // 64 nodes.

std::uint64_t merge_ranges(std::uint64_t known, std::uint64_t added) {
  ProofRange range = ProofRange::of(known);
  range.add(ProofRange::of(added).loses_to, false);
  range.add(ProofRange::of(added).wins_from, true);
  return range.data();
}

std::uint64_t merge_nimber_facts(std::uint64_t known, std::uint64_t added) { return known | added; }

}  // namespace

bool has_value(SavedTable::Kind kind) { return kind != kNimber && kind != kNimberFacts; }

Value value_in(SavedTable::Kind kind, std::span<const std::uint64_t> entry) {
  if (kind == kValue) return Value::from_word(entry.back());
  return {ProofTail::of(entry.back()).node,
          kind == kProofPoint ? Value::from_word(entry.end()[-2]).offset : 0};
}

void set_value(SavedTable::Kind kind, std::span<std::uint64_t> entry, Value value) {
  ProofTail tail = ProofTail::of(entry.back());
  tail.node = value.node;
  entry.back() = kind == kValue ? value.word() : tail.word();
  if (kind == kProofPoint) entry.end()[-2] = Value{0, value.offset}.word();
}

void add_entry(const SavedTable& table, std::span<const std::uint64_t> entry, unsigned worth) {
  table.memory->put(entry, worth,
                    table.kind == kProofRange    ? merge_ranges
                    : table.kind == kNimberFacts ? merge_nimber_facts
                                                 : nullptr);
}

std::size_t Harvest::count() const {
  std::size_t total = 0;
  for (const auto& some : words) total += some.size() / table.memory->entry_words();
  return total;
}

void Harvest::for_each(const TableMemory::Visit& visit) const {
  const std::size_t width = table.memory->entry_words();
  for (unsigned worth = 0; worth < words.size(); ++worth) {
    for (std::size_t at = 0; at < words[worth].size(); at += width) {
      visit({&words[worth][at], width}, worth);
    }
  }
}

// One pass over the tables, which grows choosier whenever it has too much.
std::vector<Harvest> harvest(const SavedEngines& engines, std::size_t most) {
  std::vector<Harvest> all;
  for (const auto& [ruleset, engine] : engines) {
    const std::vector<SavedTable>& tables = engine.tables;
    for (std::size_t i = 0; i < tables.size(); ++i) all.push_back({ruleset, i, tables[i]});
  }
  unsigned least = kLeastHarvested;
  std::size_t count = 0;
  for (Harvest& current : all) {
    current.table.memory->for_each(
        least, [&](std::span<const std::uint64_t> entry, unsigned worth) {
          current.words[worth].insert(current.words[worth].end(), entry.begin(), entry.end());
          if (++count <= most) return;
          count = 0;
          for (Harvest& each : all) {
            each.words[least] = std::vector<std::uint64_t>();
            count += each.count();
          }
          ++least;
        });
  }
  std::erase_if(all, [](const Harvest& each) { return each.count() == 0; });
  return all;
}

}  // namespace sente::internal
