#include "sums/snapshot.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "sente/internal/shared_table.h"
#include "sente/internal/tables/value_coder.h"

namespace sente::internal {
namespace {

constexpr std::size_t kMostEntries = 1 << 17;
constexpr unsigned kLeastWorth = 8;  // 64 nodes.
constexpr std::uint64_t kNodeMask = 0x7fffffff;
constexpr std::uint64_t kOffsetMask = 0xffffffff;

using Entry = std::span<std::uint64_t>;

std::uint64_t get(Entry entry, SavedTable::Field field, std::uint64_t mask) {
  return field.word == 0 ? 0 : entry[entry.size() - field.word] >> field.shift & mask;
}

void set(Entry entry, SavedTable::Field field, std::uint64_t mask, std::uint64_t bits) {
  if (field.word == 0) return;
  std::uint64_t& word = entry[entry.size() - field.word];
  word = (word & ~(mask << field.shift)) | (bits & mask) << field.shift;
}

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
std::vector<Harvest> harvest(Engines& engines) {
  std::vector<Harvest> all;
  for (const auto& [ruleset, tables] : engines.saved_tables()) {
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

bool write_snapshot(Engines& engines, WireWriter& writer) {
  std::vector<Harvest> all = harvest(engines);
  ValueEncoder values(engines.games(), writer);
  for (Harvest& each : all) {
    const SavedTable& table = each.table;
    const std::size_t width = table.memory->entry_words();
    writer.text(each.ruleset).number(each.index).number(each.count());
    for (std::size_t worth = 0; worth < each.words.size(); ++worth) {
      for (std::size_t at = 0; at < each.words[worth].size(); at += width) {
        const Entry entry(&each.words[worth][at], width);
        writer.number(worth).text({reinterpret_cast<char*>(entry.data()), entry.size_bytes()});
        values.write({static_cast<std::uint32_t>(get(entry, table.node, kNodeMask)),
                      static_cast<Offset>(get(entry, table.offset, kOffsetMask))});
      }
    }
  }
  return !all.empty();
}

void read_snapshot(Engines& engines, std::span<const Ruleset> rulesets, WireReader& reader) {
  for (const Ruleset& ruleset : rulesets) engines.prepare(ruleset);
  const auto tables = engines.saved_tables();
  ValueDecoder values(engines.games(), reader);
  while (!reader.at_end()) {
    const auto& of_ruleset = tables.at(reader.text());
    const SavedTable& table = of_ruleset.at(reader.number());
    std::vector<std::uint64_t> entry(table.memory->entry_words());
    std::uint64_t count = reader.number();
    table.memory->make_room(count);
    for (; count > 0; --count) {
      const auto worth = static_cast<unsigned>(reader.number());
      const std::string_view bytes = reader.view();
      if (bytes.size() != Entry(entry).size_bytes()) throw Error("a checkpoint has a bad entry");
      std::memcpy(entry.data(), bytes.data(), bytes.size());
      const Value value = values.read();
      set(entry, table.node, kNodeMask, value.node);
      set(entry, table.offset, kOffsetMask, static_cast<std::uint32_t>(value.offset));
      table.memory->put(entry, worth);
    }
  }
}

}  // namespace sente::internal
