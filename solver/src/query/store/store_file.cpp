#include "query/store/store_file.h"

#include <sqlite3.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "sente/error.h"
#include "sente/warning.h"

namespace sente::internal {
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

}  // namespace

StoreFile::StoreFile(std::string path, std::function<void()> check)
    : path_(std::move(path)), check_(std::move(check)) {
  try {
    // SQLite takes names such as ":memory:" and "file:x" for something other than files.
    database_.emplace(path_.starts_with('/') ? path_ : "./" + path_,
                      SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    database_->createFunction("checksum", -1, true, nullptr, checksum);
  } catch (const SQLite::Exception& error) {
    fail(error);
  }
  sqlite3_busy_handler(database_->getHandle(), on_busy, this);
  sqlite3_progress_handler(database_->getHandle(), 10000, on_progress, this);
}

bool StoreFile::may_go_on() const {
  try {
    check_();
    return true;
  } catch (const Error&) {
    return false;
  }
}

int StoreFile::on_busy(void* self, int tries) {
  const StoreFile& file = *static_cast<StoreFile*>(self);
  if (tries == 5000 / kBusyPauseMs) warn("waiting for another program to unlock " + file.path_);
  sqlite3_sleep(kBusyPauseMs);
  // Finished work is worth a short wait, even after Ctrl-C.
  return tries < 200 / kBusyPauseMs || file.may_go_on() ? 1 : 0;
}

int StoreFile::on_progress(void* self) {
  const StoreFile& file = *static_cast<StoreFile*>(self);
  return file.writing_ || file.may_go_on() ? 0 : 1;
}

bool StoreFile::is_read_only() const {
  return sqlite3_db_readonly(database_->getHandle(), "main") == 1;
}

void StoreFile::refuse_as_damaged(const std::string& evidence, const std::string& remedy) const {
  throw Error("the store " + path_ + " is damaged (" + evidence + "); " + remedy +
              "use a backup of it, or a new file");
}

void StoreFile::fail(const SQLite::Exception& error) const {
  // A file that did not open leaves no connection to ask for the system's reason.
  const int reason = database_ ? sqlite3_system_errno(database_->getHandle()) : errno;
  const int code = error.getErrorCode();
  std::string cause = error.what();
  if (code == SQLITE_BUSY || code == SQLITE_INTERRUPT) check_();
  const bool lacks_part = cause.starts_with("no such table") || cause.starts_with("no such column");
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || lacks_part) refuse_as_damaged(cause);
  if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && reason != 0) {
    cause += ": " + std::generic_category().message(reason);
  }
  // The file may be sound, and this SQLite too old for a statement.
  if (code == SQLITE_ERROR) cause += std::string(" (from SQLite ") + sqlite3_libversion() + ")";
  throw Error(std::string(writing_ ? "cannot write to" : "cannot use") + " the store " + path_ +
              ": " + cause);
}

void StoreFile::read(const Queries& queries) { transact(false, queries); }

void StoreFile::write(const Queries& changes) {
  if (is_read_only()) throw Error("cannot write to the store " + path_ + ": it is read-only");
  transact(true, changes);
}

void StoreFile::transact(bool writes, const Queries& queries) {
  using enum SQLite::TransactionBehavior;
  writing_ = writes;
  try {
    SQLite::Transaction transaction(*database_, writes ? IMMEDIATE : DEFERRED);
    queries(*database_);
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    fail(error);
  }
}

}  // namespace sente::internal
