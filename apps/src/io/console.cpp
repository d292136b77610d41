#include "io/console.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "io/interrupt.h"

namespace sente::app {
namespace {

struct Transcript {
  static constexpr std::size_t kMostWarnings = 100;

  std::atomic<bool> has_printed = false;
  std::mutex mutex;
  std::vector<std::string> warnings;
};

Transcript& transcript() {
  static Transcript all;
  return all;
}

}  // namespace

// mpirun gives its ranks a terminal, wherever its own output goes.
Console::Console()
    : is_terminal_(isatty(STDOUT_FILENO) != 0 && std::getenv("OMPI_COMM_WORLD_SIZE") == nullptr) {}

// A job in the background must not write over what its owner is typing.
bool Console::can_show_status() { return tcgetpgrp(STDERR_FILENO) == getpgrp(); }

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  erase_status();
  while (!text.empty()) {
    transcript().has_printed = true;
    const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EPIPE) {
      throw OutputClosed();
    } else if (errno == EAGAIN) {
      pollfd output{STDOUT_FILENO, POLLOUT, 0};
      poll(&output, 1, 100);
    } else if (errno != EINTR) {
      throw Error("cannot write the output: " + std::generic_category().message(errno));
    }
    if (!text.empty()) check_interrupt();
  }
}

void Console::log(std::string_view line) {
  const std::lock_guard lock(mutex_);
  erase_status();
  std::fprintf(stderr, "sente: %.*s\n", static_cast<int>(line.size()), line.data());
}

void Console::warn(const std::string& message) {
  log(message);
  Transcript& all = transcript();
  const std::lock_guard kept(all.mutex);
  if (all.warnings.size() < Transcript::kMostWarnings) all.warnings.push_back(message);
}

bool Console::has_printed() { return transcript().has_printed; }

std::vector<std::string> Console::warnings() {
  const std::lock_guard kept(transcript().mutex);
  return transcript().warnings;
}

void Console::set_status(std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (text.empty()) return erase_status();
  // A line that wrapped could not be erased.
  if (winsize size{}; ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    text = text.substr(0, size.ws_col - 1);
  }
  std::fprintf(stderr, "\r%.*s\033[K", static_cast<int>(text.size()), text.data());
  status_shown_ = true;
}

void Console::erase_status() {
  if (status_shown_) std::fputs("\r\033[K", stderr);
  status_shown_ = false;
}

}  // namespace sente::app
