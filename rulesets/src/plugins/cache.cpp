#include "plugins/cache.h"

#include <absl/strings/str_split.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <cstring>

#include "sente/error.h"
#include "sente/internal/plugin_stamp.h"

namespace sente::internal {
namespace {

constexpr const char* kLibrary = "plugin.so";
constexpr const char* kRecipe = "recipe";
constexpr const char* kHeaderList = "headers";
constexpr const char* kVerdicts = "verdicts";
constexpr std::chrono::days kKeptUnused{30};

// Empty if the user has none. A relative path would depend on the current folder.
fs::path cache_folder() {
  const fs::path chosen = environment_variable("XDG_CACHE_HOME");
  if (chosen.is_absolute()) return chosen / "sente/plugins";
  const fs::path home = environment_variable("HOME");
  return home.is_absolute() ? home / ".cache/sente/plugins" : fs::path();
}

std::vector<fs::path> entries(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code failure;
  for (fs::directory_iterator at(folder, failure), end; at != end; at.increment(failure)) {
    paths.push_back(at->path());
  }
  return paths;
}

// Empty if it cannot be made. Only its owner may enter it.
fs::path new_folder(const fs::path& prefix) {
  std::string name = prefix.string() + "XXXXXX";
  return mkdtemp(name.data()) != nullptr ? fs::absolute(name) : fs::path();
}

std::string field(std::string_view text) {
  return std::to_string(text.size()) + "\n" + std::string(text) + "\n";
}

std::string recipe_head(const Compiler& compiler, const Source& source) {
  std::string head = field(SENTE_STAMP);
  for (const std::string& word : compiler.command()) head += field(word);
  return head + field(source.text);
}

// The names and present texts of the author's headers that the build in `folder` used.
std::optional<std::string> own_headers(const fs::path& folder, const Source& source) {
  const std::optional<std::string> list = read_bytes(folder / kHeaderList);
  if (!list) return std::nullopt;
  std::string fields;
  for (const absl::string_view name : absl::StrSplit(*list, '\n', absl::SkipEmpty())) {
    const std::optional<std::string> text = read_bytes(source.folder() / std::string(name));
    if (!text) return std::nullopt;
    fields += field(std::string(name)) + field(*text);
  }
  return fields;
}

// What the recipe of the build in `folder` would be, were it made now. The library's size is there
// to catch one that was cut short.
std::optional<std::string> recipe(const fs::path& folder, const std::string& head,
                                  const Source& source) {
  std::error_code failure;
  const std::uintmax_t size = fs::file_size(folder / kLibrary, failure);
  const std::optional<std::string> headers = own_headers(folder, source);
  if (failure || !headers) return std::nullopt;
  return head + field(std::to_string(size)) + "\f" + *headers;
}

// Empty if there is none. A build that someone else left is not run.
fs::path find_build(const fs::path& shelf, const std::string& head, const Source& source) {
  for (const fs::path& folder : entries(shelf)) {
    struct stat status {};
    if (stat(folder.c_str(), &status) != 0 || status.st_uid != geteuid()) continue;
    const std::optional<std::string> kept = read_bytes(folder / kRecipe);
    if (!kept || kept != recipe(folder, head, source)) continue;
    for (const fs::path& used : {shelf, folder}) utimensat(AT_FDCWD, used.c_str(), nullptr, 0);
    return folder;
  }
  return {};
}

void remove_unused(const fs::path& cache) {
  const auto remove_if_old = [](const fs::path& path) {
    std::error_code failure;
    const auto used = fs::last_write_time(path, failure);
    if (!failure && fs::file_time_type::clock::now() - used > kKeptUnused) {
      fs::remove_all(path, failure);
    }
  };
  for (const fs::path& shelf : entries(cache)) {
    for (const fs::path& folder : entries(shelf)) remove_if_old(folder);
    remove_if_old(shelf);
  }
}

// Where the file system has no locks, it does nothing.
class Lock {
 public:
  Lock(const fs::path& folder, const Budget& budget)
      : file_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    try {
      for (; flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; usleep(20'000)) {
        budget.check();
      }
    } catch (const Error&) {
      close(file_);
      throw;
    }
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock() { close(file_); }

 private:
  int file_;
};

// Compiles into `folder`, and says whether the result may be used again.
bool make_build(const fs::path& folder, const Compiler& compiler, const std::string& head,
                const Source& source, const Budget& budget) {
  const auto start = fs::last_write_time(folder);
  const std::vector<fs::path> headers = compiler.compile(source, folder / kLibrary, budget);
  std::string list;
  for (const fs::path& header : headers) list += header.string() + "\n";
  write_bytes(folder / kHeaderList, list);
  const std::optional<std::string> text = recipe(folder, head, source);
  if (!text) return false;
  // The compiler may have read either text of a header that was saved while it ran.
  for (const fs::path& header : headers) {
    std::error_code failure;
    const auto saved = fs::last_write_time(source.folder() / header, failure);
    if (failure || (saved > start && saved <= fs::file_time_type::clock::now())) return false;
  }
  write_bytes(folder / kRecipe, *text);
  return true;
}

}  // namespace

Build::Build(const Source& source, const Budget& budget, const std::function<void()>& compiling) {
  const Compiler compiler;
  const std::string head = recipe_head(compiler, source);
  head_size_ = head.size();
  authored_ = field(environment_variable("SENTE_CXXFLAGS")) + field(source.text);
  const fs::path cache = cache_folder();
  const fs::path shelf = cache / digest(head);
  if (!cache.empty()) folder_ = find_build(shelf, head, source);
  if (!folder_.empty()) return;

  compiling();
  std::optional<Lock> lock;
  if (!cache.empty()) {
    remove_unused(cache);
    std::error_code ignored;
    fs::create_directories(shelf, ignored);
    lock.emplace(shelf, budget);
    folder_ = find_build(shelf, head, source);
    if (!folder_.empty()) return;
    folder_ = new_folder(shelf / "");
  }
  const bool cached = !folder_.empty();
  if (!cached) {
    const std::string temporary = environment_variable("TMPDIR");
    const fs::path parent = temporary.empty() ? "/tmp" : temporary;
    folder_ = new_folder(parent / "sente-");
    if (folder_.empty()) {
      throw Error("cannot compile " + named(source.path) + " in the cache or in " + named(parent) +
                  ": " + std::strerror(errno) + "; set XDG_CACHE_HOME to a folder of yours");
    }
  }
  scratch_.folder = folder_;
  if (make_build(folder_, compiler, head, source, budget) && cached) scratch_.folder.clear();
}

fs::path Build::library() const { return folder_ / kLibrary; }

std::string Build::version() const {
  const std::optional<std::string> kept = read_bytes(folder_ / kRecipe);
  if (!kept) return digest(read_bytes(library()).value_or(folder_));
  // What follows the library's size is the headers, as the compiler read them.
  return digest(authored_ + kept->substr(kept->find('\f', head_size_)));
}

std::string Build::headers_text(const Source& source) const {
  return own_headers(folder_, source).value_or("");
}

fs::path Build::verdicts() const {
  return scratch_.folder.empty() ? folder_ / kVerdicts : fs::path();
}

fs::path verdicts_of_library(const std::string& library_digest) {
  const fs::path cache = cache_folder();
  return cache.empty() ? cache : cache / library_digest / kVerdicts;
}

Build::Scratch::~Scratch() {
  std::error_code ignored;
  if (!folder.empty()) fs::remove_all(folder, ignored);
}

}  // namespace sente::internal
