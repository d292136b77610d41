#include "io/new_file.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "sente/error.h"

namespace sente::app {
namespace {

// Gives 0, or the error's number.
int write_new(const std::string& path, std::string_view bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wbx");
  if (file == nullptr) return errno;
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (std::fclose(file) == 0 && written) return 0;
  const int cause = errno;
  std::remove(path.c_str());
  return cause;
}

[[noreturn]] void refuse(const std::string& path, int cause) {
  throw Error("cannot write '" + path + "': " + std::generic_category().message(cause));
}

}  // namespace

void create_file(const std::string& path, std::string_view bytes) {
  const int cause = write_new(path, bytes);
  if (cause == EEXIST) throw Error("'" + path + "' exists already, and is left as it is");
  if (cause != 0) refuse(path, cause);
}

}  // namespace sente::app
