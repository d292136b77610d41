#include "bench/suite.h"

namespace sente::app {
namespace {

using enum BenchCase::Question;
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
    {kSolve, "dawsons-kayles 100000"},
};

}  // namespace

std::span<const BenchCase> bench_suite() { return kSuite; }

}  // namespace sente::app
