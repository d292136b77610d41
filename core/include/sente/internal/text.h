// Small helpers for names and messages.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace sente::internal {

// The whole UTF-8 character that starts at `offset`.
std::string_view character_at(std::string_view text, std::size_t offset);

// `text` in quotes, cut short and with control characters escaped, for a message.
std::string quoted(std::string_view text);

// " (did you mean 'x'?)" for the candidate nearest to `name`, or nothing if none is near.
std::string did_you_mean(std::string_view name, std::span<const std::string> candidates);

}  // namespace sente::internal
