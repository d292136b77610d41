// Rules that are written in Python. The engines see each position as a number, and Python is asked
// about it just once. The GIL guards all of that.
#include <array>
#include <climits>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "bridge.h"
#include "sente/internal/charge.h"
#include "sente/internal/check/first_check.h"
#include "sente/make_ruleset.h"

namespace sente::python {
namespace {

using Id = std::uint32_t;

class Hooks {
 public:
  // `adapter` is a sente._rules.Adapter.
  explicit Hooks(const py::object& adapter)
      : adapter_(adapter),
        options_(adapter.attr("options")),
        players_{adapter.attr("players")[py::int_(0)], adapter.attr("players")[py::int_(1)]},
        sum_type_(adapter.attr("sum_type")),
        splits_(has("split")),
        normalises_(has("normalise")),
        bounds_(has("bounds")),
        weighs_(has("complexity")),
        charge_(store().budget()) {}

  bool has(const char* hook) const { return adapter_.attr("has")(hook).cast<bool>(); }

  py::object position_of(Id id) const { return nodes_.at(id).position; }

  Id id_of(py::handle position) {
    if (PyObject* known = PyDict_GetItemWithError(ids_.ptr(), position.ptr())) {
      return static_cast<Id>(PyLong_AsUnsignedLong(known));
    }
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    if (nodes_.size() == UINT32_MAX)
      throw LimitError(LimitError::Kind::kSize, "too many positions");
    constexpr std::size_t kBytesInPython = 250;
    charge_.add(sizeof(Node) + kBytesInPython);
    const auto id = static_cast<Id>(nodes_.size());
    nodes_.push_back({py::reinterpret_borrow<py::object>(position)});
    ids_[position] = id;
    return id;
  }

  const std::vector<Id>& options(Id id, Player player) {
    return once(
        id, [player](Node & node) -> auto& { return node.options[player]; },
        [&](const py::object& position) { return ids_of(options_(position, players_[player])); });
  }

  const std::vector<Id>& components(Id id) {
    return once(
        id, [](Node & node) -> auto& { return node.components; },
        [&](const py::object& position) {
          const bool is_whole = !splits_ && !py::type::of(position).is(sum_type_);
          return is_whole ? std::vector{id} : ids_of(adapter_.attr("split")(position));
        });
  }

  Normal<Id> normal(Id id) {
    if (!normalises_) return {id};
    return once(
        id, [](Node & node) -> auto& { return node.normal; },
        [&](const py::object& position) {
          const py::tuple normal = adapter_.attr("normalise")(position);
          return Normal<Id>{id_of(normal[0]), normal[1].cast<bool>()};
        });
  }

  Bounds bounds(Id id) {
    if (!bounds_) return {INT_MIN, INT_MAX};
    const auto [low, high] = ask<std::pair<int, int>>("bounds", id);
    return {low, high};
  }

  int complexity(Id id) {
    if (weighs_) return ask<int>("complexity", id);
    return static_cast<int>(options(id, Player::kLeft).size() + options(id, Player::kRight).size());
  }

  std::vector<Id> relaxation(Id id, Player player) {
    return in_python(
        [&] { return ids_of(adapter_.attr("relax")(nodes_[id].position, players_[player])); }, id);
  }

  // A sequence asks about each heap once, so these are not kept.
  std::vector<std::vector<std::uint64_t>> heap_options(std::uint64_t heap) {
    return with_gil([&] {
      return adapter_.attr("heap_options")(heap).cast<std::vector<std::vector<std::uint64_t>>>();
    });
  }

  template <class... Arguments>
  Id make(const char* hook, const Arguments&... arguments) {
    return with_gil([&] { return id_of(adapter_.attr(hook)(arguments...)); });
  }

  template <class Result, class... Ids>
  Result ask(const char* hook, Ids... ids) {
    return in_python(
        [&] { return adapter_.attr(hook)(nodes_[ids].position...).template cast<Result>(); },
        std::array{ids...}.front());
  }

 private:
  struct Node {
    py::object position;
    PerPlayer<std::optional<std::vector<Id>>> options{};
    std::optional<std::vector<Id>> components{};
    std::optional<Normal<Id>> normal{};
  };

  // What a hook raises gets a note with the position `at`.
  template <class Work>
  std::invoke_result_t<Work> in_python(Work work, Id at) {
    return with_gil([&] {
      try {
        return unless_python_exits(work);
      } catch (const py::error_already_set& raised) {
        adapter_.attr("locate")(raised.value(), nodes_[at].position);
        throw;
      }
    });
  }

  // A field is set once and never moves, so it may be read without the GIL afterwards.
  template <class Field, class Compute>
  const std::invoke_result_t<Compute, py::object>& once(Id id, Field field, Compute compute) {
    return *in_python(
        [&] {
          Node& node = nodes_[id];
          if (!field(node)) {
            auto result = compute(node.position);
            if (!field(node)) field(node) = std::move(result);
          }
          return &*field(node);
        },
        id);
  }

  std::vector<Id> ids_of(const py::object& positions) {
    std::vector<Id> ids;
    for (const py::handle position : positions) {
      if (ids.size() % 1024 == 1023) store().budget().check();
      charge_.add(2 * sizeof(Id));
      ids.push_back(id_of(position));
    }
    return ids;
  }

  py::object adapter_;
  py::object options_;
  PerPlayer<py::object> players_;
  py::object sum_type_;
  bool splits_;
  bool normalises_;
  bool bounds_;
  bool weighs_;
  internal::Charge charge_;
  py::dict ids_;
  std::deque<Node> nodes_;
};

template <bool kIsImpartial, bool kIsLoopy, bool kRelaxes>
struct PythonRules {
  static constexpr bool kImpartial = kIsImpartial;
  static constexpr bool kLoopy = kIsLoopy;
  using Position = Id;

  void options(Id id, Player player, auto&& emit) const {
    for (const Id option : hooks->options(id, player)) emit(option);
  }
  void split(Id id, auto&& emit) const {
    for (const Id component : hooks->components(id)) emit(component);
  }
  void relax(Id id, Player player, const auto& /*appraise*/, auto&& emit) const requires kRelaxes {
    for (const Id part : hooks->relaxation(id, player)) emit(part);
  }
  Normal<Id> normalise(Id id) const { return hooks->normal(id); }
  Bounds bounds(Id id) const requires(!kIsImpartial && !kIsLoopy) { return hooks->bounds(id); }
  int complexity(Id id) const { return hooks->complexity(id); }
  Id read(std::string_view text) const { return hooks->make("read", text); }
  Id generate(Random& random, int size) const {
    return hooks->make("generate", random.next(), size);
  }
  std::string print(Id id) const { return hooks->ask<std::string>("print", id); }
  std::string name_move(Id from, std::span<const Id> to) const {
    return hooks->ask<std::string>("name_move", from, to.front());
  }

  std::shared_ptr<Hooks> hooks;
};

using ImpartialRules = PythonRules<true, false, false>;
using PartizanRules = PythonRules<false, false, false>;
using RelaxingRules = PythonRules<false, false, true>;

// An impartial ruleset whose positions are whole numbers, as sequences and quotients need it.
struct PythonHeaps {
  static constexpr bool kImpartial = true;
  static constexpr bool kHeap = true;
  using Position = std::uint64_t;

  void options(Position heap, Player /*player*/, auto&& emit) const {
    for (const std::vector<Position>& heaps : hooks->heap_options(heap)) emit(heaps);
  }
  static Position read(std::string_view text) { return std::stoull(std::string(text)); }
  static std::string print(Position heap) { return std::to_string(heap); }

  std::shared_ptr<Hooks> hooks;
};

}  // namespace
}  // namespace sente::python

// The number of a position depends on the order in which this call met it. In a later call, a saved
// table entry would be taken for that of another position, so these engines save nothing.
namespace sente::internal {
template <>
SavedEngine SearchEngine<Guarded<python::ImpartialRules>>::to_save() {
  return {};
}
template <>
SavedEngine PartizanEngine<Guarded<python::PartizanRules>>::to_save() {
  return {};
}
template <>
SavedEngine PartizanEngine<Guarded<python::RelaxingRules>>::to_save() {
  return {};
}

// Nor are positions saved as text, since the thread that saves must not wait for Python.
template <>
std::string RulesTree<Guarded<python::ImpartialRules>>::print(const void* /*position*/) const {
  return "";
}
template <>
std::string RulesTree<Guarded<python::PartizanRules>>::print(const void* /*position*/) const {
  return "";
}
template <>
std::string RulesTree<Guarded<python::RelaxingRules>>::print(const void* /*position*/) const {
  return "";
}
}  // namespace sente::internal

namespace sente::python {
namespace {

Ruleset ruleset_of(const std::string& name, const std::shared_ptr<Hooks>& hooks) {
  // Each kind of rules leaves some hooks of the template unused, which is no fault of the user's.
  const WarningScope silence(nullptr);
  if (hooks->has("loopy")) return make_ruleset(name, PythonRules<false, true, false>{hooks});
  if (hooks->has("impartial")) return make_ruleset(name, ImpartialRules{hooks});
  if (hooks->has("relax")) return make_ruleset(name, RelaxingRules{hooks});
  return make_ruleset(name, PartizanRules{hooks});
}

class PythonRuleset {
 public:
  PythonRuleset(const std::string& name, const py::object& adapter)
      // The last owner may be an engine, which runs without the GIL.
      : hooks_(new Hooks(adapter),
               [](Hooks* hooks) {
                 const py::gil_scoped_acquire held;
                 delete hooks;
               }),
        ruleset_(ruleset_of(name, hooks_)) {}

  const Ruleset& ruleset() const { return ruleset_; }
  Ruleset heaps() const { return make_ruleset(ruleset_.name(), PythonHeaps{hooks_}); }
  py::object position_of(const Position& summand) const {
    return hooks_->position_of(internal::from_bytes<Id>(internal::RulesetAccess::bytes(summand)));
  }
  Position summand(py::handle position) const {
    return internal::RulesetAccess::position(ruleset_, internal::to_bytes(hooks_->id_of(position)));
  }

 private:
  std::shared_ptr<Hooks> hooks_;
  Ruleset ruleset_;
};

}  // namespace

void bind_python_rules(py::module_& module) {
  py::class_<PythonRuleset>(module, "PythonRuleset")
      .def(py::init<const std::string&, const py::object&>())
      .def_property_readonly("ruleset", &PythonRuleset::ruleset)
      .def("heaps", &PythonRuleset::heaps)
      .def("position_of", &PythonRuleset::position_of)
      .def("summand", &PythonRuleset::summand)
      .def("first_check",
           [](const PythonRuleset& rules, const std::string& name, bool reads, double seconds) {
             const internal::Verdict verdict = long_call(
                 [&] { return internal::first_check(rules.ruleset(), name, "", reads, seconds); });
             return py::make_tuple(verdict.failure, verdict.warnings, verdict.positions);
           });
  module.attr("FIRST_CHECK_SECONDS") = internal::kFirstCheckSeconds;
  module.def("first_check_is_wanted", internal::first_check_is_wanted);
  module.def("without_first_check", [](const py::function& work) {
    const internal::WithoutFirstCheck skipped;
    return work();
  });
}

}  // namespace sente::python
