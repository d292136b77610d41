// Runs programs as a user would.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sente::test {

// A new folder, which is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(const std::string& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);

struct Finished {
  int status = 0;  // The exit code, or minus the signal that killed it.
  std::string out;
  std::string err;
  long peak_kib = 0;
  double cpu_seconds = 0;
};

// A running bash command line. Its stdin is a pipe that stays open until it has ended.
class Process {
 public:
  enum class Output { kPipes, kTerminal };  // A terminal takes both stdout and stderr, as `out`.

  Process(const std::string& command, const std::filesystem::path& folder,
          Output output = Output::kPipes);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(std::string_view input) const;
  // Waits until stdout holds `text`. False if it ends without.
  bool wait_for(std::string_view text);
  // Waits until the program named `name` has taken over SIGINT, and sends it.
  void interrupt(std::string_view name) const;
  // Waits until it has computed for so long, or has ended. As it may be waiting for something, it
  // gets only four times as long by the clock. Then sends SIGINT, and gives its CPU seconds so far.
  double interrupt_after(double cpu_seconds, std::string_view name) const;
  long peak_addresses_kib() const;
  Finished finish();

 private:
  bool read_some();

  pid_t pid_ = -1;
  int in_ = -1;
  int out_ = -1;
  int err_ = -1;
  Finished result_;
};

}  // namespace sente::test
