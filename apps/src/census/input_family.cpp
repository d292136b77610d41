#include "census/input_family.h"

#include "table/sources.h"

namespace sente::app {
namespace {

class InputFamily final : public internal::Family {
 public:
  InputFamily(Session& session, const Ruleset& ruleset, const std::string& path)
      : session_(session), ruleset_(ruleset), source_(open_input(session, ruleset, path)) {}

  std::optional<Member> next(const Budget& /*budget*/) override {
    std::optional<Entry> entry = next_ready(*source_);
    if (!entry) return std::nullopt;
    if (entry->fault.empty()) entry->fault = fault_in_ruleset(session_, ruleset_, *source_, *entry);
    return Member{entry->position, 1, source_->place(*entry), entry->fault};
  }
  bool has_ended() const override { return source_->has_ended(); }

 private:
  Session& session_;
  Ruleset ruleset_;
  std::unique_ptr<Source> source_;
};

}  // namespace

std::unique_ptr<internal::Family> open_family(Session& session, const Ruleset& ruleset,
                                              const std::string& path) {
  return std::make_unique<InputFamily>(session, ruleset, path);
}

}  // namespace sente::app
