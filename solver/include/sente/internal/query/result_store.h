// The SQLite file in which answers are kept. docs/store.md describes its schema.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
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

  // The versions of sente that new findings are put down to: this one, and those credited.
  const std::string& solver_versions() const { return stamp_.solver_version; }
  void credit(const std::string& versions) { stamp_.merge({.solver_version = versions}); }

  // Unfinished work, in numbered parts. `checkpoints` gives those for this build alone.
  enum class Readers { kThisBuild, kAnyBuild };
  std::vector<std::string> checkpoints(const std::string& task);
  void read_checkpoints(const std::string& task, Readers readers,
                        const std::function<void(std::string_view)>& take);
  // Without a number, the part comes after all the others.
  void save_checkpoint(const std::string& task, std::optional<int> part, const std::string& data,
                       Readers readers = Readers::kThisBuild);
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
