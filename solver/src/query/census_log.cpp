#include "query/census_log.h"

#include <utility>

#include "query/store/checkpoints.h"

namespace sente::internal {
namespace {

// A part of the log is a tally of the parts of the census that are new, and then some values.
class CensusNewsReader final : public NewsReader {
 public:
  CensusNewsReader(GameStore& games, Census& census, Tally& whole)
      : census_(census), whole_(whole), values_(games, reader_) {}

  void read(std::string_view news) override {
    reader_ = WireReader(news);
    whole_.read(reader_, values_);
    for (std::uint64_t number = 0; !reader_.at_end();) {
      number ^= reader_.number();
      census_.assume({number, values_.read()});
    }
  }

 private:
  Census& census_;
  Tally& whole_;
  WireReader reader_{""};
  ValueDecoder values_;
};

}  // namespace

CensusLog::CensusLog(Context& context, const Ruleset& ruleset, const std::string& board,
                     Census& census, Tally& whole)
    : context_(context),
      census_(census),
      whole_(whole),
      store_(context, {&ruleset, 1}, Convention::kNormal),
      task_("census " + board),
      log_(store_, task_, ResultStore::Readers::kThisBuild),
      recent_(std::make_unique<Tally>(context.games(), census.parts())),
      values_(std::in_place, context.games(), writer_) {
  for (const std::string& saved : store_.checkpoints(task_)) whole.add_encoded(saved);
  log_.replay([&] { return std::make_unique<CensusNewsReader>(context.games(), census, whole); });
  census.keep_journal();
}

void CensusLog::add(const std::function<void(Tally&)>& add_counts) {
  const std::lock_guard lock(mutex_);
  add_counts(*recent_);
}

std::unique_ptr<Tally> CensusLog::take_recent() {
  const std::lock_guard lock(mutex_);
  return std::exchange(recent_, std::make_unique<Tally>(context_.games(), census_.parts()));
}

void CensusLog::save_if_due() {
  if (cadence_.is_due()) cadence_.run([&] { save(); });
}

bool CensusLog::is_quick() const { return Checkpoints::is_quick(cadence_); }

void CensusLog::save() {
  // A new run of the log needs no memory of what the last one wrote.
  if (values_->bytes() > context_.budget().memory_limit() / 32) {
    values_.emplace(context_.games(), writer_);
    log_.start_run();
  }
  const std::unique_ptr<Tally> recent = take_recent();
  recent->write(writer_, *values_);
  std::uint64_t last = 0;
  for (const auto& [number, value] : census_.read_journal()) {
    writer_.number(number ^ std::exchange(last, number));
    values_->write(value);
  }
  log_.append(writer_.take());
  whole_.absorb(*recent);
}

void CensusLog::finish() {
  whole_.absorb(*take_recent());
  values_.reset();
  store_.save_checkpoint(task_, 0, whole_.encode());
  log_.drop();
}

}  // namespace sente::internal
