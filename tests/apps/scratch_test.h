#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "apps/sente_command.h"

namespace sente::test {

// A test that runs command lines in a folder of its own.
class ScratchTest : public testing::Test {
 protected:
  Finished run(const std::string& command) const { return shell(command, folder.path()); }

  // What it prints. It must succeed.
  std::string answer(const std::string& command) const {
    const Finished finished = run(command);
    EXPECT_EQ(finished.status, 0) << command << "\n" << finished.err;
    return finished.out;
  }

  void expect_failure(const std::string& command, const std::string& message,
                      int status = 1) const {
    const Finished finished = run(command);
    EXPECT_EQ(finished.status, status) << command;
    EXPECT_THAT(finished.err, testing::HasSubstr(message)) << command;
  }

  bool lacks(const std::string& programs) const { return run("type " + programs).status != 0; }

  ScratchFolder folder;
};

}  // namespace sente::test
