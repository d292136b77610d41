#include "cli/failure.h"

#include <cstdio>
#include <cstring>
#include <new>

#include "io/console.h"
#include "sente/internal/memory_limit.h"

namespace sente::app {
namespace {

constexpr const char* kUseLessMemory =
    "; free some, or set a smaller --memory SIZE so that the tables fit";

const char* remedy(const LimitError& limit) {
  switch (limit.kind()) {
    case LimitError::Kind::kTime:
      return "; raise it with --time-limit SECONDS";
    case LimitError::Kind::kMemory:
      if (std::strstr(limit.what(), internal::kSystemHasNoMemory) != nullptr) return kUseLessMemory;
      // A larger --memory would only be lowered again.
      if (const char* bar = internal::bar_to_more_memory()) return bar;
      return "; raise it with --memory SIZE";
    case LimitError::Kind::kTextSize:
      return "; try --notation shared, which names each repeated part once";
    case LimitError::Kind::kSize:
      break;
  }
  return "";
}

template <class Kind>
const Kind* as(const std::exception& failure) {
  return dynamic_cast<const Kind*>(&failure);
}

// It points to texts that exist already, as memory may be what ran out.
struct Verdict {
  ExitCode code;
  const char* cause;
  const char* advice = "";
};

Verdict judge(const std::exception& failure) {
  if (as<Interrupted>(failure)) return {ExitCode::kInterrupted, failure.what()};
  if (as<InputError>(failure)) return {ExitCode::kBadInput, failure.what()};
  if (const auto* limit = as<LimitError>(failure)) {
    return {ExitCode::kLimit, failure.what(), remedy(*limit)};
  }
  if (as<std::bad_alloc>(failure)) {
    return {ExitCode::kLimit, internal::kSystemHasNoMemory, kUseLessMemory};
  }
  return {ExitCode::kFailed, failure.what()};
}

}  // namespace

std::string message_of(const std::exception& failure) {
  const Verdict verdict = judge(failure);
  return std::string(verdict.cause) + verdict.advice;
}

ExitCode exit_code_of(const std::exception& failure) { return judge(failure).code; }

ExitCode report(const std::exception& failure) {
  const auto [code, cause, advice] = judge(failure);
  if (!as<OutputClosed>(failure)) std::fprintf(stderr, "sente: %s%s\n", cause, advice);
  return code;
}

}  // namespace sente::app
