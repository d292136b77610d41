#pragma once

#include <string_view>
#include <vector>

namespace sente::app::explore {

struct PageFile {
  std::string_view name;
  std::string_view text;
};

// The files of apps/explorer. The build writes this function, so the program needs no other file.
std::vector<PageFile> page_files();

}  // namespace sente::app::explore
