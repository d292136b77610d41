#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cli/command.h"
#include "io/output_file.h"
#include "query/session.h"
#include "table/format.h"

namespace sente::app {

// --format and --output.
std::vector<Flag> output_flags();
// From --format, or else from --json or the ending of --output. Throws InputError.
const Format& read_format(const Arguments& arguments);
// The options with the notation that the format calls for, unless one was given.
Options options_for(const Format& format, Options options);

// Stdout, or the file of --output.
class Output {
 public:
  Output(Session& session, const Arguments& arguments);

  bool is_terminal() const { return !file_ && console_.is_terminal(); }
  void write(std::string_view text) { file_ ? file_->write(text) : console_.print(text); }
  void finish() {
    if (file_) file_->commit();
  }

 private:
  Console& console_;
  std::optional<OutputFile> file_;
};

}  // namespace sente::app
