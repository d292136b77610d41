#include "bench/suite.h"

namespace sente::app {
namespace {

using enum BenchCase::Kind;
constexpr bool kLong = true;

constexpr BenchCase kSuite[] = {
    {kSolveExhaustively, "domineering 4x7"},
    {kSolveExhaustively, "domineering 5x6"},
    {kSolve, "domineering 5x6"},
    {kSolve, "domineering 6x6"},
    {kSolve, "domineering 6x7"},
    {kSolve, "domineering 3x12"},
    {kSolve, "domineering 2x30", kLong},
    {kSolve, "domineering 4x10", kLong},
    {kSolve, "domineering 7x7", kLong},
    {kLeftFirst, "domineering 8x8"},
    {kLeftFirst, "domineering 7x9"},
    {kRightFirst, "domineering 7x9"},
    {kLeftFirst, "domineering 6x10"},
    {kLeftFirst, "domineering 4x13"},
    {kLeftFirst, "domineering 8x9"},
    {kLeftFirst, "domineering 9x9", kLong},
    {kSolve, "amazons x..#|....|.#.o"},
    {kSolve, "amazons x...|....|....|...o", kLong},
    {kSolve, "konane xoxox|oxoxo|xo..x|oxoxo|xoxox"},
    {kLeftFirst, "konane xoxoxo|oxoxox|xo..xo|oxoxox|xoxoxo"},
    {kSolve, "toads-and-frogs xxxxx....ooooo"},
    {kLeftFirst, "toads-and-frogs xxxxxxx.....ooooooo"},
    {kSolve, "snort grid:3x4"},
    {kSolve, "snort grid:4x5"},
    {kLeftFirst, "snort grid:6x6"},
    {kLeftFirst, "clobber checkered:1x30"},
    {kLeftFirst, "clobber checkered:1x40"},
    {kLeftFirst, "clobber checkered:4x6"},
    {kLeftFirst, "clobber checkered:1x50"},
    {kLeftFirst, "clobber checkered:1x60", kLong},
    {kLeftFirst, "clobber checkered:3x9", kLong},
    {kLeftFirst, "clobber checkered:5x5", kLong},
    {kLeftFirst, "amazons .x.x.|x...x|o...o|.o.o."},
    {kLeftFirst, "amazons .xx.|x..x|....|o..o|.oo.", kLong},
    {kLeftFirst, "amazons .x.x.|x...x|.....|o...o|.o.o.", kLong},
    {kLeftFirst, "nogo 4x4"},
    {kLeftFirst, "nogo 1x22"},
    {kLeftFirst, "nogo 3x6", kLong},
    {kLeftFirst, "nogo 3x7", kLong},
    {kLeftFirst, "nogo 4x5", kLong},
    {kSolve, "cram 5x6"},
    {kSolve, "cram 5x7"},
    {kSolve, "cram 5x9", kLong},
    {kSolve, "octal:0.6 1000000"},
};

}  // namespace

std::span<const BenchCase> bench_suite() { return kSuite; }

}  // namespace sente::app
