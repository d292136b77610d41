// Any text, written so that it stays text in another language. Control characters become spaces.
#pragma once

#include <string>
#include <string_view>

namespace sente::app {

std::string on_one_line(std::string_view text);
// For SVG and HTML, in attributes too. Bytes that are not UTF-8 become '?'.
std::string xml_text(std::string_view text);
// As `is_code`, it is set in typewriter type.
std::string latex_text(std::string_view text, bool is_code = false);
// One word for a shell. It alone keeps control characters, which quotes protect.
std::string shell_word(const std::string& text);

}  // namespace sente::app
