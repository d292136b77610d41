// From exceptions to messages and exit codes.
#pragma once

#include <exception>
#include <string>

#include "sente/error.h"

namespace sente::app {

enum class ExitCode { kAnswered = 0, kFailed = 1, kBadInput = 2, kLimit = 3, kInterrupted = 130 };

// Says on stderr what went wrong and, for a limit, which flag raises it.
ExitCode report(const std::exception& failure);

// The two parts of that, without saying anything.
std::string message_of(const std::exception& failure);
ExitCode exit_code_of(const std::exception& failure);

// Runs `work`, and puts "place: " before the message of a bad input or a limit.
template <class Work>
auto naming_place(const std::string& place, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.what());
  } catch (const LimitError& error) {
    throw LimitError(error.kind(), place + ": " + error.what());
  }
}

}  // namespace sente::app
