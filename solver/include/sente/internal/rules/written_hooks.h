// Which hooks a ruleset's author has written, whether or not they have the form that sente calls.
#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "sente/rules.h"

namespace sente::internal {

// What a kit tells of itself, for the messages about a game that uses it.
struct Kit {
  std::string_view name;
  std::string_view extra_hooks;     // Those that it adds to sente/rules.h, joined by spaces.
  std::string_view replaced_hooks;  // Those for which it always uses its own.
  std::string_view split_remedy;    // What to do if the check finds its split wrong.
  std::string_view symmetry_remedy;
};

constexpr bool has_word(std::string_view words, std::string_view word) {
  for (std::size_t start = 0; start < words.size();) {
    std::size_t end = start;
    while (end < words.size() && words[end] != ' ') ++end;
    if (words.substr(start, end - start) == word) return true;
    start = end + 1;
  }
  return false;
}

struct WrittenHooks {
  struct Hook {
    std::string_view name;
    bool has_form;
  };

  bool is_impartial = false;
  bool is_loopy = false;
  const Kit* kit = nullptr;
  std::vector<Hook> hooks{};
};

// The game in a kit, as the concepts of sente/rules.h would see it without the kit's hooks.
template <class Game, class P>
struct AsRules : Game {
  using Position = P;
};

#define SENTE_IS_CONSTANT(Type, member)                     \
  requires {                                                \
    requires(!std::is_member_pointer_v<decltype(&member)>); \
    typename std::integral_constant<Type, member>;          \
  }

template <class R>
concept HasSymmetry = SENTE_IS_CONSTANT(std::remove_cv_t<decltype(R::kSymmetry)>,
                                        R::kSymmetry) && std::is_enum_v<decltype(R::kSymmetry)>;

// Each hook, with the test of its form. R is the author's class and P its position. The tests of a
// kit's extra hooks are made only in that kit, as they may not compile for a helper of the same
// name.
// clang-format off
#define SENTE_FOR_EACH_HOOK(HOOK, KIT_HOOK)                                                        \
  HOOK(options, true)                                                                              \
  HOOK(read, Reads<R>)                                                                             \
  HOOK(print, Prints<R>)                                                                           \
  HOOK(kImpartial, SENTE_IS_CONSTANT(bool, R::kImpartial))                                         \
  HOOK(kLoopy, SENTE_IS_CONSTANT(bool, R::kLoopy))                                                 \
  HOOK(split, hooks::Split<R>)                                                                     \
  HOOK(join, hooks::Join<R>)                                                                       \
  HOOK(normalise, hooks::Normalise<R>)                                                             \
  HOOK(normalize, false)                                                                           \
  HOOK(narrow, hooks::Narrow<R>)                                                                   \
  HOOK(narrower, hooks::Narrow<R>)                                                                 \
  HOOK(bounds, hooks::Bound<R>)                                                                    \
  HOOK(relax, hooks::Relax<R>)                                                                     \
  HOOK(nimber, hooks::NimberFormula<R>)                                                            \
  HOOK(option_with_nimber, hooks::NimberFormula<R>)                                                \
  HOOK(kNimHeap, hooks::NimberFormula<R>)                                                          \
  HOOK(is_zero, hooks::IsZero<R>)                                                                  \
  HOOK(octal_code, hooks::OctalCode<R>)                                                            \
  HOOK(kUnequalSplits, hooks::OctalCode<R>)                                                        \
  HOOK(repeating_digits, hooks::RepeatingDigits<R>)                                                \
  HOOK(most_subtracted, hooks::MostSubtracted<R>)                                                  \
  HOOK(cell_rules, hooks::Cells<R>)                                                                \
  HOOK(cell_options, hooks::CellOptions<R>)                                                        \
  HOOK(complexity, hooks::Complexity<R>)                                                           \
  HOOK(has_intricate_values, hooks::IntricateValues<R>)                                            \
  HOOK(rank, hooks::Rank<R>)                                                                       \
  HOOK(name_move, hooks::NameMove<R> || hooks::NamePlayersMove<R>)                                 \
  HOOK(size, hooks::Size<R>)                                                                       \
  HOOK(draw, hooks::Draw<R>)                                                                       \
  HOOK(diagram, hooks::Depict<R>)                                                                  \
  HOOK(move_geometry, hooks::Geometry<R>)                                                          \
  HOOK(generate, hooks::Generate<R>)                                                               \
  KIT_HOOK(kSymmetry, HasSymmetry<R>)                                                              \
  KIT_HOOK(kSwapNegates, SENTE_IS_CONSTANT(bool, R::kSwapNegates))                                 \
  KIT_HOOK(kMirrorKeeps, SENTE_IS_CONSTANT(bool, R::kMirrorKeeps))                                 \
  KIT_HOOK(kMirrorSwapNegates, SENTE_IS_CONSTANT(bool, R::kMirrorSwapNegates))                     \
  KIT_HOOK(kColouredEdges, SENTE_IS_CONSTANT(bool, R::kColouredEdges))                             \
  KIT_HOOK(kColoursMean, true)                                                                     \
  KIT_HOOK(kCellLetters, requires { R::kCellLetters; })                                            \
  KIT_HOOK(kLetters, true)                                                                         \
  KIT_HOOK(kAliases, requires { R::kAliases; })                                                    \
  KIT_HOOK(kPieces, true)                                                                          \
  KIT_HOOK(touching, Written::kTouches)                                                            \
  KIT_HOOK(live, requires(const R& game, P position) { game.live(position); })                     \
  KIT_HOOK(has_play, requires(const R& game, P position) { game.has_play(position); })             \
  KIT_HOOK(validate, requires(const R& game, P position) { game.validate(position); })             \
  KIT_HOOK(lead, Leads<R>)                                                                         \
  KIT_HOOK(play, Written::kPlays)
// clang-format on

template <class R>
concept Leads = requires(const R& game, typename R::Position position) {
  { game.lead(position, Player::kLeft) } -> std::convertible_to<int>;
};

// has_member::split<T> holds if T has a member of that name, of any form and even if it is private.
namespace has_member {

// Looking a name up in a class that derives from this and from T is ambiguous just if T has it too.
struct EveryName {
#define SENTE_DECLARE(hook, ...) int hook;
  SENTE_FOR_EACH_HOOK(SENTE_DECLARE, SENTE_DECLARE)
#undef SENTE_DECLARE
};
template <class T>
struct WithEveryName : T, EveryName {};

// A data member such as `size` is a parameter of the game, and no attempt at a hook.
#define SENTE_DEFINE(hook, ...)                     \
  template <class T>                                \
  concept hook = !std::is_final_v<T> && !requires { \
    &WithEveryName<T>::hook;                        \
  }                                                 \
  &&(#hook[0] == 'k' ||                             \
     !requires { requires std::is_member_object_pointer_v<decltype(&T::hook)>; });
SENTE_FOR_EACH_HOOK(SENTE_DEFINE, SENTE_DEFINE)
#undef SENTE_DEFINE

}  // namespace has_member

template <class Written>
concept InKit = requires {
  typename Written::GameInKit;
};

template <class Written>
struct AuthorOf {
  using Class = Written;
  using Rules = Written;
};
template <InKit Written>
struct AuthorOf<Written> {
  using Class = typename Written::GameInKit;
  using Rules = AsRules<Class, typename Written::Position>;
};

template <class Written>
constexpr bool kit_has(std::string_view hook) {
  if constexpr (InKit<Written>) return has_word(Written::kKit.extra_hooks, hook);
  return false;
}

template <class Written>
WrittenHooks written_hooks() {
  using Class = typename AuthorOf<Written>::Class;
  using R [[maybe_unused]] = typename AuthorOf<Written>::Rules;
  using P [[maybe_unused]] = typename Written::Position;
  WrittenHooks written{hooks::Impartial<Written>, hooks::Loopy<Written>};
  if constexpr (InKit<Written>) written.kit = &Written::kKit;
#define SENTE_HOOK(hook, ...) \
  if constexpr (has_member::hook<Class>) written.hooks.push_back({#hook, __VA_ARGS__});
#define SENTE_KIT_HOOK(hook, ...)          \
  if constexpr (kit_has<Written>(#hook)) { \
    SENTE_HOOK(hook, __VA_ARGS__)          \
  } else {                                 \
    SENTE_HOOK(hook, false)                \
  }
  SENTE_FOR_EACH_HOOK(SENTE_HOOK, SENTE_KIT_HOOK)
#undef SENTE_KIT_HOOK
#undef SENTE_HOOK
  return written;
}

}  // namespace sente::internal
