// How a reader says that it has answered, but that the text may have meant something else.
#pragma once

#include <functional>
#include <string>

namespace sente {

// Gives `message` to this thread's innermost WarningScope. Without one it is dropped. A message is
// one line that names the reading taken, and how to spell the other.
void warn(const std::string& message);

// While it lives, `handler` gets the warnings of this thread. An empty handler drops them.
class WarningScope {
 public:
  using Handler = std::function<void(const std::string& message)>;

  explicit WarningScope(Handler handler);
  WarningScope(const WarningScope&) = delete;
  WarningScope& operator=(const WarningScope&) = delete;
  ~WarningScope();

  // The handler in force, for a thread that helps this one.
  static Handler current();

 private:
  friend void warn(const std::string& message);

  Handler handler_;
  const WarningScope* outer_;
};

}  // namespace sente
