#include "means.h"

#include "library.h"
#include "sente/loopy_solver.h"

namespace sente::python {

query::Settings Means::settings() const {
  query::Settings made{.solver = {threads}, .store = store};
  made.rulesets = query::RulesetLookup::in(catalogue);
  made.rulesets.version = [this](std::string_view name) {
    const auto found = versions.find(std::string(name));
    return found != versions.end() ? found->second : catalogue.info(name).version;
  };
  return made;
}

app::Arguments Means::files() const {
  app::Arguments arguments;
  if (store) arguments.flags["--store"] = {*store};
  if (certificate) arguments.flags["--certificate"] = {*certificate};
  return arguments;
}

// pybind11 cannot make a variant whose types have no default.
std::vector<Summand> to_sum(const py::handle summands) {
  std::vector<Summand> sum;
  for (const py::handle summand : summands) {
    if (py::isinstance<LoopyGame>(summand)) {
      sum.push_back(summand_of(summand.cast<LoopyGame>()));
      continue;
    }
    sum.push_back(py::isinstance<Game>(summand) ? Summand(summand.cast<Game>())
                                                : summand.cast<Position>());
  }
  return sum;
}

py::object to_python(const app::Json& json) {
  return py::module_::import("json").attr("loads")(app::json_text(json));
}

py::list to_python(const std::vector<Verification>& checks) {
  py::list list;
  for (const Verification& check : checks) list.append(py::make_tuple(check.route, check.method));
  return list;
}

py::object to_python(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
    return py::none();
  } catch (const HookFailure& hook) {
    hook.rethrow();
  } catch (const Error& error) {
    return make_exception(error);
  }
}

void bind_means(py::module_& module) {
  using File = std::optional<std::string>;
  py::class_<Means>(module, "Means")
      .def(py::init([](int threads, Seconds limit, const File& file, const File& certificate,
                       const Library& library, const std::map<std::string, std::string>& versions) {
        return Means{threads, limit, file, certificate, library.catalogue(), versions};
      }));
}

}  // namespace sente::python
