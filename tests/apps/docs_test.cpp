// Runs the examples in README.md and docs/. docs/development.md describes their format.
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <vector>

#include "apps/sente_command.h"

namespace sente::test {
namespace {

namespace fs = std::filesystem;

struct Example {
  int line;
  std::string input;
  std::string output;
};

struct Block {
  std::string tag;  // What follows the opening fence.
  std::vector<Example> examples;
};

std::vector<Block> read_blocks(const std::string& document) {
  std::vector<Block> blocks;
  std::istringstream lines(document);
  bool inside = false;
  std::size_t indent = 0;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    const std::size_t start = line.find_first_not_of(' ');
    if (start != std::string::npos && line.compare(start, 3, "```") == 0) {
      inside = !inside;
      indent = start;
      if (inside) blocks.push_back({line.substr(start + 3), {}});
      continue;
    }
    if (!inside) continue;
    Block& block = blocks.back();
    const bool console = block.tag.starts_with("console");
    if (!console && !block.tag.starts_with("sente")) continue;
    line.erase(0, indent);
    if (line.starts_with(console ? "$ " : "> ")) {
      block.examples.push_back({number, line.substr(2), ""});
    } else if (block.examples.empty()) {
      ADD_FAILURE() << "line " << number << " is output of no command";
    } else {
      block.examples.back().output += line + "\n";
    }
  }
  EXPECT_FALSE(inside) << "a block is not closed";
  return blocks;
}

// Blank lines may part the examples of a block.
std::string trimmed(std::string text) { return text.erase(text.find_last_not_of('\n') + 1); }

void run_console(const Example& example, bool compare, const ScratchFolder& folder) {
  SCOPED_TRACE("line " + std::to_string(example.line) + ": " + example.input);
  const Finished run = shell(example.input, folder.path());
  if (compare) {
    EXPECT_EQ(trimmed(run.out), trimmed(example.output)) << run.err;
  }
  // An example may fail only by showing its message.
  const bool shows_failure = example.input.find("2>&1") != std::string::npos;
  EXPECT_TRUE(run.status == 0 || (shows_failure && run.status >= 1 && run.status <= 3))
      << "exit " << run.status << ": " << run.err;
}

void run_calculator(const std::vector<Example>& examples, const ScratchFolder& folder) {
  std::string input;
  for (const Example& example : examples) input += example.input + "\n";
  folder.write("session", input);
  const Finished run = shell("sente eval <session", folder.path());
  std::string_view rest = run.out;
  for (const Example& example : examples) {
    const std::string output = trimmed(example.output);
    if (output.empty()) continue;
    ASSERT_EQ(rest.substr(0, output.size() + 1), output + "\n")
        << "line " << example.line << ": " << example.input << "\nwhich printed "
        << rest.substr(0, rest.find('\n')) << "\n"
        << run.err;
    rest.remove_prefix(output.size() + 1);
  }
  EXPECT_EQ(rest, "");
  EXPECT_TRUE(run.status == 0 || run.status == 2) << "exit " << run.status << ": " << run.err;
}

std::vector<std::string> documents() {
  std::vector<std::string> names{"README.md"};
  for (const auto& entry : fs::directory_iterator(SENTE_SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") names.push_back("docs" / entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

using Document = testing::TestWithParam<std::string>;

TEST_P(Document, ShowsWhatItsExamplesPrint) {
  const ScratchFolder folder;
  std::vector<Example> session;
  for (const Block& block : read_blocks(read_file(fs::path(SENTE_SOURCE_DIR) / GetParam()))) {
    if (block.tag == "sente") {
      session.insert(session.end(), block.examples.begin(), block.examples.end());
    } else if (block.tag == "console" || block.tag == "console varies") {
      for (const Example& example : block.examples) {
        run_console(example, block.tag == "console", folder);
      }
    } else if (block.tag != "console slow") {
      EXPECT_TRUE(block.examples.empty()) << "unknown kind of block: " << block.tag;
    }
  }
  if (!session.empty()) run_calculator(session, folder);
}

INSTANTIATE_TEST_SUITE_P(Docs, Document, testing::ValuesIn(documents()), [](const auto& document) {
  std::string name = fs::path(document.param).stem();
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Docs, ExamplesAreFound) {
  const auto blocks =
      read_blocks("text\n```console\n$ a\n1\n2\n$ b\n```\n  ```sente\n  > c\n  3\n  ```\n");
  ASSERT_EQ(blocks.size(), 2);
  ASSERT_EQ(blocks[0].examples.size(), 2);
  EXPECT_EQ(blocks[0].examples[0].output, "1\n2\n");
  EXPECT_EQ(blocks[0].examples[1].input, "b");
  ASSERT_EQ(blocks[1].examples.size(), 1);
  EXPECT_EQ(blocks[1].examples[0].output, "3\n");
}

}  // namespace
}  // namespace sente::test
