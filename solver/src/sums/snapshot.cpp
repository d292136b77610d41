// Entries come in blocks. A block names its table, and ends with a worth of 0.
#include "sums/snapshot.h"

#include <vector>

#include "sente/internal/learning/learner.h"
#include "sums/table_entries.h"
#include "tables/value_coder.h"

namespace sente::internal {
namespace {

constexpr std::size_t kMostEntries = 1 << 17;

SavedEngines prepared(Engines& engines, std::span<const Ruleset> rulesets) {
  for (const Ruleset& ruleset : rulesets) engines.prepare(ruleset);
  return engines.to_save();
}

// `entries` passes those of the table to its argument.
void write_block(const std::string& ruleset, std::size_t index, SavedTable::Kind kind,
                 WireWriter& writer, ValueEncoder& values, const auto& entries) {
  bool has_begun = false;
  entries([&](std::span<const std::uint64_t> entry, unsigned worth) {
    if (!std::exchange(has_begun, true)) writer.text(ruleset).number(index);
    writer.number(worth);
    for (const std::uint64_t word :
         entry.first(entry.size() - (kind == SavedTable::Kind::kValue ? 1 : 0))) {
      writer.number(word);
    }
    if (has_value(kind)) values.write(value_in(kind, entry));
  });
  if (has_begun) writer.number(0);
}

void read_blocks(const SavedEngines& engines, WireReader& reader, ValueDecoder& values) {
  while (!reader.at_end()) {
    const std::vector<SavedTable>& tables = engines.at(reader.text()).tables;
    const SavedTable& table = tables.at(reader.number());
    std::vector<std::uint64_t> entry(table.memory->entry_words());
    const std::size_t written = entry.size() - (table.kind == SavedTable::Kind::kValue ? 1 : 0);
    for (std::uint64_t worth = 0; (worth = reader.number()) != 0;) {
      for (std::size_t i = 0; i < written; ++i) entry[i] = reader.number();
      if (has_value(table.kind)) set_value(table.kind, entry, values.read());
      add_entry(table, entry, static_cast<unsigned>(worth));
    }
  }
}

bool write_orders(const SavedEngines& engines, WireWriter& writer) {
  writer.number(engines.size());
  bool has_any = false;
  for (const auto& [ruleset, engine] : engines) {
    const std::string weights = engine.lore != nullptr ? engine.lore->save() : "";
    has_any = has_any || !weights.empty();
    writer.text(ruleset).text(weights);
  }
  return has_any;
}

class TableNewsWriter final : public NewsWriter {
 public:
  TableNewsWriter(std::shared_ptr<Engines> engines, std::span<const Ruleset> rulesets)
      : engines_(std::move(engines)),
        saved_(prepared(*engines_, rulesets)),
        values_(engines_->games(), writer_) {
    // The engines may have served other rulesets, which a reader would not know.
    std::erase_if(saved_, [&](const auto& engine) {
      return std::ranges::count(rulesets, engine.first, &Ruleset::name) == 0;
    });
  }
  TableNewsWriter(const TableNewsWriter&) = delete;
  TableNewsWriter& operator=(const TableNewsWriter&) = delete;
  ~TableNewsWriter() override { keep_journals(kNever, kNever); }

  std::string write() override {
    for (const auto& [ruleset, engine] : saved_) {
      for (std::size_t i = 0; i < engine.tables.size(); ++i) {
        const SavedTable& table = engine.tables[i];
        write_block(ruleset, i, table.kind, writer_, values_,
                    [&](const TableMemory::Visit& visit) { table.memory->read_journal(visit); });
      }
    }
    return writer_.take();
  }

  void set_least_worth(unsigned of_values, unsigned of_proofs) override {
    keep_journals(of_values, of_proofs);
  }

  std::size_t bytes() const override { return values_.bytes(); }

 private:
  static constexpr unsigned kNever = TableMemory::kMostWorth + 1;

  void keep_journals(unsigned of_values, unsigned of_proofs) {
    for (const auto& [ruleset, engine] : saved_) {
      for (const SavedTable& table : engine.tables) {
        const bool is_exact =
            table.kind == SavedTable::Kind::kValue || table.kind == SavedTable::Kind::kNimber;
        table.memory->keep_journal(is_exact ? of_values : of_proofs);
      }
    }
  }

  std::shared_ptr<Engines> engines_;
  SavedEngines saved_;
  WireWriter writer_;
  ValueEncoder values_;
};

class TableNewsReader final : public NewsReader {
 public:
  TableNewsReader(std::shared_ptr<Engines> engines, std::span<const Ruleset> rulesets)
      : engines_(std::move(engines)),
        saved_(prepared(*engines_, rulesets)),
        values_(engines_->games(), reader_) {}

  void read(std::string_view news) override {
    reader_ = WireReader(news);
    read_blocks(saved_, reader_, values_);
  }

 private:
  std::shared_ptr<Engines> engines_;
  SavedEngines saved_;
  WireReader reader_{""};
  ValueDecoder values_;
};

}  // namespace

bool write_move_orders(Engines& engines, WireWriter& writer) {
  return write_orders(engines.to_save(), writer);
}

bool write_snapshot(Engines& engines, WireWriter& writer) {
  const SavedEngines saved = engines.to_save();
  write_orders(saved, writer);
  const std::vector<Harvest> all = harvest(saved, kMostEntries);
  ValueEncoder values(engines.games(), writer);
  for (const Harvest& each : all) {
    write_block(each.ruleset, each.index, each.table.kind, writer, values,
                [&](const TableMemory::Visit& visit) { each.for_each(visit); });
  }
  return !all.empty();
}

void read_snapshot(Engines& engines, std::span<const Ruleset> rulesets, WireReader& reader) {
  const SavedEngines saved = prepared(engines, rulesets);
  for (std::uint64_t count = reader.number(); count > 0; --count) {
    const auto engine = saved.find(reader.text());
    std::string weights = reader.text();
    if (engine != saved.end() && !weights.empty()) engine->second.lore->load(std::move(weights));
  }
  ValueDecoder values(engines.games(), reader);
  read_blocks(saved, reader, values);
}

std::unique_ptr<NewsWriter> write_table_news(std::shared_ptr<Engines> engines,
                                             std::span<const Ruleset> rulesets) {
  return std::make_unique<TableNewsWriter>(std::move(engines), rulesets);
}

std::unique_ptr<NewsReader> read_table_news(std::shared_ptr<Engines> engines,
                                            std::span<const Ruleset> rulesets) {
  return std::make_unique<TableNewsReader>(std::move(engines), rulesets);
}

}  // namespace sente::internal
