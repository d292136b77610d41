#include "store/result_store.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "work/build_id.h"

namespace sente::app {
namespace {

using Row = Sqlite::Row;
using std::int64_t;

constexpr int64_t kApplicationId = 0x53656e74;  // "Sent"
constexpr int64_t kSchemaVersion = 1;
constexpr std::size_t kNimbersPerRow = 1 << 16;

// The rollback journal is kept, as a write-ahead log does not work on network file systems.
constexpr const char* kSchema = R"sql(
CREATE TABLE rules (
  id INTEGER PRIMARY KEY,
  ruleset TEXT NOT NULL,
  parameters TEXT NOT NULL,
  convention TEXT NOT NULL,
  version TEXT NOT NULL,
  checksum INTEGER NOT NULL
);
CREATE TABLE results (
  rules INTEGER NOT NULL REFERENCES rules,
  position TEXT NOT NULL,
  outcome TEXT,
  value TEXT,
  moves TEXT,
  left_first TEXT,
  right_first TEXT,
  nodes INTEGER NOT NULL,
  seconds REAL NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (rules, position)
) WITHOUT ROWID;
CREATE TABLE sequences (
  rules INTEGER NOT NULL REFERENCES rules,
  first_heap INTEGER NOT NULL,
  count INTEGER NOT NULL,
  nimbers TEXT NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (rules, first_heap)
) WITHOUT ROWID;
CREATE TABLE checkpoints (
  rules INTEGER NOT NULL REFERENCES rules,
  task TEXT NOT NULL,
  part INTEGER NOT NULL,
  build TEXT NOT NULL,
  data BLOB NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (rules, task, part)
);
CREATE VIEW answers AS
  SELECT ruleset, parameters, convention, version, position, outcome, value, moves, nodes, seconds
  FROM results JOIN rules ON results.rules = rules.id;
CREATE VIEW nimbers AS
  SELECT ruleset, parameters, version, first_heap + heap.key AS heap, heap.value AS nimber
  FROM sequences JOIN rules ON sequences.rules = rules.id, json_each(sequences.nimbers) AS heap;
)sql";

// SQLite checks the structure of a file, but would not notice a changed digit.
struct Checked {
  const char* table;
  const char* columns;
};
constexpr std::array<Checked, 4> kChecked{{
    {"rules", "id, ruleset, parameters, convention, version"},
    {"results", "rules, position, outcome, value, moves, left_first, right_first"},
    {"sequences", "rules, first_heap, count, nimbers"},
    {"checkpoints", "rules, task, part, build, data"},
}};

// Reads the header before SQLite opens the file, which could write to it.
const std::string& admitted(const std::string& path) {
  if (path.empty()) throw InputError("--store needs the name of a file");
  std::error_code absent;
  const auto status = std::filesystem::status(path, absent);
  if (!exists(status)) return path;
  if (!is_regular_file(status)) throw Error("cannot use " + path + " as a store: it is not a file");
  std::ifstream file(path, std::ios::binary);
  std::array<char, 100> header{};
  if (file.read(header.data(), header.size()).gcount() == 0) return path;
  const auto field = [&](std::size_t offset) {
    int64_t value = 0;
    for (std::size_t i = 0; i < 4; ++i) value = value << 8 | (header[offset + i] & 0xff);
    return value;
  };
  if (std::string_view(header.data(), 15) != "SQLite format 3" || field(68) != kApplicationId) {
    throw Error(path + " is not a sente store, so it is left as it is; name another file");
  }
  if (field(60) > kSchemaVersion) {
    throw Error("the store " + path + " is from a newer sente: its schema is version " +
                std::to_string(field(60)) + ", and this one reads version " +
                std::to_string(kSchemaVersion));
  }
  return path;
}

struct RulesKey {
  std::string ruleset = "sum";
  std::string parameters;
  std::string version;
};

RulesKey key_of(const Catalogue& catalogue, std::span<const Ruleset> rulesets) {
  if (rulesets.size() == 1) {
    const std::pair<std::string, std::string> name =
        absl::StrSplit(rulesets[0].name(), absl::MaxSplits(':', 1));
    return {name.first, name.second, catalogue.info(rulesets[0].name()).version};
  }
  std::vector<std::string> versions;
  for (const Ruleset& ruleset : rulesets) {
    versions.push_back(ruleset.name() + "=" + catalogue.info(ruleset.name()).version);
  }
  return {"sum", "", absl::StrJoin(versions, " ")};
}

}  // namespace

Flag store_flag() { return {"--store", "FILE", "Keep results in this SQLite file, and resume"}; }

ResultStore::ResultStore(Session& session, const std::string& path,
                         std::span<const Ruleset> rulesets, bool misere)
    : file_(admitted(path), [&session] { session.store().budget().check(); }) {
  create_or_check();
  const RulesKey key = key_of(session.catalogue(), rulesets);
  const std::initializer_list<Sqlite::Parameter> parameters{
      key.ruleset, key.parameters, std::string_view(misere ? "misere" : "normal"), key.version};
  const auto look_up = [&] {
    rules_ = file_.integer(
        "SELECT id FROM rules WHERE ruleset = ?1 AND parameters = ifnull(?2, '') AND "
        "convention = ?3 AND version = ifnull(?4, '')",
        parameters);
    return rules_ != 0;
  };
  if (look_up()) return;
  file_.write([&] {
    if (look_up()) return;
    // An id is never used again while rows refer to it, even if its rules have been deleted.
    file_.query(
        "INSERT INTO rules SELECT id, ?1, ifnull(?2, ''), ?3, ifnull(?4, ''), "
        "checksum(id, ?1, ?2, ?3, ?4) FROM (SELECT 1 + max(id) AS id FROM (SELECT 0 AS id "
        "UNION SELECT max(id) FROM rules UNION SELECT max(rules) FROM results "
        "UNION SELECT max(rules) FROM sequences UNION SELECT max(rules) FROM checkpoints))",
        parameters);
    look_up();
  });
}

void ResultStore::create_or_check() {
  const auto is_new = [&] { return file_.integer("PRAGMA application_id") == 0; };
  if (is_new()) {
    file_.write([&] {
      if (!is_new()) return;
      file_.script(("PRAGMA application_id = " + std::to_string(kApplicationId) +
                    "; PRAGMA user_version = " + std::to_string(kSchemaVersion) + ";" + kSchema)
                       .c_str());
    });
  }
  const int64_t version = file_.integer("PRAGMA user_version");
  if (version != kSchemaVersion) {
    file_.refuse_as_damaged("its schema is version " + std::to_string(version));
  }
  file_.query("PRAGMA quick_check(1)", {}, [&](const Row& row) {
    const std::string verdict = row.text(0);
    if (verdict != "ok") file_.refuse_as_damaged(verdict.substr(verdict.rfind('\n') + 1));
  });
  for (const auto& [table, columns] : kChecked) {
    if (file_.integer(absl::StrCat("SELECT 1 FROM ", table, " WHERE checksum IS NOT checksum(",
                                   columns, ") LIMIT 1")) != 0) {
      file_.refuse_as_damaged(absl::StrCat("a row of '", table, "' does not match its checksum"));
    }
  }
}

Record ResultStore::find_one(const std::string& position) {
  Record record;
  file_.query(
      "SELECT outcome, value, moves, left_first, right_first, nodes, seconds FROM results "
      "WHERE rules = ?1 AND position = ifnull(?2, '')",
      {rules_, position}, [&](const Row& row) {
        record = {row.text(0),
                  row.text(1),
                  row.text(2),
                  {row.text(3), row.text(4)},
                  static_cast<std::uint64_t>(row.integer(5)),
                  row.real(6)};
      });
  return record;
}

std::vector<Record> ResultStore::find(std::span<const std::string> positions) {
  std::vector<Record> records;
  if (positions.empty()) return records;
  file_.read([&] {
    for (const std::string& position : positions) records.push_back(find_one(position));
  });
  return records;
}

void ResultStore::add(std::span<const Result> results) {
  if (results.empty()) return;
  file_.write([&] {
    for (const auto& [position, found] : results) {
      Record all = find_one(position);
      all.merge(found);
      file_.query(
          "REPLACE INTO results VALUES (?1, ifnull(?2, ''), ?3, ?4, ?5, ?6, ?7, ?8, ?9, "
          "checksum(?1, ?2, ?3, ?4, ?5, ?6, ?7))",
          {rules_, position, all.outcome, all.value, all.moves, all.first.left, all.first.right,
           static_cast<int64_t>(all.nodes), all.seconds});
    }
  });
}

std::vector<std::string> ResultStore::checkpoints(const std::string& task) {
  std::vector<std::string> parts;
  file_.query("SELECT data FROM checkpoints WHERE rules = ? AND task = ? AND build = ?",
              {rules_, task, build_id()}, [&](const Row& row) { parts.push_back(row.text(0)); });
  return parts;
}

void ResultStore::save_checkpoint(const std::string& task, int part, const std::string& data) {
  file_.write([&] {
    file_.query(
        "REPLACE INTO checkpoints VALUES (?1, ?2, ?3, ?4, ?5, checksum(?1, ?2, ?3, ?4, ?5))",
        {rules_, task, int64_t{part}, build_id(), Sqlite::Blob{data}});
  });
}

void ResultStore::drop_checkpoints(const std::string& task) {
  const std::string which = " FROM checkpoints WHERE rules = ? AND task = ?";
  if (file_.integer("SELECT count(*)" + which, {rules_, task}) == 0) return;
  file_.write([&] { file_.query("DELETE" + which, {rules_, task}); });
}

void ResultStore::read_nimbers(const std::function<void(std::uint64_t)>& take) {
  int64_t next = 0;
  file_.query(
      "SELECT first_heap, nimbers FROM sequences WHERE rules = ? ORDER BY first_heap", {rules_},
      [&](const Row& row) {
        // The rows of two processes may overlap, and one may have been deleted.
        int64_t heap = row.integer(0);
        const std::string list = row.text(1);
        if (heap > next) return;
        for (const auto text : absl::StrSplit(list, absl::ByAnyChar("[,]"), absl::SkipEmpty())) {
          std::uint64_t nimber = 0;
          if (!absl::SimpleAtoi(text, &nimber)) file_.refuse_as_damaged("a bad nimber");
          if (heap++ < next) continue;
          take(nimber);
          ++next;
        }
      });
}

void ResultStore::add_nimbers(std::uint64_t first, std::span<const std::uint32_t> nimbers) {
  if (nimbers.empty()) return;
  file_.write([&] {
    for (std::size_t done = 0; done < nimbers.size(); done += kNimbersPerRow) {
      const auto part = nimbers.subspan(done, std::min(kNimbersPerRow, nimbers.size() - done));
      file_.query(
          "INSERT INTO sequences VALUES (?1, ?2, ?3, ?4, checksum(?1, ?2, ?3, ?4)) "
          "ON CONFLICT DO UPDATE SET count = ?3, nimbers = ?4, checksum = excluded.checksum "
          "WHERE ?3 > count",
          {rules_, static_cast<int64_t>(first + done), static_cast<int64_t>(part.size()),
           "[" + absl::StrJoin(part, ",") + "]"});
    }
  });
}

}  // namespace sente::app
