// Tables of known answers: tab-separated files with a header line. A line that starts with `#` and
// holds no tab is a comment.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace sente::test {

// A row's cells by the names of their columns, as in row.at("value").
using Row = std::map<std::string, std::string>;

// Throws if the file is missing or has no rows.
std::vector<Row> read_rows(const std::filesystem::path& path);

// A table in tests/data. Those in its folder `reference` are the output of other programs.
std::vector<Row> data_rows(const std::string& name);

// Test cases that belong to other programs are kept beside the checkout, in ../shared/reference, or
// else in the folder that SENTE_REFERENCE_DIR names.
std::filesystem::path reference_path(const std::string& name);

}  // namespace sente::test

// Declares `rows` and reads the reference table `name` into it, or skips the test if it is absent.
// NOLINTBEGIN(bugprone-macro-parentheses): `rows` is a name.
#define SENTE_REFERENCE_OR_SKIP(rows, name)                                          \
  if (!std::filesystem::exists(sente::test::reference_path(name))) {                 \
    GTEST_SKIP() << "no reference answers at " << sente::test::reference_path(name); \
  }                                                                                  \
  const std::vector<sente::test::Row> rows =                                         \
      sente::test::read_rows(sente::test::reference_path(name))
// NOLINTEND(bugprone-macro-parentheses)
