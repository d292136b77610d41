// The parameters of heap games. These throw InputError, or LimitError past a stated size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sente::internal {

struct Code {
  std::vector<int> digits;    // From d0 on.
  std::size_t repeating = 0;  // How many of the last digits repeat for ever.
};

// "0.07", ".3F" or "4.(3)", in its shortest form. `base` is 8 or 16.
Code read_code(std::string_view text, int base);
std::string print_code(const Code& code);

// "1,3,4" or "1..5,9" in text[begin, end), ascending. Messages show `example`.
std::vector<std::uint64_t> read_subtraction_set(std::string_view text, std::size_t begin,
                                                std::size_t end, std::string_view example);
std::string print_set(const std::vector<std::uint64_t>& set);

}  // namespace sente::internal
