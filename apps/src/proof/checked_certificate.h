// A certificate that has been read within this program, with what is needed to play from it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "proof/bridge.h"
#include "proof/certify.h"

namespace sente::app {

class CheckedCertificate {
 public:
  enum class Keep : bool { kClaim, kSteps };

  // The catalogue and the store must outlive it.
  CheckedCertificate(const Catalogue& catalogue, GameStore& games, Keep keep);
  CheckedCertificate(const CheckedCertificate&) = delete;
  CheckedCertificate& operator=(const CheckedCertificate&) = delete;

  // These throw Error at the first line that fails. The path "-" is standard input.
  void read_file(const std::string& path);
  void read_line(std::string_view line);

  referee::Claim claim() const;
  const std::vector<std::string>& trusted() const { return trusted_; }

  // The claim's sum, and for each term the referee's summand that it is in, or -1 for a value.
  struct Start {
    std::vector<Summand> sum;
    std::vector<int> owners;
    std::vector<std::unique_ptr<Bridge>> bridges;
  };
  Start start();

  referee::Referee& judge() { return judge_; }
  std::vector<std::string_view> claim_words() const { return referee::fields(claim_line_, ' '); }
  std::vector<std::string_view> step_words(std::size_t step) const {
    return referee::fields(step_lines_.at(step), ' ');
  }

 private:
  const Catalogue& catalogue_;
  GameStore& games_;
  Keep keep_;
  std::vector<std::string> trusted_;
  referee::Referee judge_;
  std::vector<std::string> step_lines_;
  std::string claim_line_;
};

}  // namespace sente::app
