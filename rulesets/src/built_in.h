// The built-in games, each of which adds itself to a catalogue.
#pragma once

#include "sente/catalogue.h"

namespace sente::games {

void add_amazons(Catalogue& catalogue);
void add_arc_kayles(Catalogue& catalogue);
void add_backsliding_toads_and_frogs(Catalogue& catalogue);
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

}  // namespace sente::games
