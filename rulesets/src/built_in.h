// The built-in games, each of which adds itself to a catalogue.
#pragma once

#include <array>

#include "sente/catalogue.h"

namespace sente::games {

void add_amazons(Catalogue& catalogue);
void add_arc_kayles(Catalogue& catalogue);
void add_chomp(Catalogue& catalogue);
void add_clobber(Catalogue& catalogue);
void add_col_and_snort(Catalogue& catalogue);
void add_cram(Catalogue& catalogue);
void add_cutcake(Catalogue& catalogue);
void add_digraph(Catalogue& catalogue);
void add_domineering(Catalogue& catalogue);
void add_fission(Catalogue& catalogue);
void add_fox_and_geese(Catalogue& catalogue);
void add_hackenbush(Catalogue& catalogue);
void add_konane(Catalogue& catalogue);
void add_nim(Catalogue& catalogue);
void add_node_kayles(Catalogue& catalogue);
void add_nogo(Catalogue& catalogue);
void add_octal_games(Catalogue& catalogue);
void add_partizan_subtraction(Catalogue& catalogue);
void add_toads_and_frogs(Catalogue& catalogue);
void add_toppling_dominoes(Catalogue& catalogue);
void add_wythoff(Catalogue& catalogue);

inline constexpr std::array kBuiltIn{
    add_amazons,
    add_arc_kayles,
    add_chomp,
    add_clobber,
    add_col_and_snort,
    add_cram,
    add_cutcake,
    add_digraph,
    add_domineering,
    add_fission,
    add_fox_and_geese,
    add_hackenbush,
    add_konane,
    add_nim,
    add_node_kayles,
    add_nogo,
    add_octal_games,
    add_partizan_subtraction,
    add_toads_and_frogs,
    add_toppling_dominoes,
    add_wythoff,
};

}  // namespace sente::games
