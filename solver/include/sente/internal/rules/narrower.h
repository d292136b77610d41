#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "sente/internal/rules/hook_defaults.h"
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

// In a position of R, or of any of its narrower rulesets.
template <class R>
constexpr std::size_t most_words_in() {
  constexpr std::size_t kOwn = kWordsIn<typename R::Position>;
  if constexpr (hooks::Narrow<R>) {
    return std::max(kOwn, most_words_in<decltype(std::declval<const R&>().narrower())>());
  }
  return kOwn;
}

}  // namespace sente::internal
