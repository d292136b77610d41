// A census of a board, of a family, or of the positions that Python yields.
#include <optional>
#include <string>
#include <vector>

#include "bridge.h"
#include "means.h"
#include "query/sum.h"
#include "sente/internal/query/census_taker.h"

namespace sente::python {
namespace {

// `next` gives a position's text and its place for messages, or None at the end.
class YieldedFamily final : public internal::Family {
 public:
  explicit YieldedFamily(py::handle next) : next_(next) {}

  std::optional<Member> next(const Budget& budget) override {
    // An endless generator's positions may grow, so it is not read far past the first match.
    constexpr std::uint64_t kLeastAhead = 8;
    if (has_ended_ || given_ >= kLeastAhead + 2 * done_) return std::nullopt;
    budget.check();
    ++given_;
    using Texts = std::optional<std::pair<std::string, std::string>>;
    const Texts texts = with_gil([&] { return next_().cast<Texts>(); });
    has_ended_ = !texts;
    return texts ? std::optional(Member{texts->first, 1, texts->second}) : std::nullopt;
  }
  bool has_ended() const override { return has_ended_; }
  void note_done(std::uint64_t done) { done_ = done; }

 private:
  py::handle next_;
  bool has_ended_ = false;
  std::uint64_t given_ = 0;
  std::uint64_t done_ = 0;
};

py::tuple to_row(const internal::CensusResult::Row& row) {
  return py::make_tuple(row.value, row.count, row.position);
}

// `next` is None unless `over` is empty. `read` gives a text's summands, for a Python ruleset.
py::dict take_census(const Ruleset& ruleset, const std::string& over, const py::object& next,
                     const py::object& read, const std::vector<std::string>& where,
                     std::uint64_t limit, bool stops_at_first, const Means& means) {
  internal::CensusQuestion question{ruleset, over, where, limit, stops_at_first};
  question.read = [&](const std::string& text) {
    if (read.is_none()) return app::read_summands(ruleset, text);
    return with_gil([&] { return to_sum(read(text)); });
  };
  YieldedFamily given(next);
  std::uint64_t nodes = 0;
  double seconds = 0;
  const auto take = [&] {
    internal::Context context(store(), means.settings());
    internal::CensusResult taken =
        internal::CensusTaker(context, question)
            .take([&](std::uint64_t done, auto&&... /*others*/) { given.note_done(done); },
                  next.is_none() ? nullptr : &given);
    nodes = context.solver().nodes();
    seconds = context.seconds();
    return taken;
  };
  const internal::CensusResult result = long_call(take, means.time_limit);

  using namespace py::literals;
  py::dict outcomes("L"_a = 0, "R"_a = 0, "N"_a = 0, "P"_a = 0);
  for (const auto& [outcome, count] : result.outcomes) {
    outcomes[py::str(std::string{static_cast<char>(outcome)})] = count;
  }
  py::list rows;
  for (const internal::CensusResult::Row& row : result.rows) rows.append(to_row(row));
  return py::dict("symmetries"_a = result.symmetries, "positions"_a = result.positions,
                  "all_positions"_a = result.all_positions, "outcomes"_a = outcomes,
                  "distinct_values"_a = result.distinct_values,
                  "hottest"_a = to_row(result.hottest.value()),
                  "matching_positions"_a = result.matching_positions,
                  "matching_values"_a = result.matching_values, "stopped"_a = result.has_stopped,
                  "values"_a = rows, "stats"_a = py::make_tuple(nodes, seconds));
}

}  // namespace

void bind_census(py::module_& module) { module.def("census", take_census); }

}  // namespace sente::python
