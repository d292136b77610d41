#include "plugins/vetting.h"

#include <absl/strings/str_split.h>
#include <unistd.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "sente/error.h"
#include "sente/internal/inner_budget.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/internal/rules/unused_hooks.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// The rulesets of one plugin share the time, but each gets at least this much.
constexpr double kLeastSeconds = 0.75;
constexpr const char* kExamplesChecked = "examples";
constexpr const char* kHowToGoOn = "\nTo go on regardless, give --no-check or set SENTE_NO_CHECK=1";

// A verdict's file holds the ruleset's name, the failure and the warnings, each ended by a null.
std::string bytes_of(const std::string& name, const Verdict& verdict) {
  std::string bytes = name + '\0' + verdict.failure + '\0';
  for (const std::string& warning : verdict.warnings) bytes += warning + '\0';
  return bytes;
}

std::optional<Verdict> verdict_in(const std::string& bytes, const std::string& name) {
  const std::vector<std::string> fields = absl::StrSplit(bytes, '\0');
  if (fields.size() < 3 || fields[0] != name || !fields.back().empty()) return std::nullopt;
  return Verdict{fields[1], {fields.begin() + 2, fields.end() - 1}};
}

// Nothing if the plugin cannot make it. Whoever asks for that ruleset is told why.
std::optional<Ruleset> example_ruleset(const Catalogue& own, const RulesetInfo& info) {
  try {
    const WarningScope later(nullptr);
    return own.find(info.example_name());
  } catch (...) {
    return std::nullopt;
  }
}

}  // namespace

Vetting::Vetting(fs::path file, fs::path verdicts, std::optional<HookSpelling> spelling,
                 bool checks)
    : file_(std::move(file)),
      verdicts_(std::move(verdicts)),
      spelling_(std::move(spelling)),
      checks_(checks) {}

void Vetting::check_examples(const Catalogue& own, const Budget& budget) {
  std::error_code ignored;
  if (!checks() || (!verdicts_.empty() && fs::exists(verdicts_ / kExamplesChecked, ignored)))
    return;
  const InnerBudget inner(InnerBudget::current() != nullptr ? InnerBudget::current() : &budget);
  const std::vector<RulesetInfo> infos = own.list();
  for (const RulesetInfo& info : infos) {
    const double share = kFirstCheckSeconds / static_cast<double>(infos.size());
    if (const auto ruleset = example_ruleset(own, info)) {
      verdict_on(*ruleset, info.example, std::max(kLeastSeconds, share));
    }
  }
  keep(kExamplesChecked, "");
}

void Vetting::admit(const Ruleset& ruleset, const std::string& example) {
  const WrittenHooks written = RulesetAccess::rules(ruleset).written_hooks();
  for (const UnusedHook& hook : unused_hooks(ruleset.name(), written)) {
    const bool is_helper = hook.may_be_helper && (!spelling_ || spelling_->is_used(hook.name));
    if (!is_helper) warn_once(hook.message);
  }
  for (const auto& miss : spelling_ ? spelling_->near_misses() : std::vector<NearMiss>()) {
    const std::string message = "plugin " + named(file_) + ": " + miss.message;
    // A kit splits by its own rule unless it sees these hooks.
    const bool matters = written.kit != nullptr && has_word("touching split", miss.hook) &&
                         !has_hook(written, miss.hook) && !has_hook(written, "split");
    if (matters && checks()) {
      throw Error(message + "; without it, " + ruleset.name() + " could be split wrongly" +
                  kHowToGoOn);
    }
    warn_once(message);
  }
  if (!checks()) return;
  const Verdict verdict = verdict_on(ruleset, example, kFirstCheckSeconds);
  if (!verdict.failure.empty()) throw Error(verdict.failure + kHowToGoOn);
  for (const std::string& warning : verdict.warnings) warn_once(warning);
}

void Vetting::admit_examples(const Catalogue& own) {
  for (const RulesetInfo& info : own.list()) {
    if (const auto ruleset = example_ruleset(own, info)) admit(*ruleset, info.example);
  }
}

Verdict Vetting::verdict_on(const Ruleset& ruleset, const std::string& example, double seconds) {
  const std::lock_guard lock(mutex_);
  const std::string& name = ruleset.name();
  if (const auto known = known_.find(name); known != known_.end()) return known->second;
  const auto kept = verdicts_.empty() ? std::nullopt : read_bytes(verdicts_ / digest(name));
  std::optional<Verdict> verdict = kept ? verdict_in(*kept, name) : std::nullopt;
  if (!verdict) {
    verdict = first_check(ruleset, name, example, true, seconds);
    keep(digest(name), bytes_of(name, *verdict));
  }
  return known_[name] = *verdict;
}

// The file appears whole or not at all. If it cannot be written, the next run checks again.
void Vetting::keep(const std::string& name, const std::string& bytes) const {
  if (verdicts_.empty()) return;
  std::error_code ignored;
  fs::create_directories(verdicts_, ignored);
  const fs::path draft = verdicts_ / (name + "." + std::to_string(getpid()));
  try {
    write_bytes(draft, bytes);
    fs::rename(draft, verdicts_ / name, ignored);
  } catch (const Error&) {
    fs::remove(draft, ignored);
  }
}

void Vetting::warn_once(const std::string& message) {
  if (!WarningScope::current()) return;
  {
    const std::lock_guard lock(mutex_);
    if (!warned_.insert(message).second) return;
  }
  warn(message);
}

}  // namespace sente::internal
