#include "cli/failure.h"

#include <cstdio>
#include <new>

#include "sente/internal/memory_limit.h"

namespace sente::app {
namespace {

const char* remedy(LimitError::Kind kind) {
  switch (kind) {
    case LimitError::Kind::kTime:
      return "; raise it with --time-limit SECONDS";
    case LimitError::Kind::kMemory:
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

// Allocates nothing, as memory may be what ran out.
ExitCode say(ExitCode code, const char* cause, const char* advice = "") {
  std::fprintf(stderr, "sente: %s%s\n", cause, advice);
  return code;
}

template <class Kind>
const Kind* as(const std::exception& failure) {
  return dynamic_cast<const Kind*>(&failure);
}

}  // namespace

std::string with_remedy(const LimitError& limit) {
  return std::string(limit.what()) + remedy(limit.kind());
}

ExitCode report(const std::exception& failure) {
  if (as<OutputClosed>(failure)) return ExitCode::kFailed;
  if (as<Interrupted>(failure)) return say(ExitCode::kInterrupted, failure.what());
  if (as<InputError>(failure)) return say(ExitCode::kBadInput, failure.what());
  if (const auto* limit = as<LimitError>(failure)) {
    return say(ExitCode::kLimit, failure.what(), remedy(limit->kind()));
  }
  if (as<std::bad_alloc>(failure)) {
    return say(ExitCode::kLimit, "the system has no more memory to give",
               "; free some, or set a smaller --memory SIZE so that the tables fit");
  }
  return say(ExitCode::kFailed, failure.what());
}

}  // namespace sente::app
