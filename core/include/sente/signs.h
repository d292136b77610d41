// Sign expansions and birthdays of surreal numbers.
//
// An ordinal is the Surreal with the same normal form, so the ordinal ω·2+1 is 2ω+1.
#pragma once

#include <string>
#include <vector>

#include "sente/dyadic.h"
#include "sente/surreal.h"

namespace sente {

struct SignRun {
  bool plus = true;
  Surreal length;  // A positive ordinal.
};

struct SignBlock {
  std::vector<SignRun> runs;
  bool repeats = false;  // ω times.
};

using SignExpansion = std::vector<SignBlock>;

// Throws InputError unless x is a finite normal form whose exponents have only dyadic coefficients:
// the runs of ω^(1/3) grow for ever, and never repeat.
SignExpansion sign_expansion(const Surreal& x);
// Throws InputError if the number is not a finite normal form.
Surreal from_sign_expansion(const SignExpansion& signs);
// "+-+", "+^ω-", "+-(-+)^ω".
std::string to_string(const SignExpansion& signs);

// The length of the sign expansion. Throws InputError unless x is a finite normal form.
Surreal birthday(const Surreal& x);

// The numbers that are new on `day`, in ascending order. Throws LimitError past day 20.
std::vector<Dyadic> numbers_born_on(int day);

}  // namespace sente
