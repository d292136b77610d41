// Arithmetic and order on whatever the calculator holds. Each throws InputError for a misfit.
#pragma once

#include <compare>
#include <cstdint>

#include "calculator/operand.h"

namespace sente::internal {

class Operators {
 public:
  // Results keep the form in which they were written only if there is a store for it.
  Operators(GameStore& store, FormStore* forms) : store_(store), forms_(forms) {}

  Operand negative(const Operand& a) const;
  Operand sum(const Operand& a, const Operand& b) const;
  Operand product(const Operand& a, const Operand& b) const;
  Operand quotient(const Operand& a, const Operand& b) const;
  Operand power(const Operand& base, const Operand& exponent) const;
  // A side `continues` if it ends in dots.
  Operand braces(const PerPlayer<std::vector<Operand>>& options, PerPlayer<bool> continues) const;

 private:
  Form form_of(const Operand& game) const;
  Form copies(std::int64_t count, Form form) const;

  GameStore& store_;
  FormStore* forms_;
};

// It may be a short game, but it was not written as one.
Operand from_loopy(const LoopyGame& game);

std::partial_ordering compare(const Answer& a, const Answer& b);
bool equal(const Answer& a, const Answer& b);
bool holds(const Answer& a, std::uint8_t relation, const Answer& b);
// "<", ">", "=" or "||".
const char* symbol_of(std::partial_ordering order);

// A text as it is, and a value as it prints.
std::string as_text(const Answer& answer);

}  // namespace sente::internal
