#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace sente::internal {

namespace fs = std::filesystem;

// The whole name in quotes, with control characters escaped, for a message.
std::string named(const fs::path& path);

// Nothing, with errno set, if the file cannot be read.
std::optional<std::string> read_bytes(const fs::path& path);
// Throws Error.
void write_bytes(const fs::path& path, std::string_view bytes);

// 32 hexadecimal digits, the same on every machine. It tells texts apart, but resists no forgery.
std::string digest(std::string_view bytes);

// Empty if it is not set.
std::string environment_variable(const char* name);

}  // namespace sente::internal
