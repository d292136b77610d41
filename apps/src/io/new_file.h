// Writing whole files. After a failure, which throws Error, nothing has changed.
#pragma once

#include <string>
#include <string_view>

namespace sente::app {

// Refuses a file that exists.
void create_file(const std::string& path, std::string_view bytes);

}  // namespace sente::app
