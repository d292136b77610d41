#include "support/reference.h"

#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "support/process.h"

namespace sente::test {
namespace {

std::vector<std::string> cells_of(const std::string& line) {
  std::vector<std::string> cells;
  std::istringstream text(line);
  for (std::string cell; std::getline(text, cell, '\t');) cells.push_back(cell);
  return cells;
}

}  // namespace

std::vector<Row> read_rows(const std::filesystem::path& path) {
  std::istringstream text(read_file(path));
  std::vector<std::string> header;
  std::vector<Row> rows;
  for (std::string line; std::getline(text, line);) {
    std::vector<std::string> cells = cells_of(line);
    if (line.empty() || (line.front() == '#' && line.find('\t') == std::string::npos)) continue;
    if (header.empty()) {
      header = cells;
      continue;
    }
    if (cells.size() > header.size()) throw std::runtime_error("too many cells in: " + line);
    cells.resize(header.size());
    Row& row = rows.emplace_back();
    for (std::size_t i = 0; i < header.size(); ++i) row[header[i]] = cells[i];
  }
  if (rows.empty()) throw std::runtime_error("no rows in " + path.string());
  return rows;
}

std::vector<Row> data_rows(const std::string& name) {
  return read_rows(std::filesystem::path(SENTE_SOURCE_DIR) / "tests/data" / name);
}

std::filesystem::path reference_path(const std::string& name) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no test changes the environment.
  if (const char* folder = std::getenv("SENTE_REFERENCE_DIR")) {
    return std::filesystem::path(folder) / name;
  }
  return std::filesystem::path(SENTE_SOURCE_DIR).parent_path() / "shared/reference" / name;
}

}  // namespace sente::test
