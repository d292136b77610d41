#include "support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace sente::test {
namespace {

// Only a hang takes this long.
constexpr int kPatienceMs = 120'000;

void require(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(std::string("the test could not ") + what);
}

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  require(pipe2(ends.data(), O_CLOEXEC) == 0, "make a pipe");
  return ends;
}

bool catches_sigint(pid_t pid, std::string_view name) {
  const std::string status = read_file("/proc/" + std::to_string(pid) + "/status");
  if (!status.starts_with("Name:\t" + std::string(name) + "\n")) return false;
  const auto mask = std::stoull(status.substr(status.find("SigCgt:") + 7), nullptr, 16);
  return (mask >> (SIGINT - 1) & 1) != 0;
}

struct Activity {
  std::string name;
  bool has_ended = false;
  double cpu_seconds = 0;
};

Activity activity_of(pid_t pid) {
  const std::string stat = read_file("/proc/" + std::to_string(pid) + "/stat");
  const std::size_t name = stat.find('(') + 1;
  const std::size_t name_end = stat.rfind(')');
  std::istringstream fields(stat.substr(name_end + 1));
  char state = 0;
  fields >> state;
  std::string unused;
  for (int field = 4; field < 14; ++field) fields >> unused;
  double user = 0;
  double system = 0;
  fields >> user >> system;
  return {stat.substr(name, name_end - name), state == 'Z',
          (user + system) / static_cast<double>(sysconf(_SC_CLK_TCK))};
}

double seconds_in(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "sente-test-XXXXXX";
  require(mkdtemp(name.data()) != nullptr, "make a folder");
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name, std::string_view bytes) const {
  std::ofstream file(path_ / name, std::ios::binary);
  require(!(file << bytes << std::flush).fail(), "write a file");
  return path_ / name;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

Process::Process(const std::string& command, const std::filesystem::path& folder, Output output) {
  const auto in = make_pipe();
  const auto err = make_pipe();
  std::array<int, 2> out{};
  if (output == Output::kTerminal) {
    require(openpty(&out[0], &out[1], nullptr, nullptr, nullptr) == 0, "open a terminal");
  } else {
    out = make_pipe();
  }
  pid_ = fork();
  require(pid_ >= 0, "start a process");
  if (pid_ == 0) {
    if (output == Output::kTerminal) {
      close(out[0]);
      login_tty(out[1]);
    } else {
      setpgid(0, 0);
      dup2(out[1], STDOUT_FILENO);
      dup2(err[1], STDERR_FILENO);
    }
    dup2(in[0], STDIN_FILENO);
    if (chdir(folder.c_str()) == 0) {
      execlp("bash", "bash", "-o", "pipefail", "-c", command.c_str(), nullptr);
    }
    _exit(127);
  }
  for (const int end : {in[0], out[1], err[1]}) close(end);
  in_ = in[1];
  out_ = out[0];
  err_ = err[0];
}

Process::~Process() {
  if (pid_ > 0) {
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);  // It may not have made its group yet.
    waitpid(pid_, nullptr, 0);
  }
  for (const int end : {in_, out_, err_}) {
    if (end >= 0) close(end);
  }
}

void Process::send(std::string_view input) const {
  require(std::cmp_equal(::write(in_, input.data(), input.size()), input.size()), "send input");
}

bool Process::read_some() {
  if (out_ < 0 && err_ < 0) return false;
  std::array<pollfd, 2> ends{{{out_, POLLIN, 0}, {err_, POLLIN, 0}}};
  require(poll(ends.data(), ends.size(), kPatienceMs) > 0, "wait any longer");
  const auto drain = [](int& end, std::string& text) {
    std::array<char, 4096> block{};
    const ssize_t count = read(end, block.data(), block.size());
    if (count > 0) {
      text.append(block.data(), count);
    } else {
      close(std::exchange(end, -1));
    }
  };
  if (ends[0].revents != 0) drain(out_, result_.out);
  if (ends[1].revents != 0) drain(err_, result_.err);
  return true;
}

bool Process::wait_for(std::string_view text) {
  while (result_.out.find(text) == std::string::npos) {
    if (!read_some()) return false;
  }
  return true;
}

void Process::interrupt(std::string_view name) const {
  for (int waited = 0; !catches_sigint(pid_, name); ++waited) {
    require(waited < kPatienceMs, "see SIGINT taken over");
    usleep(1000);
  }
  kill(pid_, SIGINT);
}

double Process::interrupt_after(double cpu_seconds, std::string_view name) const {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  for (;; usleep(5000)) {
    const double waited = std::chrono::duration<double>(Clock::now() - start).count();
    require(waited < kPatienceMs / 1000.0, "see the program start");
    const Activity now = activity_of(pid_);
    const bool is_due = now.cpu_seconds >= cpu_seconds || waited >= 4 * cpu_seconds;
    if (now.has_ended || (now.name == name && is_due)) {
      kill(pid_, SIGINT);
      return now.cpu_seconds;
    }
  }
}

long Process::peak_addresses_kib() const {
  const std::string status = read_file("/proc/" + std::to_string(pid_) + "/status");
  return std::stol(status.substr(status.find("VmPeak:") + 7));
}

Finished Process::finish() {
  while (read_some()) {
  }
  int status = 0;
  rusage usage{};
  wait4(std::exchange(pid_, -1), &status, 0, &usage);
  result_.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  result_.peak_kib = usage.ru_maxrss;
  result_.cpu_seconds = seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
  return result_;
}

}  // namespace sente::test
