// Includes point one way: between the top folders, and among the rooms of each.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "support/process.h"

namespace sente::test {
namespace {

using Path = std::filesystem::path;
// For each room, the rooms that it includes, each with one file that does so.
using RoomGraph = std::map<std::string, std::map<std::string, std::string>>;

// Each may include only itself and those before it.
const std::vector<std::string> kTopFolders{"core", "solver", "rulesets", "apps"};

// A room is a folder of src, together with the folder of that name among the internal headers.
// Files outside such a folder, the public headers among them, are in none.
std::string room_of(const std::string& file) {
  const std::string top = file.substr(0, file.find('/'));
  for (const std::string& base : {top + "/src/", top + "/include/sente/internal/"}) {
    const std::size_t end = file.find('/', base.size());
    if (file.starts_with(base) && end != std::string::npos) {
      return top + "/" + file.substr(base.size(), end - base.size());
    }
  }
  return "";
}

// The file of ours that `name` stands for in `file`; empty if it is another's.
std::string included_file(const std::string& file, const std::string& name) {
  std::vector<Path> bases{Path(file).parent_path(), *Path(file).begin() / "src"};
  for (const std::string& top : kTopFolders) {
    bases.push_back(Path(top) / "include");
    bases.push_back(Path(top) / "src");
  }
  for (const Path& base : bases) {
    if (is_regular_file(SENTE_SOURCE_DIR / base / name)) return (base / name).lexically_normal();
  }
  return "";
}

// Each pair is a file, and a file of ours that it includes.
std::vector<std::pair<std::string, std::string>> all_includes() {
  std::vector<std::pair<std::string, std::string>> includes;
  for (const std::string& top : kTopFolders) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(Path(SENTE_SOURCE_DIR) / top)) {
      if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
      const std::string file = entry.path().lexically_relative(SENTE_SOURCE_DIR);
      std::istringstream lines(read_file(entry.path()));
      for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("#include ")) continue;
        const std::size_t start = line.find_first_of("\"<") + 1;
        const std::string name = line.substr(start, line.find_first_of("\">", start) - start);
        const std::string target = included_file(file, name);
        if (!target.empty()) includes.emplace_back(file, target);
      }
    }
  }
  return includes;
}

// The files whose includes lead from `room` to `goal`; empty if none do.
std::string way_between(const RoomGraph& graph, const std::string& room, const std::string& goal,
                        std::set<std::string>& seen) {
  if (!seen.insert(room).second || !graph.contains(room)) return "";
  for (const auto& [next, file] : graph.at(room)) {
    const std::string rest = next == goal ? goal : way_between(graph, next, goal, seen);
    if (!rest.empty()) return (file + " -> ").append(rest);
  }
  return "";
}

std::string a_cycle_in(const RoomGraph& graph) {
  for (const auto& [room, included] : graph) {
    std::set<std::string> seen;
    std::string cycle = way_between(graph, room, room, seen);
    if (!cycle.empty()) return cycle;
  }
  return "";
}

TEST(Layers, IncludesPointOneWayBetweenTheTopFolders) {
  const auto level = [](const std::string& file) {
    return std::ranges::find(kTopFolders, file.substr(0, file.find('/'))) - kTopFolders.begin();
  };
  const auto in_referee = [](const std::string& file) { return file.starts_with("apps/referee/"); };
  const auto includes = all_includes();
  EXPECT_GT(includes.size(), 500);
  for (const auto& [file, target] : includes) {
    EXPECT_LE(level(target), level(file)) << file << " includes " << target;
    EXPECT_TRUE(level(target) == level(file) || target.find("/include/") != std::string::npos)
        << file << " includes " << target << ", which is private to its library";
    EXPECT_TRUE(!in_referee(file) || in_referee(target))
        << file << " includes " << target << ", but the referee must share no code with the solver";
  }
}

TEST(Layers, NoRoomsIncludeEachOther) {
  RoomGraph graph;
  for (const auto& [file, target] : all_includes()) {
    const std::string from = room_of(file);
    const std::string to = room_of(target);
    if (!from.empty() && !to.empty() && from != to) graph[from].emplace(to, file);
  }
  EXPECT_EQ(a_cycle_in(graph), "");

  // The search does find a cycle where there is one.
  ASSERT_TRUE(graph["solver/query"].contains("solver/facade"));
  graph["solver/facade"].emplace("solver/query", "a new file");
  EXPECT_NE(a_cycle_in(graph), "");
}

}  // namespace
}  // namespace sente::test
