// The SQLite file in which answers are kept. docs/store.md describes its schema.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/query/context.h"
#include "sente/internal/query/record.h"

namespace sente::internal {

class StoreFile;

// The part of a store that is about one version of some rules, under one play convention. For one
// thread at a time. Each change is all or nothing, and on the disk when the call returns.
class ResultStore {
 public:
  struct Result {
    std::string position;
    Record record;
  };

  // Opens the file that the context's settings name, and migrates it if its schema is older.
  // Refuses a foreign, newer or damaged file without changing it. Several rulesets, or none, are
  // those of a mixed sum.
  ResultStore(Context& context, std::span<const Ruleset> rulesets, Convention convention);
  ResultStore(const ResultStore&) = delete;
  ResultStore& operator=(const ResultStore&) = delete;
  ~ResultStore();

  // Gives empty records for those that it does not have. Warns of any that failed a check.
  std::vector<Record> find(std::span<const std::string> positions);
  // Merges each with what it has, and notes this solver's version and method beside new findings.
  void add(std::span<const Result> results);

  // Unfinished work, in parts. Only this build's are seen.
  std::vector<std::string> checkpoints(const std::string& task);
  void save_checkpoint(const std::string& task, int part, const std::string& data);
  void drop_checkpoints(const std::string& task);

  // The nimbers of a heap game, in order from heap 0.
  void read_nimbers(const std::function<void(std::uint64_t)>& take);
  // Adds those of heaps `first` and up. It must have all before them.
  void add_nimbers(std::uint64_t first, std::span<const std::uint32_t> nimbers);

 private:
  std::unique_ptr<StoreFile> file_;
  std::int64_t rules_ = 0;
  Record stamp_;
};

}  // namespace sente::internal
