// From a question to what `solve` or `outcome` prints, whether it is answered, checked or cut
// short.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "io/json.h"
#include "query/session.h"

namespace sente::app {

class CertificateFile;

// The question that the operands, --misere, --verify and --all-moves ask.
query::Question read_question(Session& session, const Arguments& arguments, query::Goal goal);

// How a command shows a complete answer.
struct Presentation {
  std::function<std::string(const query::Answer&)> for_person;
  // Adds the command's own fields, which go between `components` and `stats`.
  std::function<void(Json& fields, const query::Answer&)> for_program;
  // More work, such as writing a file. It is done once the answer has passed any check.
  std::function<void(const query::Answer&)> afterwards{};
};

// Asks, and prints the answer and its checks, or what is known at a limit. With --json that is one
// object, also on a failure. Then it throws the failure, if there was one.
void respond(Session& session, const query::Question& question, const Presentation& presentation,
             CertificateFile& certificate);

// For a command that has found its answer by itself. It prints that, and with --verify what `check`
// finds. Throws Error if that disagrees.
struct Delivery {
  std::function<std::string()> for_person;
  std::function<Json()> for_program;
  std::function<std::vector<Verification>()> check;
};
void deliver(Session& session, const Arguments& arguments, const Delivery& answer);

// Adds `error`, and at a limit `complete` and `known`.
void add_failure(Json& fields, const std::exception& failure, Json known = Json::object());
// Adds `warnings`, and gives the line to print.
std::string with_warnings(Json fields);

}  // namespace sente::app
