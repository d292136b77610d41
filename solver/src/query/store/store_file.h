#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <functional>
#include <optional>
#include <string>

namespace sente::internal {

// The connection to a store. It adds what is ours to SQLiteCpp: waits that obey the budget, the SQL
// function checksum(...) of docs/store.md, and messages that name the file and a remedy.
class StoreFile {
 public:
  using Queries = std::function<void(SQLite::Database&)>;

  // Creates the file if there is none. `check` throws when a wait or a long query must end.
  StoreFile(std::string path, std::function<void()> check);
  StoreFile(const StoreFile&) = delete;
  StoreFile& operator=(const StoreFile&) = delete;

  // Each is one transaction, and throws Error. `write` waits for other writers.
  void read(const Queries& queries);
  void write(const Queries& changes);

  bool is_read_only() const;
  [[noreturn]] void refuse_as_damaged(const std::string& evidence,
                                      const std::string& remedy = "") const;

 private:
  static int on_busy(void* self, int tries);
  static int on_progress(void* self);
  bool may_go_on() const;
  void transact(bool writes, const Queries& queries);
  [[noreturn]] void fail(const SQLite::Exception& error) const;

  std::string path_;
  std::function<void()> check_;
  std::optional<SQLite::Database> database_;
  bool writing_ = false;
};

}  // namespace sente::internal
