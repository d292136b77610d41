// Answers as the store's records, and back.
#pragma once

#include <span>
#include <string>

#include "sente/internal/query/record.h"
#include "sente/query.h"

namespace sente::internal {

// The `position` of a sum in the store.
std::string stored_position(std::span<const Summand> sum);

// As much of the record as the question has a use for.
query::Answer recall(GameStore& games, const query::Question& question, const Record& record);

// What the answer has beyond `known`, and the routes of its checks. It has no cost.
Record findings(const query::Question& question, const query::Answer& answer, const Record& known);

}  // namespace sente::internal
