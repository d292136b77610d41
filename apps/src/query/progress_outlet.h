#pragma once

#include <optional>
#include <string_view>

#include "query/session.h"

namespace sente::app {

// Where progress is shown: in lines on stderr with --progress, or else in the status line of a
// terminal, unless --quiet was given.
class ProgressOutlet {
 public:
  explicit ProgressOutlet(Session& session);

  bool is_open() const { return is_open_; }
  // The seconds before the first line, and between two.
  double first_pause() const { return log_every_.value_or(1); }
  double pause() const { return log_every_.value_or(0.25); }

  void show(std::string_view line) const;
  void clear() const { console_.set_status(""); }

 private:
  Console& console_;
  std::optional<double> log_every_;
  bool is_open_;
};

}  // namespace sente::app
