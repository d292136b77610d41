// The file of --certificate.
#pragma once

#include <optional>
#include <string>

#include "io/json.h"
#include "io/output_file.h"
#include "proof/certify.h"
#include "query/session.h"

namespace sente::app {

Flag certificate_flag();

// Does nothing without the flag. It opens the file at once, so that a bad path costs no search.
class CertificateFile {
 public:
  explicit CertificateFile(const Arguments& arguments);

  bool is_wanted() const { return file_.has_value(); }
  // Throws InputError if a period is to be proved, and the referee does not know the game.
  void require_heap_rules(const Ruleset& ruleset) const;
  void write(Solver& solver, const query::Question& question, const query::Answer& answer);
  void write_period(const Ruleset& ruleset, const Sequence& sequence);

  // Both say nothing until it has been written.
  std::string for_person() const;
  void add_to(Json& fields) const;

 private:
  void add_line(std::string_view line);
  void commit();

  std::string path_;
  std::optional<OutputFile> file_;
  std::string unwritten_;
  std::optional<Certified> written_;
};

}  // namespace sente::app
