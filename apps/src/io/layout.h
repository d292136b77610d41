// Laying out text for a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sente::app {

// The characters, not bytes, of UTF-8 text.
std::size_t text_width(std::string_view text);
// `text`, with spaces after it to fill `width`.
std::string padded(std::string text, std::size_t width);
// The words of `text` in lines that fit a terminal, each with `indent` and a newline.
std::string wrapped(const std::string& text, const std::string& indent = "");

}  // namespace sente::app
