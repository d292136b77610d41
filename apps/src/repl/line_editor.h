#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sente::app {

// Reads lines from a terminal, with editing, completion, and a history that may outlast the
// session.
class LineEditor {
 public:
  using Names = std::function<std::vector<std::string>()>;

  // Tab completes the word before the cursor from `names`, which must be sorted.
  LineEditor(Names names, bool keeps_history);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  // Nothing at the end of the input. Ctrl-C gives an empty line.
  std::optional<std::string> read_line();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sente::app
