#include "sente/internal/query/result_store.h"

#include <SQLiteCpp/VariadicBind.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <climits>

#include "query/store/schema.h"
#include "sente/internal/build_id.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

using SQLite::Database;
using SQLite::Statement;
using std::int64_t;

constexpr std::size_t kNimbersPerRow = 1 << 16;

constexpr const char* kSelectRecord =
    "SELECT outcome, value, moves, left_first, right_first, route, solver_version, method, nodes, "
    "seconds FROM results WHERE rules = ? AND position = ?";

struct RulesKey {
  std::string ruleset;
  std::string parameters;
  std::string version;
};

RulesKey key_of(const query::RulesetLookup& lookup, std::span<const Ruleset> all) {
  // A loopy value is written out in the position's text, as any value is.
  std::vector<Ruleset> rulesets(all.begin(), all.end());
  std::erase_if(rulesets, [](const Ruleset& ruleset) { return ruleset.name() == "value"; });
  if (rulesets.size() == 1) {
    const std::pair<std::string, std::string> name =
        absl::StrSplit(rulesets[0].name(), absl::MaxSplits(':', 1));
    return {name.first, name.second, lookup.version(rulesets[0].name())};
  }
  std::vector<std::string> versions;
  for (const Ruleset& ruleset : rulesets) {
    versions.push_back(ruleset.name() + "=" + lookup.version(ruleset.name()));
  }
  return {"sum", "", absl::StrJoin(versions, " ")};
}

std::string build_for(ResultStore::Readers readers) {
  return readers == ResultStore::Readers::kThisBuild ? build_id() : "any";
}

// Runs the statement up to its first row, and says whether there is one.
bool run_with(Statement& statement, const auto&... parameters) {
  statement.reset();
  SQLite::bind(statement, parameters...);
  return statement.executeStep();
}

Record select_record(Statement& select, int64_t rules, const std::string& position) {
  if (!run_with(select, rules, position)) return {};
  const auto text = [&](int column) { return select.getColumn(column).getString(); };
  return {.outcome = text(0),
          .value = text(1),
          .moves = text(2),
          .first = {text(3), text(4)},
          .route = text(5),
          .solver_version = text(6),
          .method = text(7),
          .nodes = static_cast<std::uint64_t>(select.getColumn(8).getInt64()),
          .seconds = select.getColumn(9).getDouble()};
}

}  // namespace

ResultStore::ResultStore(Context& context, std::span<const Ruleset> rulesets,
                         Convention convention) {
  const query::Settings& settings = context.settings();
  const RulesKey key = key_of(settings.rulesets, rulesets);
  const std::string play = convention == Convention::kMisere ? "misere" : "normal";
  stamp_ = {.solver_version = SENTE_SOLVER_VERSION "+" + build_id().substr(0, 8),
            .method = settings.solver.method == Method::kLazy ? "lazy" : "exhaustive"};
  file_ = open_store(settings.store.value(), [&context] { context.budget().check(); });

  const auto look_up = [&](Database& database) {
    Statement select(database,
                     "SELECT id FROM rules "
                     "WHERE ruleset = ? AND parameters = ? AND convention = ? AND version = ?");
    if (run_with(select, key.ruleset, key.parameters, play, key.version)) {
      rules_ = select.getColumn(0).getInt64();
    }
  };
  file_->read(look_up);
  if (rules_ != 0) return;
  file_->write([&](Database& database) {
    look_up(database);
    if (rules_ != 0) return;
    // An id is never used again while rows refer to it, even if its rules have been deleted.
    Statement insert(
        database,
        "INSERT INTO rules SELECT id, ?1, ?2, ?3, ?4, checksum(id, ?1, ?2, ?3, ?4) "
        "FROM (SELECT 1 + max(id) AS id FROM (SELECT 0 AS id "
        "UNION SELECT max(id) FROM rules UNION SELECT max(rules) FROM results "
        "UNION SELECT max(rules) FROM sequences UNION SELECT max(rules) FROM checkpoints))");
    run_with(insert, key.ruleset, key.parameters, play, key.version);
    look_up(database);
  });
}

ResultStore::~ResultStore() = default;

std::vector<Record> ResultStore::find(std::span<const std::string> positions) {
  std::vector<Record> records;
  if (positions.empty()) return records;
  file_->read([&](Database& database) {
    Statement select(database, kSelectRecord);
    for (const std::string& position : positions) {
      const Record& record = records.emplace_back(select_record(select, rules_, position));
      if (record.route.find(Record::kDisagrees) == std::string::npos) continue;
      warn("a check disagreed with the stored answer for " + quoted(std::string_view(position)) +
           ", so do not rely on it; delete its row to have it computed again");
    }
  });
  return records;
}

void ResultStore::add(std::span<const Result> results) {
  if (results.empty()) return;
  file_->write([&](Database& database) {
    Statement select(database, kSelectRecord);
    Statement replace(
        database,
        "REPLACE INTO results (rules, position, outcome, value, moves, left_first, right_first, "
        "route, solver_version, method, nodes, seconds, checksum) VALUES (?1, ?2, nullif(?3, ''), "
        "nullif(?4, ''), nullif(?5, ''), nullif(?6, ''), nullif(?7, ''), nullif(?8, ''), "
        "nullif(?9, ''), nullif(?10, ''), ?11, ?12, "
        "checksum(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10))");
    for (const auto& [position, found] : results) {
      Record all = select_record(select, rules_, position);
      select.reset();
      all.merge(found);
      if (found.has_findings()) all.merge(stamp_);
      run_with(replace, rules_, position, all.outcome, all.value, all.moves, all.first.left,
               all.first.right, all.route, all.solver_version, all.method,
               static_cast<int64_t>(all.nodes), all.seconds);
    }
  });
}

std::vector<std::string> ResultStore::checkpoints(const std::string& task) {
  std::vector<std::string> parts;
  read_checkpoints(task, Readers::kThisBuild,
                   [&](std::string_view part) { parts.emplace_back(part); });
  return parts;
}

void ResultStore::read_checkpoints(const std::string& task, Readers readers,
                                   const std::function<void(std::string_view)>& take) {
  file_->read([&](Database& database) {
    Statement select(database,
                     "SELECT data FROM checkpoints WHERE rules = ? AND task = ? AND build = ? "
                     "ORDER BY part");
    SQLite::bind(select, rules_, task, build_for(readers));
    while (select.executeStep()) take(select.getColumn(0).getString());
  });
}

void ResultStore::save_checkpoint(const std::string& task, std::optional<int> part,
                                  const std::string& data, Readers readers) {
  if (data.size() > INT_MAX) throw Error("a checkpoint may be at most 2 GiB");
  file_->write([&](Database& database) {
    if (!part) {
      Statement next(
          database,
          "SELECT coalesce(max(part) + 1, 0) FROM checkpoints WHERE rules = ? AND task = ?");
      run_with(next, rules_, task);
      part = next.getColumn(0).getInt();
    }
    Statement replace(
        database,
        "REPLACE INTO checkpoints VALUES (?1, ?2, ?3, ?4, ?5, checksum(?1, ?2, ?3, ?4, ?5))");
    replace.bindNoCopy(5, data.data(), static_cast<int>(data.size()));
    run_with(replace, rules_, task, *part, build_for(readers));
  });
}

void ResultStore::drop_checkpoints(const std::string& task) {
  bool has_any = false;
  const auto run = [&](Database& database, const std::string& verb) {
    Statement statement(database, verb + " FROM checkpoints WHERE rules = ? AND task = ?");
    has_any = run_with(statement, rules_, task);
  };
  file_->read([&](Database& database) { run(database, "SELECT 1"); });
  if (has_any) file_->write([&](Database& database) { run(database, "DELETE"); });
}

void ResultStore::read_nimbers(const std::function<void(std::uint64_t)>& take) {
  file_->read([&](Database& database) {
    Statement select(
        database, "SELECT first_heap, nimbers FROM sequences WHERE rules = ? ORDER BY first_heap");
    select.bind(1, rules_);
    // The rows of two processes may overlap, and one may have been deleted.
    for (int64_t next = 0; select.executeStep() && select.getColumn(0).getInt64() <= next;) {
      int64_t heap = select.getColumn(0).getInt64();
      const std::string list = select.getColumn(1).getString();
      for (const auto text : absl::StrSplit(list, absl::ByAnyChar("[,]"), absl::SkipEmpty())) {
        std::uint64_t nimber = 0;
        if (!absl::SimpleAtoi(text, &nimber)) file_->refuse_as_damaged("a bad nimber");
        if (heap++ < next) continue;
        take(nimber);
        ++next;
      }
    }
  });
}

void ResultStore::add_nimbers(std::uint64_t first, std::span<const std::uint32_t> nimbers) {
  if (nimbers.empty()) return;
  file_->write([&](Database& database) {
    // Before SQLite 3.35, ON CONFLICT needs its columns named.
    Statement insert(
        database,
        "INSERT INTO sequences (rules, first_heap, count, nimbers, solver_version, checksum) "
        "VALUES (?1, ?2, ?3, ?4, ?5, checksum(?1, ?2, ?3, ?4, ?5)) "
        "ON CONFLICT (rules, first_heap) DO UPDATE "
        "SET count = ?3, nimbers = ?4, solver_version = ?5, checksum = excluded.checksum "
        "WHERE ?3 > count");
    for (std::size_t done = 0; done < nimbers.size(); done += kNimbersPerRow) {
      const auto part = nimbers.subspan(done, std::min(kNimbersPerRow, nimbers.size() - done));
      run_with(insert, rules_, static_cast<int64_t>(first + done),
               static_cast<int64_t>(part.size()), "[" + absl::StrJoin(part, ",") + "]",
               stamp_.solver_version);
    }
  });
}

}  // namespace sente::internal
