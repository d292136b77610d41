// How a loopy solution is shown.
#pragma once

#include <string>

#include "io/json.h"
#include "query/session.h"
#include "query/sum.h"
#include "sente/loopy_solver.h"

namespace sente::app {

// As Session::text and Session::text_for_person.
std::string loopy_text(const Session& session, const LoopyGame& value);
std::string loopy_text_for_person(Session& session, const LoopyGame& value,
                                  std::size_t room = 1000);
std::string loopy_value_lines(Session& session, const LoopyGame& value);

std::string loopy_for_person(Session& session, const Sum& sum, const LoopySolution& solution);
void add_loopy_solution(Json& fields, const Session& session, const LoopySolution& solution);
Json json_loopy_moves(const Session& session, const LoopySolution& solution);

}  // namespace sente::app
