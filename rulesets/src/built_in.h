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
void add_cutcake(Catalogue& catalogue);
void add_dawsons_kayles(Catalogue& catalogue);
void add_domineering(Catalogue& catalogue);
void add_fission(Catalogue& catalogue);
void add_hackenbush(Catalogue& catalogue);
void add_konane(Catalogue& catalogue);
void add_nim(Catalogue& catalogue);
void add_node_kayles(Catalogue& catalogue);
void add_nogo(Catalogue& catalogue);
void add_toads_and_frogs(Catalogue& catalogue);
void add_toppling_dominoes(Catalogue& catalogue);

inline constexpr std::array kBuiltIn{
    add_amazons,
    add_arc_kayles,
    add_chomp,
    add_clobber,
    add_col_and_snort,
    add_cutcake,
    add_dawsons_kayles,
    add_domineering,
    add_fission,
    add_hackenbush,
    add_konane,
    add_nim,
    add_node_kayles,
    add_nogo,
    add_toads_and_frogs,
    add_toppling_dominoes,
};

}  // namespace sente::games
