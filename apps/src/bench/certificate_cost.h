// What a certificate costs beside the search, for `sente bench --certificate`.
#pragma once

#include <cstdint>
#include <filesystem>

#include "proof/certify.h"

namespace sente::app {

// It owns a temporary file, so that the check can come after the solver's memory is freed.
class CertificateCost {
 public:
  CertificateCost();
  CertificateCost(const CertificateCost&) = delete;
  CertificateCost& operator=(const CertificateCost&) = delete;
  ~CertificateCost();

  void write(Solver& solver, const ProofTask& task);
  void check();

  std::uint64_t bytes = 0;
  double write_seconds = 0;
  double check_seconds = 0;
  std::uint64_t write_peak_bytes = 0;
  std::uint64_t check_peak_bytes = 0;

 private:
  std::string path_;
};

}  // namespace sente::app
