#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "sente/error.h"

namespace sente::app {

// Whoever read stdout has gone, as `head` does. That needs no message.
class OutputClosed : public Error {
 public:
  OutputClosed() : Error("the output was closed") {}
};

// Stdout, and one status line on stderr that keeps out of its way. Safe from any thread.
class Console {
 public:
  Console();

  // Whether stdout is a terminal, and so has a person reading it.
  bool is_terminal() const { return is_terminal_; }
  static bool can_show_status();

  // Writes to stdout, unbuffered. Throws OutputClosed, Interrupted, or Error if the write fails.
  void print(std::string_view text);
  // Writes "sente: " and a line to stderr.
  void log(std::string_view line);
  // The same, and keeps it for `warnings`.
  void warn(const std::string& message);
  // Replaces the status line; empty text removes it.
  void set_status(std::string_view text);

  // These two are of the whole process. Only its first hundred warnings are kept.
  static bool has_printed();
  static std::vector<std::string> warnings();

 private:
  void erase_status();

  bool is_terminal_;
  std::mutex mutex_;
  bool status_shown_ = false;
};

}  // namespace sente::app
