// Compile errors of one plain sentence, for rules that lack what every ruleset needs. The plugin
// compiler shows a message that starts with "sente: " in place of the errors that follow from it.
#pragma once

#include <type_traits>

#include "sente/internal/rules/hook_defaults.h"
#include "sente/rules.h"

namespace sente::internal {

template <class R>
inline constexpr bool kNever = false;

template <class R>
void require_members() {
  if constexpr (!requires { typename R::Position; }) {
    static_assert(kNever<R>,
                  "sente: the rules have no Position; put them in a kit, as in make_ruleset(name, "
                  "GridRules<MyGame>()), or derive them from HeapRules, or declare the type");
  } else if constexpr (!std::is_trivially_copyable_v<typename R::Position>) {
    static_assert(kNever<R>,
                  "sente: a Position is copied as bytes, so it cannot hold a vector, a string or a "
                  "pair; use a struct of integers and std::array");
  } else if constexpr (!FlatPosition<typename R::Position>) {
    static_assert(
        kNever<R>,
        "sente: positions are compared as bytes, so a Position needs a default "
        "constructor, and no padding or floating point; give its members one integer type");
  } else if constexpr (!std::copy_constructible<R>) {
    static_assert(kNever<R>, "sente: the rules must be copyable");
  } else if constexpr (!Moves<R>) {
    static_assert(kNever<R>,
                  "sente: the rules need a public, static or const, void options(const auto& "
                  "position, Player player, auto&& emit)");
  } else if constexpr (!Prints<R>) {
    static_assert(kNever<R>,
                  "sente: the rules need a public, static or const, std::string print(Position)");
  } else {
    static_assert(
        kNever<R>,
        "sente: the rules need a public, static or const, Position read(std::string_view)");
  }
}

template <class Position>
struct EmitOfPositions {
  template <class... Parts>
  void operator()(const Parts&... /*parts*/) const {
    static_assert((std::is_constructible_v<Position, const Parts&> && ...) ||
                      (sizeof...(Parts) == 1 && (SummandRange<Parts, Position> && ...)),
                  "sente: emit takes the position that a move leaves, or several, or a vector of "
                  "them, and this is of another type");
  }
};

// Compiles `options` before the engines do, so that a mistake in it is reported first.
template <Moves R>
void require_emitted_positions(const R& rules) {
  if (kNever<R>) {
    const typename R::Position position{};
    rules.options(position, Player::kLeft, EmitOfPositions<typename R::Position>());
  }
}

}  // namespace sente::internal
