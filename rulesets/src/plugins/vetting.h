// What stands between a plugin's rulesets and their use: the first check, whose verdicts are kept
// with the compiled plugin, and the messages about hooks that are not used.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "plugins/files.h"
#include "plugins/hook_spelling.h"
#include "sente/budget.h"
#include "sente/catalogue.h"
#include "sente/internal/check/first_check.h"

namespace sente::internal {

// Safe from any thread.
class Vetting {
 public:
  // `verdicts` is a folder, or empty if there is nowhere to keep them. A library has no `spelling`.
  Vetting(fs::path file, fs::path verdicts, std::optional<HookSpelling> spelling, bool checks);

  bool checks() const { return checks_ && first_check_is_wanted(); }

  // Checks each ruleset with its example's parameters, unless that was done before. It only keeps
  // the verdicts, so that one faulty ruleset does not stop the others.
  void check_examples(const Catalogue& own, const Budget& budget);
  // Warns, once, of what is amiss. Throws Error if the ruleset could give wrong values.
  void admit(const Ruleset& ruleset, const std::string& example);
  void admit_examples(const Catalogue& own);

 private:
  Verdict verdict_on(const Ruleset& ruleset, const std::string& example, double seconds);
  void keep(const std::string& name, const std::string& bytes) const;
  void warn_once(const std::string& message);

  fs::path file_;
  fs::path verdicts_;
  std::optional<HookSpelling> spelling_;
  bool checks_;
  std::mutex mutex_;
  std::map<std::string, Verdict> known_;
  std::set<std::string> warned_;
};

}  // namespace sente::internal
