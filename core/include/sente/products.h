// Multiples, products and ordinal sums. Each works on canonical forms.
#pragma once

#include <cstdint>

#include "sente/dyadic.h"
#include "sente/game.h"

namespace sente {

// The sum of n copies of the game. Throws InputError unless n is an integer.
Game multiple(const Dyadic& n, Game game);

// The Conway product of two numbers, of two nimbers, or of an integer and any game. Any other
// product depends on the forms and not only on the values, and throws InputError.
Game product(Game g, Game h);

std::uint64_t nim_product(std::uint64_t a, std::uint64_t b);
std::uint64_t nim_power(std::uint64_t base, std::uint64_t exponent);
// Throws InputError for 0.
std::uint64_t nim_inverse(std::uint64_t a);

// The Norton product G·U, which is additive in G if U > 0.
Game norton(Game game, Game unit);

// G:H, in which a move in the base G wipes out H.
Game ordinal_sum(Game base, Game branch);

}  // namespace sente
