// The little of SQLite that the store uses. Failures are thrown as Error, naming the file.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace sente::app {

class Sqlite {
 public:
  struct Blob {
    std::string_view bytes;
  };
  // An empty text is NULL.
  using Parameter = std::variant<std::int64_t, double, std::string_view, Blob>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string text(int column) const;  // A blob too. NULL is empty.

   private:
    sqlite3_stmt* statement_;
  };

  // Creates the file if there is none. `check` throws when a wait or a long query must end. Queries
  // may call checksum(...), which docs/store.md defines.
  Sqlite(std::string path, std::function<void()> check);
  Sqlite(const Sqlite&) = delete;
  Sqlite& operator=(const Sqlite&) = delete;
  ~Sqlite();

  // Any number of statements, without parameters.
  void script(const char* sql);
  void query(const std::string& sql, std::initializer_list<Parameter> parameters = {},
             const std::function<void(const Row&)>& each_row = nullptr);
  // The first column of the first row, or 0.
  std::int64_t integer(const std::string& sql, std::initializer_list<Parameter> parameters = {});

  // All or nothing, and on the disk before it returns. It waits for other writers.
  void write(const std::function<void()>& changes) { transaction("BEGIN IMMEDIATE", changes); }
  void read(const std::function<void()>& queries) { transaction("BEGIN", queries); }

  [[noreturn]] void refuse_as_damaged(const std::string& evidence) const;

 private:
  static int on_busy(void* self, int tries);
  static int on_progress(void* self);
  bool may_go_on() const;
  void transaction(const char* begin, const std::function<void()>& work);
  [[noreturn]] void fail() const;

  std::string path_;
  std::function<void()> check_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<std::string, sqlite3_stmt*> statements_;
  bool writing_ = false;
};

}  // namespace sente::app
