#include "store/sqlite.h"

#include <sqlite3.h>

#include <cstdio>
#include <system_error>
#include <utility>

#include "sente/error.h"

namespace sente::app {
namespace {

constexpr int kBusyPauseMs = 2;

// FNV-1a over the text of each argument, with a zero byte after each.
void checksum(sqlite3_context* context, int count, sqlite3_value** arguments) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (int i = 0; i < count; ++i) {
    const auto* bytes = static_cast<const unsigned char*>(sqlite3_value_blob(arguments[i]));
    const int size = sqlite3_value_bytes(arguments[i]);
    for (int k = 0; k <= size; ++k) hash = (hash ^ (k < size ? bytes[k] : 0)) * 0x100000001b3;
  }
  sqlite3_result_int64(context, static_cast<sqlite3_int64>(hash));
}

struct Bind {
  sqlite3_stmt* statement;
  int index;

  int operator()(std::int64_t x) const { return sqlite3_bind_int64(statement, index, x); }
  int operator()(double x) const { return sqlite3_bind_double(statement, index, x); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, text.empty() ? nullptr : text.data(), text.size(),
                               SQLITE_STATIC, SQLITE_UTF8);
  }
  int operator()(Sqlite::Blob blob) const {
    return sqlite3_bind_blob64(statement, index, blob.bytes.data(), blob.bytes.size(),
                               SQLITE_STATIC);
  }
};

}  // namespace

std::int64_t Sqlite::Row::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

double Sqlite::Row::real(int column) const { return sqlite3_column_double(statement_, column); }

std::string Sqlite::Row::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return bytes != nullptr ? std::string(bytes, sqlite3_column_bytes(statement_, column)) : "";
}

Sqlite::Sqlite(std::string path, std::function<void()> check)
    : path_(std::move(path)), check_(std::move(check)), connection_(nullptr, sqlite3_close) {
  // SQLite takes names such as ":memory:" and "file:x" for something other than files.
  const std::string name = path_.starts_with('/') ? path_ : "./" + path_;
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(name.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
  connection_.reset(opened);
  if (status != SQLITE_OK) fail();
  sqlite3_busy_handler(opened, on_busy, this);
  sqlite3_progress_handler(opened, 10000, on_progress, this);
  sqlite3_create_function(opened, "checksum", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr,
                          checksum, nullptr, nullptr);
}

Sqlite::~Sqlite() {
  for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
}

bool Sqlite::may_go_on() const {
  try {
    check_();
    return true;
  } catch (const Error&) {
    return false;
  }
}

int Sqlite::on_busy(void* self, int tries) {
  const Sqlite& file = *static_cast<Sqlite*>(self);
  if (tries == 5000 / kBusyPauseMs) {
    std::fprintf(stderr, "sente: waiting for another program to unlock %s\n", file.path_.c_str());
  }
  sqlite3_sleep(kBusyPauseMs);
  // Finished work is worth a short wait, even after Ctrl-C.
  return tries < 200 / kBusyPauseMs || file.may_go_on() ? 1 : 0;
}

int Sqlite::on_progress(void* self) {
  const Sqlite& file = *static_cast<Sqlite*>(self);
  return file.writing_ || file.may_go_on() ? 0 : 1;
}

void Sqlite::refuse_as_damaged(const std::string& evidence) const {
  throw Error("the store " + path_ + " is damaged (" + evidence +
              "); use a backup of it, or a new file");
}

void Sqlite::fail() const {
  const int code = sqlite3_errcode(connection_.get());
  std::string cause = sqlite3_errmsg(connection_.get());
  if (code == SQLITE_BUSY || code == SQLITE_INTERRUPT) check_();
  // A plain error is a table or column that is missing.
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
    refuse_as_damaged(cause);
  }
  const int error = sqlite3_system_errno(connection_.get());
  if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && error != 0) {
    cause += ": " + std::generic_category().message(error);
  }
  throw Error(std::string(writing_ ? "cannot write to" : "cannot use") + " the store " + path_ +
              ": " + cause);
}

void Sqlite::script(const char* sql) {
  if (sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

void Sqlite::query(const std::string& sql, std::initializer_list<Parameter> parameters,
                   const std::function<void(const Row&)>& each_row) {
  sqlite3_stmt*& statement = statements_[sql];
  if (statement == nullptr &&
      sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK) {
    fail();
  }
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> running(statement, sqlite3_reset);
  int index = 0;
  for (const Parameter& parameter : parameters) {
    if (std::visit(Bind{statement, ++index}, parameter) != SQLITE_OK) fail();
  }
  for (int status = 0; (status = sqlite3_step(statement)) != SQLITE_DONE;) {
    if (status != SQLITE_ROW) fail();
    if (each_row) each_row(Row(statement));
  }
}

std::int64_t Sqlite::integer(const std::string& sql, std::initializer_list<Parameter> parameters) {
  std::int64_t result = 0;
  query(sql, parameters, [&](const Row& row) { result = row.integer(0); });
  return result;
}

void Sqlite::transaction(const char* begin, const std::function<void()>& work) {
  writing_ = std::string_view(begin) != "BEGIN";
  try {
    script(begin);
    work();
    script("COMMIT");
  } catch (...) {
    writing_ = true;  // So that nothing cuts the rollback short.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    writing_ = false;
    throw;
  }
  writing_ = false;
}

}  // namespace sente::app
