#include "query/store/schema.h"

#include <absl/strings/str_cat.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "sente/error.h"

namespace sente::internal {
namespace {

constexpr std::int64_t kApplicationId = 0x53656e74;  // "Sent"
constexpr int kSchemaVersion = 2;

// A new store is made as the first schema and then migrated, so all stores are alike. They keep the
// rollback journal, as a write-ahead log does not work on network file systems.
constexpr const char* kFirstSchema = R"sql(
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
)sql";

// Only sente 0.1.0 wrote the first schema.
constexpr const char* kFromFirstToSecond = R"sql(
ALTER TABLE results ADD COLUMN route TEXT;
ALTER TABLE results ADD COLUMN solver_version TEXT;
ALTER TABLE results ADD COLUMN method TEXT;
UPDATE results SET solver_version = '0.1.0', checksum =
  checksum(rules, position, outcome, value, moves, left_first, right_first, NULL, '0.1.0', NULL);
ALTER TABLE sequences ADD COLUMN solver_version TEXT;
UPDATE sequences SET solver_version = '0.1.0', checksum =
  checksum(rules, first_heap, count, nimbers, '0.1.0');
DROP VIEW IF EXISTS answers;
CREATE VIEW answers AS
  SELECT ruleset, parameters, convention, version, position, outcome, value, moves, nodes, seconds,
         route, solver_version, method
  FROM results JOIN rules ON results.rules = rules.id;
DROP VIEW IF EXISTS nimbers;
CREATE VIEW nimbers AS
  SELECT ruleset, parameters, version, first_heap + heap.key AS heap, heap.value AS nimber,
         solver_version
  FROM sequences JOIN rules ON sequences.rules = rules.id, json_each(sequences.nimbers) AS heap;
PRAGMA user_version = 2;
)sql";

// A file that cannot be written cannot be migrated. This view, which only our connection sees,
// stands in for its table.
constexpr const char* kFirstSeenAsSecond = R"sql(
CREATE TEMP VIEW results AS
  SELECT *, NULL AS route, '0.1.0' AS solver_version, NULL AS method FROM main.results;
)sql";

// SQLite checks the structure of a file, but would not notice a changed digit.
struct CheckedTable {
  const char* name;
  const char* columns;
  const char* columns_since_second;
  const char* key;  // An expression for the text of a WHERE clause that finds the row.
};
constexpr std::array<CheckedTable, 4> kCheckedTables{{
    {"rules", "id, ruleset, parameters, convention, version", "", "'id = ' || id"},
    {"results", "rules, position, outcome, value, moves, left_first, right_first",
     ", route, solver_version, method",
     "'rules = ' || quote(rules) || ' AND position = ' || quote(position)"},
    {"sequences", "rules, first_heap, count, nimbers", ", solver_version",
     "'rules = ' || quote(rules) || ' AND first_heap = ' || quote(first_heap)"},
    {"checkpoints", "rules, task, part, build, data", "",
     "'rules = ' || quote(rules) || ' AND task = ' || quote(task) || ' AND part = ' || part"},
}};

// It reads the header before SQLite opens the file, which could write to it.
void refuse_foreign_or_newer(const std::string& path) {
  if (path.empty()) throw InputError("the store needs the name of a file");
  std::error_code absent;
  const auto status = std::filesystem::status(path, absent);
  if (!exists(status)) return;
  if (!is_regular_file(status)) throw Error("cannot use " + path + " as a store: it is not a file");
  std::ifstream file(path, std::ios::binary);
  std::array<char, 100> header{};
  if (file.read(header.data(), header.size()).gcount() == 0) return;
  const auto field = [&](std::size_t offset) {
    std::int64_t value = 0;
    for (std::size_t i = 0; i < 4; ++i) value = value << 8 | (header[offset + i] & 0xff);
    return value;
  };
  if (std::string_view(header.data(), 15) != "SQLite format 3" || field(68) != kApplicationId) {
    throw Error(path + " is not a sente store, so it is left as it is; name another file");
  }
  if (field(60) > kSchemaVersion) {
    throw Error("the store " + path + " is from a newer sente: its schema is version " +
                std::to_string(field(60)) + ", and this one reads up to version " +
                std::to_string(kSchemaVersion));
  }
}

// Gives the file's schema version, which is 0 for an empty file.
int check_whole(const StoreFile& file, SQLite::Database& database) {
  if (database.execAndGet("PRAGMA application_id").getInt() == 0) return 0;
  const int version = database.execAndGet("PRAGMA user_version").getInt();
  if (version < 1 || version > kSchemaVersion) {
    file.refuse_as_damaged("its schema is version " + std::to_string(version));
  }
  const std::string verdict = database.execAndGet("PRAGMA quick_check(1)").getString();
  if (verdict != "ok") file.refuse_as_damaged(verdict.substr(verdict.rfind('\n') + 1));
  for (const CheckedTable& table : kCheckedTables) {
    SQLite::Statement edited(
        database, absl::StrCat("SELECT substr(", table.key, ", 1, 300) FROM ", table.name,
                               " WHERE checksum IS NOT checksum(", table.columns,
                               version >= 2 ? table.columns_since_second : "", ") LIMIT 1"));
    if (!edited.executeStep()) continue;
    file.refuse_as_damaged(
        absl::StrCat("the row of '", table.name, "' where ", edited.getColumn(0).getString(),
                     " does not match its checksum"),
        "delete that row, or ");
  }
  return version;
}

}  // namespace

std::unique_ptr<StoreFile> open_store(const std::string& path, std::function<void()> check) {
  refuse_foreign_or_newer(path);
  auto file = std::make_unique<StoreFile>(path, std::move(check));
  int version = 0;
  file->read([&](SQLite::Database& database) { version = check_whole(*file, database); });
  if (version == kSchemaVersion) return file;
  if (version == 1 && file->is_read_only()) {
    file->read([](SQLite::Database& database) { database.exec(kFirstSeenAsSecond); });
    return file;
  }
  file->write([&](SQLite::Database& database) {
    // Another process may have been here since. The rows are checked under the same lock as they
    // get their new checksums, so a damaged one never gets a good checksum.
    version = check_whole(*file, database);
    if (version < 1) {
      database.exec(absl::StrCat("PRAGMA application_id = ", kApplicationId, ";", kFirstSchema));
    }
    if (version < 2) database.exec(kFromFirstToSecond);
  });
  return file;
}

}  // namespace sente::internal
