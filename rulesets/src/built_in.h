// The built-in games, each of which adds itself to a catalogue.
#pragma once

#include <array>

#include "sente/catalogue.h"

namespace sente::games {

void add_arc_kayles(Catalogue& catalogue);
void add_col_and_snort(Catalogue& catalogue);
void add_node_kayles(Catalogue& catalogue);
void add_dawsons_kayles(Catalogue& catalogue);
void add_domineering(Catalogue& catalogue);
void add_nim(Catalogue& catalogue);

inline constexpr std::array kBuiltIn{add_arc_kayles,     add_col_and_snort, add_node_kayles,
                                     add_dawsons_kayles, add_domineering,   add_nim};

}  // namespace sente::games
