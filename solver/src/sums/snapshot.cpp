#include "sums/snapshot.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "sente/internal/learning/learner.h"
#include "sente/internal/shared_table.h"
#include "sente/internal/tables/value_coder.h"

namespace sente::internal {
namespace {

constexpr std::size_t kMostEntries = 1 << 17;
constexpr unsigned kLeastWorth = 8;  // 64 nodes.

using Entry = SavedTable::Entry;

// Copies of one table's entries, by their worth.
struct Harvest {
  std::string ruleset;
  std::size_t index;
  SavedTable table;
  std::array<std::vector<std::uint64_t>, TableMemory::kMostWorth + 1> words{};

  std::size_t count() const {
    std::size_t total = 0;
    for (const auto& some : words) total += some.size() / table.memory->entry_words();
    return total;
  }
};

// One pass over the tables, which grows choosier whenever it has too much.
std::vector<Harvest> harvest(const std::map<std::string, SavedEngine>& engines) {
  std::vector<Harvest> all;
  for (const auto& [ruleset, engine] : engines) {
    const std::vector<SavedTable>& tables = engine.tables;
    for (std::size_t i = 0; i < tables.size(); ++i) all.push_back({ruleset, i, tables[i]});
  }
  unsigned least = kLeastWorth;
  std::size_t count = 0;
  for (Harvest& current : all) {
    current.table.memory->for_each(
        least, [&](std::span<const std::uint64_t> entry, unsigned worth) {
          current.words[worth].insert(current.words[worth].end(), entry.begin(), entry.end());
          if (++count <= kMostEntries) return;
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

}  // namespace

bool write_move_orders(Engines& engines, WireWriter& writer) {
  const std::map<std::string, SavedEngine> saved = engines.to_save();
  writer.number(saved.size());
  bool has_any = false;
  for (const auto& [ruleset, engine] : saved) {
    const std::string weights = engine.lore != nullptr ? engine.lore->save() : "";
    has_any = has_any || !weights.empty();
    writer.text(ruleset).text(weights);
  }
  return has_any;
}

bool write_snapshot(Engines& engines, WireWriter& writer) {
  write_move_orders(engines, writer);
  std::vector<Harvest> all = harvest(engines.to_save());
  ValueEncoder values(engines.games(), writer);
  for (Harvest& each : all) {
    const SavedTable& table = each.table;
    const std::size_t width = table.memory->entry_words();
    writer.text(each.ruleset).number(each.index).number(each.count());
    for (std::size_t worth = 0; worth < each.words.size(); ++worth) {
      for (std::size_t at = 0; at < each.words[worth].size(); at += width) {
        const Entry entry(&each.words[worth][at], width);
        writer.number(worth).text({reinterpret_cast<char*>(entry.data()), entry.size_bytes()});
        values.write(table.value_in(entry));
      }
    }
  }
  return !all.empty();
}

void read_snapshot(Engines& engines, std::span<const Ruleset> rulesets, WireReader& reader) {
  for (const Ruleset& ruleset : rulesets) engines.prepare(ruleset);
  const std::map<std::string, SavedEngine> saved = engines.to_save();
  for (std::uint64_t count = reader.number(); count > 0; --count) {
    const auto engine = saved.find(reader.text());
    std::string weights = reader.text();
    if (engine != saved.end() && !weights.empty()) engine->second.lore->load(std::move(weights));
  }
  ValueDecoder values(engines.games(), reader);
  while (!reader.at_end()) {
    const auto& of_ruleset = saved.at(reader.text()).tables;
    const SavedTable& table = of_ruleset.at(reader.number());
    std::vector<std::uint64_t> entry(table.memory->entry_words());
    std::uint64_t count = reader.number();
    table.memory->make_room(count);
    for (; count > 0; --count) {
      const auto worth = static_cast<unsigned>(reader.number());
      const std::string_view bytes = reader.view();
      if (bytes.size() != Entry(entry).size_bytes()) throw Error("a checkpoint has a bad entry");
      std::memcpy(entry.data(), bytes.data(), bytes.size());
      table.set_value(entry, values.read());
      table.memory->put(entry, worth);
    }
  }
}

}  // namespace sente::internal
