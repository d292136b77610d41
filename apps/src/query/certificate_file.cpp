#include "query/certificate_file.h"

#include <absl/strings/str_join.h>

#include "query/answer.h"

namespace sente::app {

Flag certificate_flag() {
  return {"--certificate", "FILE", "Also write a proof, which sente-referee checks"};
}

CertificateFile::CertificateFile(const Arguments& arguments)
    : path_(arguments.value("--certificate").value_or("")) {
  if (!arguments.has("--certificate")) return;
  if (path_.empty() || path_ == "-") throw InputError("--certificate needs the name of a file");
  if (path_ == arguments.value("--report")) {
    throw InputError("--certificate and --report name the same file");
  }
  refuse_to_replace_store(arguments, "--certificate");
  file_.emplace(path_);
}

void CertificateFile::add_line(std::string_view line) {
  constexpr std::size_t kBlock = 1 << 16;
  unwritten_.append(line).append("\n");
  if (unwritten_.size() >= kBlock) file_->write(std::exchange(unwritten_, ""));
}

void CertificateFile::commit() {
  file_->write(unwritten_);
  file_->commit();
}

void CertificateFile::require_heap_rules(const Ruleset& ruleset) const {
  if (!file_ || referee::heap_rules(ruleset.name(), "0")) return;
  throw InputError("the referee knows the periods only of finite octal codes and subtraction sets");
}

void CertificateFile::write(Solver& solver, const query::Question& question,
                            const query::Answer& answer) {
  if (!file_) return;
  Certified result = naming_place("no certificate is written", [&] {
    return certify(solver, task_of(question, answer),
                   [&](std::string_view line) { add_line(line); });
  });
  commit();
  written_ = std::move(result);
}

void CertificateFile::write_period(const Ruleset& ruleset, const Sequence& sequence) {
  if (!file_) return;
  Certified result;
  internal::write_period_certificate(ruleset.name(), sequence, [&](std::string_view line) {
    result.bytes += line.size() + 1;
    add_line(line);
  });
  commit();
  written_ = result;
}

std::string CertificateFile::for_person() const {
  if (!written_) return "";
  if (written_->trusted.empty()) return line("proof", path_ + "  (sente-referee checks it)");
  return line("proof", path_ + "  (checked, trusting " + absl::StrJoin(written_->trusted, " and ") +
                           ", which sente-referee does not know)");
}

void CertificateFile::add_to(Json& fields) const {
  if (!written_) return;
  fields["certificate"] = {{"file", path_},
                           {"bytes", written_->bytes},
                           {"checked", written_->is_checked},
                           {"trusted", written_->trusted}};
}

}  // namespace sente::app
