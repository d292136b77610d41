// The short check that a ruleset of a user's gets before it is first used.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sente/check.h"

namespace sente::internal {

inline constexpr double kFirstCheckSeconds = 2;

struct Verdict {
  // The counter-example and the remedy, as a message. Empty if the ruleset passed.
  std::string failure;
  // Faults that cannot give a wrong value unnoticed: a hook that throws, a cycle, a text that does
  // not read back, or that nothing could be tested.
  std::vector<std::string> warnings{};
  std::uint64_t positions = 0;  // How many different ones were tested.
};

// Takes about `seconds` of processor time, or less for a small game. It calls the ruleset `name`.
// It has a store of its own, and stops early only for this thread's InnerBudget.
Verdict first_check(const Ruleset& ruleset, const std::string& name, const std::string& example,
                    bool tests_reading, double seconds);

// While it lives, rulesets that this thread looks up get no first check. The full check needs that,
// to report a counter-example and not throw it.
class WithoutFirstCheck {
 public:
  WithoutFirstCheck();
  WithoutFirstCheck(const WithoutFirstCheck&) = delete;
  WithoutFirstCheck& operator=(const WithoutFirstCheck&) = delete;
  ~WithoutFirstCheck();

 private:
  bool was_wanted_;
};

// False under WithoutFirstCheck, or if SENTE_NO_CHECK is set to anything but "" or "0".
bool first_check_is_wanted();

}  // namespace sente::internal
