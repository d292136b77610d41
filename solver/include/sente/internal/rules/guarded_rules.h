// Rules whose hooks add their position to the message of anything that they throw. A try block
// costs nothing until then.
#pragma once

#include <string>
#include <type_traits>
#include <utility>

#include "sente/internal/rules/foreign_exceptions.h"
#include "sente/rules.h"

namespace sente::internal {

template <class R>
class GuardedRules;

// Nothing can derive from a final class, so what it throws is reported with its name alone.
template <class R>
using Guarded = std::conditional_t<std::is_final_v<R>, R, GuardedRules<R>>;

template <class R>
class GuardedRules : public R {
 public:
  using Position = typename R::Position;

  explicit GuardedRules(R rules) : R(std::move(rules)) {}

  // Each of these exists just if R's can be called with the same arguments.
#define SENTE_GUARD(hook)                                                                         \
  template <class Base = R, class... Arguments>                                                   \
  [[gnu::always_inline]] auto hook(const Position& position, Arguments&&... arguments)            \
      const->decltype(std::declval<const Base&>().hook(position, std::declval<Arguments>()...)) { \
    try {                                                                                         \
      return static_cast<const Base&>(*this).hook(position,                                       \
                                                  static_cast<Arguments&&>(arguments)...);        \
    } catch (...) {                                                                               \
      rethrow_at(#hook, position);                                                                \
    }                                                                                             \
  }
  SENTE_GUARD(options)
  SENTE_GUARD(split)
  SENTE_GUARD(join)
  SENTE_GUARD(normalise)
  SENTE_GUARD(bounds)
  SENTE_GUARD(relax)
  SENTE_GUARD(nimber)
  SENTE_GUARD(option_with_nimber)
  SENTE_GUARD(is_zero)
  SENTE_GUARD(complexity)
  SENTE_GUARD(rank)
  SENTE_GUARD(name_move)
  SENTE_GUARD(size)
  SENTE_GUARD(draw)
  SENTE_GUARD(diagram)
  SENTE_GUARD(move_geometry)
#undef SENTE_GUARD

  auto narrower() const requires hooks::Narrow<R> {
    return Guarded<decltype(R::narrower())>(R::narrower());
  }

 private:
  // It takes a copy, so that the hook's own may stay in registers.
  [[noreturn, gnu::noinline, gnu::cold]] void rethrow_at(const char* hook,
                                                         Position position) const {
    rethrow_from_hook(hook, [&]() -> std::string {
      if constexpr (Prints<R>) {
        return R::print(position);
      } else if constexpr (requires { R::print_narrow(position); }) {
        return R::print_narrow(position);
      } else {
        return "of a narrower type, which has no print";
      }
    });
  }
};

}  // namespace sente::internal
