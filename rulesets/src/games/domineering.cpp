#include "games/domineering.h"

#include "built_in.h"
#include "sente/make_ruleset.h"

namespace sente::games {

void add_domineering(Catalogue& catalogue) {
  catalogue.add(
      {.name = "domineering",
       .summary = "Left places vertical dominoes on a grid, and Right horizontal ones",
       .rules = "Left covers two empty cells, one above the other. Right covers two side by side. "
                "Whoever cannot move loses.",
       .syntax = "RxC for R rows by C columns; or the rows, top first, joined by | or newlines, "
                 "with . for an empty cell and # for a blocked one. Rows times columns may be at "
                 "most 512.",
       .example = "..#|...|..."},
      make_ruleset("domineering", GridRules<Domineering>()));
}

}  // namespace sente::games
