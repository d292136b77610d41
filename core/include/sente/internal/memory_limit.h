// What a front end does with the memory limit that its user sets.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace sente::internal {

// `bytes`, or less if to use so much would get the process killed. Then it warns (sente/warning.h),
// and names the cause.
std::size_t memory_that_fits(std::size_t bytes);

// For a program that does nothing but sente's work, before it starts threads. From now on, every
// Budget::check throws once the process holds more than `bytes` and memory_allowance(), whether it
// was charged or not. Without `bytes`, the limit is the most that fits.
void hold_process_to(std::optional<std::size_t> bytes, int threads);
// For stacks, buffers, libraries and what the allocator wastes.
constexpr std::size_t memory_allowance(std::size_t bytes, int threads) {
  return (std::size_t{12} << 20) + bytes / 16 + (static_cast<std::size_t>(threads) << 22);
}
// Budget::check calls this.
void check_process_memory();

// If the limit of hold_process_to cannot be raised, the words that say so after an error, such as
// "; ulimit -v leaves no room for more". Otherwise null.
const char* bar_to_more_memory();

// The message when the system refuses memory that the limit allows.
inline constexpr const char* kSystemHasNoMemory = "the system has no more memory to give";

// As in 64M.
std::string memory_text(std::size_t bytes);
[[noreturn]] void throw_memory_limit(std::size_t limit);

}  // namespace sente::internal
