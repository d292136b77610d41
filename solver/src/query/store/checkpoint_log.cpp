#include "query/store/checkpoint_log.h"

#include <random>

#include "sente/internal/wire.h"

namespace sente::internal {
namespace {

// The number is that of the format. Later builds read a misère log, so a change to what is written
// needs a new number, and a reader for the old one.
constexpr const char* kName = "log 1 of ";

std::uint64_t new_run() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace

CheckpointLog::CheckpointLog(ResultStore& store, const std::string& task,
                             ResultStore::Readers readers)
    : store_(store), task_(kName + task), readers_(readers), run_(new_run()) {}

void CheckpointLog::replay(const std::function<std::unique_ptr<NewsReader>()>& make_reader) {
  struct Run {
    std::unique_ptr<NewsReader> reader;
    std::uint64_t parts = 0;
  };
  std::map<std::uint64_t, Run> runs;
  store_.read_checkpoints(task_, readers_, [&](std::string_view part) {
    bytes_ += part.size();
    WireReader reader(part);
    Run& run = runs[reader.number()];
    if (reader.number() != run.parts) return;
    if (run.parts++ == 0) run.reader = make_reader();
    run.reader->read(reader.view());
  });
}

void CheckpointLog::append(std::string_view news) {
  if (news.empty()) return;
  const std::string part = WireWriter().number(run_).number(parts_++).text(news).take();
  store_.save_checkpoint(task_, std::nullopt, part, readers_);
  bytes_ += part.size();
}

void CheckpointLog::start_run() {
  run_ = new_run();
  parts_ = 0;
}

void CheckpointLog::drop() {
  start_run();
  bytes_ = 0;
  store_.drop_checkpoints(task_);
}

}  // namespace sente::internal
