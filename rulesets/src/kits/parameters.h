// The parameters of heap games. These throw InputError, or LimitError past a stated size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sente::internal {

// The digits of "0.07" or ".07", from d0 to the last that is not 0.
std::vector<int> read_octal_code(std::string_view text);

// "1,3,4" or "1..5,9" in text[begin, end), ascending. Messages show `example`.
std::vector<std::uint64_t> read_subtraction_set(std::string_view text, std::size_t begin,
                                                std::size_t end, std::string_view example);
std::string print_set(const std::vector<std::uint64_t>& set);

}  // namespace sente::internal
