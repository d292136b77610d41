// What the kits share. A kit derives from the author's game and adds hooks, which hide any of the
// same name in the game. WithOwnHooks brings those back, so that the author's are the ones used.
#pragma once

#include <type_traits>

#include "sente/internal/rules/written_hooks.h"
#include "sente/rules.h"

namespace sente::internal {

template <class Position, class... Parts>
inline constexpr bool kIsOnePosition = sizeof...(Parts) == 1 &&
                                       (std::is_same_v<Parts, Position> && ...);

template <class Game, class Position>
concept OwnRead = Reads<AsRules<Game, Position>>;

#define SENTE_OWN_HOOK(Layer, hook) \
  template <class Base>             \
  struct Layer : Base {             \
    using Base::Base;               \
    using Base::GameInKit::hook;    \
  };
SENTE_OWN_HOOK(UseOwnSplit, split)
SENTE_OWN_HOOK(UseOwnJoin, join)
SENTE_OWN_HOOK(UseOwnNormalise, normalise)
SENTE_OWN_HOOK(UseOwnRead, read)
SENTE_OWN_HOOK(UseOwnPrint, print)
SENTE_OWN_HOOK(UseOwnDraw, draw)
SENTE_OWN_HOOK(UseOwnDiagram, diagram)
SENTE_OWN_HOOK(UseOwnGeometry, move_geometry)
SENTE_OWN_HOOK(UseOwnSize, size)
SENTE_OWN_HOOK(UseOwnGenerate, generate)
SENTE_OWN_HOOK(UseOwnNameMove, name_move)
SENTE_OWN_HOOK(UseOwnCellRules, cell_rules)
#undef SENTE_OWN_HOOK

// Scores each move by how much it adds to the player's lead. One that leaves a sum gets no score.
template <class Base>
struct RankByLead : Base {
  using Position = typename Base::Position;
  using Base::Base;

  void rank(const Position& position, Player player, const auto& /*appraise*/, auto&& emit) const {
    const int before = this->lead(position, player);
    this->options(position, player, [&]<class... Parts>(const Parts&... after) {
      if constexpr (kIsOnePosition<Position, Parts...>) {
        emit(after..., this->lead(after..., player) - before, 0);
      }
    });
  }
};

template <bool kWanted, template <class> class Layer, class Base>
using LayerIf = std::conditional_t<kWanted, Layer<Base>, Base>;

template <class KitRules>
struct SearchLayers {
  using Own = typename AuthorOf<KitRules>::Rules;
  using Split = LayerIf<hooks::Split<Own>, UseOwnSplit, KitRules>;
  using Join = LayerIf<hooks::Join<Own>, UseOwnJoin, Split>;
  using Normalise = LayerIf<hooks::Normalise<Own>, UseOwnNormalise, Join>;
  using Top = LayerIf<Leads<Own> && !hooks::Rank<Own>, RankByLead, Normalise>;
};

template <class KitRules>
struct AllLayers {
  using Own = typename AuthorOf<KitRules>::Rules;
  using Read = LayerIf<Reads<Own>, UseOwnRead, typename SearchLayers<KitRules>::Top>;
  using Print = LayerIf<Prints<Own>, UseOwnPrint, Read>;
  using Draw = LayerIf<hooks::Draw<Own>, UseOwnDraw, Print>;
  using Depict = LayerIf<hooks::Depict<Own>, UseOwnDiagram, Draw>;
  using Geometry = LayerIf<hooks::Geometry<Own>, UseOwnGeometry, Depict>;
  using Size = LayerIf<hooks::Size<Own>, UseOwnSize, Geometry>;
  using Generate = LayerIf<hooks::Generate<Own>, UseOwnGenerate, Size>;
  using Cells = LayerIf<hooks::Cells<Own>, UseOwnCellRules, Generate>;
  using Top = LayerIf<hooks::NameMove<Own> || hooks::NamePlayersMove<Own>, UseOwnNameMove, Cells>;
};

template <class KitRules, bool kLargest>
using TopLayer =
    typename std::conditional_t<kLargest, AllLayers<KitRules>, SearchLayers<KitRules>>::Top;

// Only the largest type of position is read and shown, so only it gets those hooks.
template <class KitRules, bool kLargest>
struct WithOwnHooks : TopLayer<KitRules, kLargest> {
  explicit WithOwnHooks(const typename KitRules::GameInKit& game)
      : TopLayer<KitRules, kLargest>(game) {}
};

}  // namespace sente::internal
