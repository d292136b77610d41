#include "bench/certificate_cost.h"

#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "bench/peak_memory.h"
#include "proof/checked_certificate.h"
#include "sente/internal/query/cadence.h"

namespace sente::app {

CertificateCost::CertificateCost()
    : path_(std::filesystem::temp_directory_path() / "sente-bench-XXXXXX") {
  const int descriptor = mkstemp(path_.data());
  if (descriptor < 0) throw Error("cannot make the temporary file " + path_);
  close(descriptor);
}

CertificateCost::~CertificateCost() { unlink(path_.c_str()); }

void CertificateCost::write(Solver& solver, const ProofTask& task) {
  const internal::Stopwatch watch;
  std::ofstream file(path_, std::ios::binary);
  bytes = certify(solver, task, [&](std::string_view line) { file << line << '\n'; }).bytes;
  if (!file.flush()) throw Error("cannot write the temporary file " + path_);
  write_seconds = watch.seconds();
  write_peak_bytes = peak_memory_bytes();
}

void CertificateCost::check() {
  restart_peak_memory();
  const internal::Stopwatch watch;
  const Catalogue none;
  GameStore games;
  CheckedCertificate(none, games, CheckedCertificate::Keep::kClaim).read_file(path_);
  check_seconds = watch.seconds();
  check_peak_bytes = peak_memory_bytes();
}

}  // namespace sente::app
