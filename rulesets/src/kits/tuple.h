#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace sente::internal {

// The numbers of "3,5,7", "3 5 7", "(3, 5, 7)" or "[3]". Nothing if the text is not of that kind.
// Throws InputError if it could be one number with its thousands marked, as "1,000" could.
std::optional<std::vector<std::uint64_t>> read_tuple(std::string_view text);

}  // namespace sente::internal
