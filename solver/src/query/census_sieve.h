// The tests that a census puts to each position.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sente/internal/query/context.h"
#include "sente/internal/query/formula.h"

namespace sente::internal {

class CensusSieve {
 public:
  struct Verdict {
    bool matches = false;
    std::string refusal{};  // Why the calculator could not tell.
  };

  // Throws InputError.
  CensusSieve(Context& context, std::span<const std::string> tests);

  bool needs_position() const;
  // Safe on many threads at once.
  Verdict judge(GameStore& games, std::span<const Summand> sum, Game value) const;

  void note_refusal(const std::string& position, const std::string& refusal, std::uint64_t count);
  // Warns of any, and throws InputError if all of the `positions` were refused.
  void report_refusals(std::uint64_t positions) const;

 private:
  std::vector<Formula> tests_;
  std::uint64_t refused_ = 0;
  std::string first_refusal_;
};

}  // namespace sente::internal
