#pragma once

#include <utility>

#include "sente/rules.h"

namespace sente::internal {

// The engine of R::narrower(), if there is such a hook.
template <template <class> class EngineOf, class R>
struct Narrower {
  template <class... Arguments>
  explicit Narrower(Arguments&&... /*arguments*/) {}
};
template <template <class> class EngineOf, hooks::Narrow R>
struct Narrower<EngineOf, R> {
  template <class... Arguments>
  explicit Narrower(const R& rules, Arguments&... arguments)
      : engine(rules.narrower(), arguments...) {}

  EngineOf<decltype(std::declval<const R&>().narrower())> engine;
};

}  // namespace sente::internal
