// From rules (sente/rules.h) to a Ruleset. This compiles the engines for those rules.
#pragma once

#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "sente/internal/impartial/impartial_engines.h"
#include "sente/internal/partizan/partizan_engine.h"
#include "sente/internal/rules/guarded_rules.h"
#include "sente/internal/rules/required_members.h"
#include "sente/internal/rules/unused_hooks.h"
#include "sente/rules.h"
#include "sente/ruleset.h"

namespace sente {
namespace internal {

// The built-in games throw nothing from their hooks, and a test sees that all of those are used. So
// they do without the guards, which cost up to 3% by changing what the compiler inlines.
#ifdef SENTE_BUILT_IN_GAMES
static constexpr bool kIsBuiltIn = true;
#else
static constexpr bool kIsBuiltIn = false;
#endif

// R is the rules as they were written, or Guarded.
template <Rules Written, Rules R>
class ErasedRules final : public AnyRules {
  using Position = typename R::Position;

 public:
  ErasedRules(std::string name, Written rules)
      : AnyRules(std::move(name)), rules_(std::move(rules)), tree_(rules_) {}

  bool is_impartial() const override { return hooks::Impartial<R>; }
  bool is_loopy() const override { return hooks::Loopy<R>; }
  bool is_on_heaps() const override { return hooks::Heap<R>; }
  const GameTree& tree() const override { return tree_; }
  WrittenHooks written_hooks() const override { return internal::written_hooks<Written>(); }

  std::optional<HeapGame> heap_game() const override {
    if constexpr (hooks::Impartial<R> && hooks::Heap<R> && !hooks::Loopy<R>) {
      return internal::heap_game(rules_);
    }
    return std::nullopt;
  }

  std::optional<std::uint64_t> most_subtracted() const override {
    if constexpr (hooks::MostSubtracted<R>) return rules_.most_subtracted();
    return std::nullopt;
  }

  std::vector<Bytes> read(std::string_view text) const override {
    std::vector<Bytes> summands;
    for (const Position& summand : std::vector<Position>{rules_.read(text)}) {
      summands.push_back(to_bytes(summand));
    }
    return summands;
  }

  std::string print(const Bytes& position) const override {
    return rules_.print(from_bytes<Position>(position));
  }

  std::string draw(const Bytes& position) const override {
    if constexpr (hooks::Draw<R>) return rules_.draw(from_bytes<Position>(position));
    return "";
  }

  std::optional<Diagram> diagram(const Bytes& position) const override {
    if constexpr (hooks::Depict<R>) return rules_.diagram(from_bytes<Position>(position));
    return std::nullopt;
  }

  std::string name_move(const Bytes& from, const Option& to, Player player) const override {
    const std::vector<Position> parts = from_bytes<Position>(to);
    if constexpr (hooks::NamePlayersMove<R>) {
      return rules_.name_move(from_bytes<Position>(from), std::span(parts), player);
    } else if constexpr (hooks::NameMove<R>) {
      return rules_.name_move(from_bytes<Position>(from), std::span(parts));
    }
    std::string name = print(from) + "->";
    for (const Bytes& summand : to) name += (&summand == to.data() ? "" : "+") + print(summand);
    return name;
  }

  MoveGeometry move_geometry(const Bytes& from, const Option& to, Player player) const override {
    if constexpr (hooks::Geometry<R>) {
      const std::vector<Position> parts = from_bytes<Position>(to);
      return rules_.move_geometry(from_bytes<Position>(from), std::span(parts), player);
    }
    return {};
  }

  std::optional<std::vector<Option>> options(const Bytes& position, Player player,
                                             std::size_t limit) const override {
    struct TooMany {};  // The only way out of a hook's loop.
    std::vector<Option> options;
    try {
      for_each_option(rules_, from_bytes<Position>(position), player, [&](auto summands) {
        if (options.size() == limit) throw TooMany();
        options.push_back(to_option<Position>(summands));
      });
    } catch (const TooMany&) {
      return std::nullopt;
    }
    return options;
  }

  std::vector<Bytes> split(const Bytes& position) const override {
    std::vector<Bytes> components;
    internal::split(rules_, from_bytes<Position>(position),
                    [&](const Position& component) { components.push_back(to_bytes(component)); });
    return components;
  }

  Normal<Bytes> normalise(const Bytes& position) const override {
    const auto normal = internal::normalise(rules_, from_bytes<Position>(position));
    return {to_bytes(normal.position), normal.negated};
  }

  std::optional<std::uint64_t> size(const Bytes& position) const override {
    if constexpr (hooks::Size<R>) return rules_.size(from_bytes<Position>(position));
    return std::nullopt;
  }

  std::optional<Bytes> generate(Random& random, int size) const override {
    if constexpr (hooks::Generate<R>) return to_bytes(rules_.generate(random, size));
    return std::nullopt;
  }

  Bytes smaller_nim_heap(const Bytes& position, std::uint64_t size) const override {
    if constexpr (hooks::NimHeap<R>) {
      return to_bytes(rules_.option_with_nimber(from_bytes<Position>(position), size));
    }
    return position;
  }

  Claims claims(const Bytes& bytes) const override {
    [[maybe_unused]] const auto position = from_bytes<Position>(bytes);
    Claims claims;
    if constexpr (hooks::Bound<R>) claims.bounds = rules_.bounds(position);
    if constexpr (hooks::IsZero<R>) claims.is_zero = rules_.is_zero(position);
    if constexpr (hooks::Join<R>) {
      for (const Bytes& part : split(bytes)) {
        claims.joined = !claims.joined ? part
                                       : to_bytes(rules_.join(from_bytes<Position>(*claims.joined),
                                                              from_bytes<Position>(part)));
      }
    }
    return claims;
  }

  CellRules cell_rules() const override {
    if constexpr (hooks::Cells<R>) return rules_.cell_rules();
    return {};
  }

  bool has_cell_options() const override { return hooks::CellOptions<R>; }

  void cell_options(int rows, int columns, std::uint64_t cells, Player player,
                    SmallVector<std::uint64_t, 64>& options) const override {
    if constexpr (hooks::CellOptions<R>) {
      rules_.cell_options(rows, columns, cells, player,
                          [&](std::uint64_t option) { options.push_back(option); });
    }
  }

  int complexity(const Bytes& position) const override {
    return internal::complexity(rules_, from_bytes<Position>(position));
  }

  std::unique_ptr<AnyPartizanEngine> partizan_engine(
      Arithmetic& arithmetic, const EngineSettings& settings) const override {
    if constexpr (!hooks::Impartial<R> && !hooks::Loopy<R>) {
      return std::make_unique<PartizanEngine<R>>(rules_, arithmetic, settings);
    }
    return nullptr;
  }

  std::unique_ptr<AnyImpartialEngine> impartial_engine(
      Arithmetic& arithmetic, const EngineSettings& settings) const override {
    if constexpr (!hooks::Impartial<R> || hooks::Loopy<R>) {
      return nullptr;
    } else if constexpr (hooks::NimberFormula<R>) {
      return std::make_unique<FormulaEngine<R>>(rules_);
    } else if constexpr (hooks::OctalCode<R>) {
      return make_octal_engine(heap_code(rules_), arithmetic.budget(), settings.workers);
    } else {
      return std::make_unique<SearchEngine<R>>(rules_, arithmetic.budget(), settings);
    }
  }

 private:
  R rules_;
  RulesTree<R> tree_;
};

}  // namespace internal

// `name` includes any parameters, as in "octal:0.07". A hook that cannot be used is reported
// through sente/warning.h.
template <Rules R, bool kBuiltIn = internal::kIsBuiltIn>
Ruleset make_ruleset(std::string name, R rules = {}) {
  if constexpr (!kBuiltIn) {
    internal::require_emitted_positions(rules);
    internal::warn_of_unused_hooks(name, internal::written_hooks<R>());
  }
  using Erased = internal::ErasedRules<R, std::conditional_t<kBuiltIn, R, internal::Guarded<R>>>;
  return internal::RulesetAccess::ruleset(
      std::make_shared<Erased>(std::move(name), std::move(rules)));
}

// Does not compile, and says in one sentence what the rules lack.
template <class R>
requires(!Rules<R>) Ruleset make_ruleset(const std::string& /*name*/, R /*rules*/ = {}) {
  internal::require_members<R>();
  __builtin_unreachable();
}

}  // namespace sente
