#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sente::app {

// A file that takes its name only once it is whole. Until then an older one stays as it was,
// however the program ends. A device or a pipe is simply written to. Failures throw Error.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::string name_;    // As it was given.
  std::string target_;  // Empty for a device or a pipe.
  std::string draft_;
  bool draft_exists_ = false;
  int descriptor_ = -1;
};

}  // namespace sente::app
