#pragma once

#include <span>
#include <string_view>

namespace sente::app {

struct BenchCase {
  enum class Kind { kSolve, kSolveExhaustively, kLeftFirst, kRightFirst };

  Kind kind;
  std::string_view sum;  // As on the command line, with one space between words.
  bool is_long = false;  // Takes more than a few seconds, so it runs only with --long.
};

std::span<const BenchCase> bench_suite();

}  // namespace sente::app
