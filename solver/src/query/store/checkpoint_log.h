// A checkpoint that grows by parts, so that each saving writes only what is new.
//
// A part makes sense only after the earlier parts of its own run. Several runs may add to one log,
// even at once, and one may drop it under another. So each part names its run and its place in it,
// and is passed over if any before it is missing.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "sente/internal/query/result_store.h"
#include "sums/news.h"

namespace sente::internal {

class CheckpointLog {
 public:
  CheckpointLog(ResultStore& store, const std::string& task, ResultStore::Readers readers);

  // Gives the parts of each earlier run, in order, to a reader of their own.
  void replay(const std::function<std::unique_ptr<NewsReader>()>& make_reader);
  // After a failure, no later part of this run would be read.
  void append(std::string_view news);
  // What is appended afterwards goes to a reader of its own.
  void start_run();
  // Deletes every run's parts, and starts a new one.
  void drop();

  // Of the parts that it has seen.
  std::size_t bytes() const { return bytes_; }

 private:
  ResultStore& store_;
  const std::string task_;
  const ResultStore::Readers readers_;
  std::uint64_t run_;
  std::uint64_t parts_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace sente::internal
