// The file of --store. docs/store.md describes its schema.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.h"
#include "query/session.h"
#include "store/record.h"
#include "store/sqlite.h"

namespace sente::app {

Flag store_flag();

// The part of a store that is about one version of some rules, under one play convention. For one
// thread at a time. Each change is all or nothing, and on the disk when the call returns.
class ResultStore {
 public:
  struct Result {
    std::string position;
    Record record;
  };

  // Refuses a foreign, newer or damaged file without changing it. Several rulesets, or none, are
  // those of a mixed sum.
  ResultStore(Session& session, const std::string& path, std::span<const Ruleset> rulesets,
              bool misere);

  // Empty records for those that it does not have.
  std::vector<Record> find(std::span<const std::string> positions);
  // Merges each with what it has.
  void add(std::span<const Result> results);

  // Unfinished work, in parts. Only this build's are seen.
  std::vector<std::string> checkpoints(const std::string& task);
  void save_checkpoint(const std::string& task, int part, const std::string& data);
  void drop_checkpoints(const std::string& task);

  // The nimbers of a heap game, in order from heap 0.
  void read_nimbers(const std::function<void(std::uint64_t)>& take);
  // Those of heaps `first` and up. It must have all before them.
  void add_nimbers(std::uint64_t first, std::span<const std::uint32_t> nimbers);

 private:
  void create_or_check();
  Record find_one(const std::string& position);

  Sqlite file_;
  std::int64_t rules_ = 0;
};

}  // namespace sente::app
