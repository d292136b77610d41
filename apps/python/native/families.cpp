// Questions about whole families of positions: sequences, quotients and patterns.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "bridge.h"
#include "means.h"
#include "query/pattern_report.h"
#include "query/quotient_report.h"
#include "query/sequence_report.h"
#include "sente/internal/query/ask.h"
#include "sente/internal/query/quotient_run.h"
#include "sente/internal/query/sequence_run.h"

namespace sente::python {
namespace {

// The JSON, the checks, and as bytes the nimbers that the period does not give.
py::tuple find_sequence(const Ruleset& ruleset, std::uint64_t last, const Means& means,
                        bool verify) {
  app::Json fields;
  std::vector<Verification> checks;
  std::vector<std::uint32_t> nimbers;
  long_call(
      [&] {
        internal::Context context(store(), means.settings());
        Sequence sequence(ruleset, context.budget(), means.threads);
        sequence.check_reach(last);
        app::CertificateFile certificate(means.files());
        certificate.require_heap_rules(ruleset);
        internal::run_sequence(context, ruleset, sequence, last);
        fields = app::sequence_for_program(ruleset, sequence, last, context.seconds());
        if (verify) checks.push_back(sequence.verify(last));
        if (verify && !checks[0].agrees) throw internal::check_disagrees();
        if (sequence.period()) certificate.write_period(ruleset, sequence);
        certificate.add_to(fields);
        for (std::uint64_t heap = 0; heap < sequence.size() && heap <= last; ++heap) {
          nimbers.push_back(sequence.nimber(heap));
        }
      },
      means.time_limit);
  return py::make_tuple(to_python(fields), to_python(checks),
                        py::bytes(reinterpret_cast<const char*>(nimbers.data()),
                                  nimbers.size() * sizeof(std::uint32_t)));
}

// The JSON, and the LimitError that cut it short. It is of `sum` unless `heaps` is given.
py::tuple find_quotient(const Ruleset* heaps, const std::vector<Position>& sum,
                        const std::string& text, std::optional<std::uint64_t> to,
                        const Means& means) {
  std::optional<MisereQuotient> quotient;
  std::exception_ptr limit;
  const auto extend = [&] {
    internal::Context context(store(), means.settings());
    internal::QuotientSubject subject{
        internal::rulesets_of(std::vector<Summand>(sum.begin(), sum.end())), text};
    if (heaps != nullptr) {
      subject.rulesets = {*heaps};
      quotient.emplace(*heaps, context.budget());
    } else {
      quotient.emplace(sum, context.budget());
    }
    if (!quotient->can_be_completed() && !to && !means.time_limit) {
      throw InputError("no theorem can prove a period for " + subject.rulesets[0].name() +
                       ", so say where to stop with to= or time_limit=");
    }
    try {
      internal::run_quotient(context, subject, *quotient, to.value_or(UINT64_MAX));
    } catch (const LimitError&) {
      limit = std::current_exception();
    }
  };
  long_call(extend, means.time_limit);
  const app::Json fields = long_call(
      [&] { return app::quotient_for_program(*quotient, Notation::kStandard, heaps == nullptr); });
  return py::make_tuple(to_python(fields), to_python(limit));
}

// `member` gives the summands of a member, or is None if the members are single heaps.
py::object find_patterns_of(const Ruleset& ruleset, std::uint64_t first, std::uint64_t last,
                            const py::object& member, const std::vector<std::string>& quantities,
                            Game cooling, bool misere, const Means& means) {
  if (!cooling.is_number()) throw InputError("cool takes a number, such as 1 or 3/4");
  Family family{ruleset, first, last};
  if (!member.is_none()) {
    family.member = [&](std::uint64_t n) {
      return with_gil([&] { return member(n).cast<std::vector<Position>>(); });
    };
  }
  std::uint64_t reached = first;
  PatternOptions options{.cooling = *cooling.as_number(),
                         .convention = misere ? Convention::kMisere : Convention::kNormal,
                         .progress = [&](std::uint64_t n) { reached = std::max(n, first); }};
  for (const std::string& name : quantities) options.quantities.push_back(app::read_quantity(name));
  const auto find = [&] {
    Solver solver(store(), {means.threads});
    app::Json list = app::Json::array();
    try {
      for (const Finding& finding : find_patterns(store(), solver, family, options)) {
        list.push_back(app::finding_for_program(finding, options.cooling, Notation::kShared));
      }
    } catch (const LimitError& error) {
      throw LimitError(error.kind(), "at member " + std::to_string(reached) + ": " + error.what());
    }
    return list;
  };
  return to_python(long_call(find, means.time_limit));
}

}  // namespace

void bind_families(py::module_& module) {
  module.def("sequence", find_sequence);
  module.def("quotient", find_quotient);
  module.def("patterns", find_patterns_of);
}

}  // namespace sente::python
