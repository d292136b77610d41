#include "io/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "io/interrupt.h"
#include "sente/error.h"

namespace sente::app {

namespace {

// It may hold days of work, and --output is an easy slip for --store.
void refuse_to_replace_store(const std::string& path) {
  constexpr std::string_view kHeader("SQLite format 3\0", 16);
  std::string start(kHeader.size(), ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start != kHeader) return;
  throw InputError("'" + path + "' is a database, and would be replaced; name another file");
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(path) {
  if (path.empty()) throw InputError("the name of the file to write is empty");
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists &&
      (!S_ISREG(old.st_mode) || path.starts_with("/dev/std") || path.starts_with("/dev/fd/"))) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail();
  refuse_to_replace_store(path);
  // A link stays, and its target is replaced.
  const auto target = exists ? std::filesystem::canonical(path) : std::filesystem::absolute(path);
  target_ = target;
  // Named by the thread, as several may be writing to one folder.
  draft_ = target.parent_path() / (".sente-" + std::to_string(gettid()) + ".part");
  // A file without a name leaves nothing behind, even after kill -9. Some file systems have none.
  if (access("/proc/self/fd", X_OK) == 0) {
    descriptor_ = open(target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  }
  if (descriptor_ < 0) {
    unlink(draft_.c_str());
    descriptor_ = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail();
    draft_exists_ = true;
  }
  if (exists) fchmod(descriptor_, old.st_mode & 0777);
}

OutputFile::~OutputFile() {
  close(descriptor_);
  if (draft_exists_) unlink(draft_.c_str());
}

void OutputFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw Error("cannot write '" + name_ + "': " + cause);
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      fail();
    }
    if (!bytes.empty()) check_interrupt();
  }
}

void OutputFile::commit() {
  if (target_.empty()) return;
  refuse_to_replace_store(name_);
  if (fsync(descriptor_) != 0) fail();
  if (!draft_exists_) {
    const std::string self = "/proc/self/fd/" + std::to_string(descriptor_);
    unlink(draft_.c_str());
    if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) fail();
    draft_exists_ = true;
  }
  if (rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_exists_ = false;
}

}  // namespace sente::app
