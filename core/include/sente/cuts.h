// The simplicity rule for surreal numbers.
#pragma once

#include <vector>

#include "sente/surreal.h"

namespace sente {

struct CutSide {
  std::vector<Surreal> terms;
  // Whether the terms go on for ever. Then there must be three or more, in arithmetic or geometric
  // progression (after a first 0, if any) or as x, x/2, x/3; or four or more whose differences are
  // geometric, or whose reciprocals are in arithmetic progression.
  bool continues = false;
};

// The simplest number above all of `left` and below all of `right`. Throws InputError if there is
// none, or if a side that continues is no progression.
Surreal simplest_in_cut(const CutSide& left, const CutSide& right);

}  // namespace sente
