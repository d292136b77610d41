// A misère quotient, resumed from the store.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "sente/internal/query/context.h"
#include "sente/quotient.h"

namespace sente::internal {

// What a quotient is of, by which the store knows it.
struct QuotientSubject {
  std::vector<Ruleset> rulesets;
  std::string position{};  // Empty for the heaps of one ruleset.
};

// As MisereQuotient::extend_to. What it has found is kept in the store, also if it throws.
void run_quotient(Context& context, const QuotientSubject& subject, MisereQuotient& quotient,
                  std::uint64_t last, const std::function<void()>& after_step = nullptr);

}  // namespace sente::internal
