#include "plugins/files.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_cat.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "sente/error.h"

namespace sente::internal {

std::string named(const fs::path& path) {
  std::string text = "'";
  for (const char byte : path.native()) {
    const bool control = static_cast<unsigned char>(byte) < ' ';
    text += control ? absl::CHexEscape({&byte, 1}) : std::string(1, byte);
  }
  return text + "'";
}

std::optional<std::string> read_bytes(const fs::path& path) {
  std::FILE* file = std::fopen(path.c_str(), "rbe");
  if (file == nullptr) return std::nullopt;
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
    bytes.append(block.data(), count);
  }
  const int cause = std::ferror(file) != 0 ? errno : 0;
  std::fclose(file);
  errno = cause;
  return cause == 0 ? std::optional(std::move(bytes)) : std::nullopt;
}

void write_bytes(const fs::path& path, std::string_view bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wbe");
  bool written =
      file != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (file != nullptr) written = std::fclose(file) == 0 && written;
  if (!written) throw Error("cannot write " + named(path) + ": " + std::strerror(errno));
}

// 128-bit FNV-1a.
std::string digest(std::string_view bytes) {
  constexpr __uint128_t kPrime = (__uint128_t{1} << 88) + 0x13b;
  __uint128_t state = __uint128_t{0x6c62272e07bb0142} << 64 | 0x62b821756295c58d;
  for (const char byte : bytes) state = (state ^ static_cast<unsigned char>(byte)) * kPrime;
  return absl::StrCat(absl::Hex(static_cast<std::uint64_t>(state >> 64), absl::kZeroPad16),
                      absl::Hex(static_cast<std::uint64_t>(state), absl::kZeroPad16));
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace sente::internal
