// What a solver finds out, passed on bit by bit to a checkpoint or to another rank.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sente::internal {

// For one thread, while the solver is at work on others. It never checks the budget, so it works
// after the time is up. An engine serves one writer at a time.
class NewsWriter {
 public:
  virtual ~NewsWriter() = default;

  // What has been found since the last call. Empty if there is nothing.
  virtual std::string write() = 0;
  // From now on it leaves out what has less worth, as TableMemory counts that. A search passes
  // through cheap positions once, but a value is built on those of all its followers, so cheap
  // values are worth more than cheap proofs.
  virtual void set_least_worth(unsigned of_values, unsigned of_proofs) = 0;
  // About how much memory it holds, to know what it has written.
  virtual std::size_t bytes() const = 0;
};

// It must be given all the news of one writer, in order.
class NewsReader {
 public:
  virtual ~NewsReader() = default;

  virtual void read(std::string_view news) = 0;
};

}  // namespace sente::internal
