#include "built_in.h"

namespace sente {

Catalogue Catalogue::built_in() {
  Catalogue catalogue;
  games::add_amazons(catalogue);
  games::add_arc_kayles(catalogue);
  games::add_backsliding_toads_and_frogs(catalogue);
  games::add_chomp(catalogue);
  games::add_clobber(catalogue);
  games::add_col_and_snort(catalogue);
  games::add_cram(catalogue);
  games::add_cutcake(catalogue);
  games::add_digraph(catalogue);
  games::add_domineering(catalogue);
  games::add_fission(catalogue);
  games::add_fox_and_geese(catalogue);
  games::add_hackenbush(catalogue);
  games::add_konane(catalogue);
  games::add_nim(catalogue);
  games::add_node_kayles(catalogue);
  games::add_nogo(catalogue);
  games::add_octal_games(catalogue);
  games::add_partizan_subtraction(catalogue);
  games::add_toads_and_frogs(catalogue);
  games::add_toppling_dominoes(catalogue);
  games::add_wythoff(catalogue);
  return catalogue;
}

}  // namespace sente
