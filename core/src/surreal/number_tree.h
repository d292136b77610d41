// Where normal forms sit in the binary tree of surreal numbers.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "surreal/fraction.h"
#include "surreal/normal_form.h"

namespace sente::internal {

// A piece of a sign expansion.
struct Stretch {
  // The last two are ω runs of alternating signs. Their length is a power of ω, and is also the
  // number of pluses, and of minuses, from any point in them onwards.
  enum class Kind : std::uint8_t { kPlus, kMinus, kDigits, kGrowing };

  Kind kind;
  NormalForm length;
  // For kDigits, a rational between 0 and 1. Its binary digits are the signs, 1 for plus.
  mpq_class digits;
};

// Sign expansions and the simplicity rule, which are defined by each other through exponents.
class NumberTree {
 public:
  const std::vector<Stretch>& signs(const NormalForm& x);
  NormalForm birthday(const NormalForm& x);
  // Needs low < high. A missing bound is infinite.
  NormalForm simplest_between(const std::optional<Fraction>& low,
                              const std::optional<Fraction>& high);

 private:
  class Search;

  NormalForm simplest_exponent(const std::optional<NormalForm>& low,
                               const std::optional<NormalForm>& high);
  std::vector<Stretch> reduced_signs(const NormalForm::Term& previous, const NormalForm& exponent);
  void append_term(std::vector<Stretch>& signs, const mpq_class& coefficient,
                   const std::vector<Stretch>& exponent);

  Effort effort_;
  std::map<NormalForm, std::vector<Stretch>> signs_;
};

}  // namespace sente::internal
