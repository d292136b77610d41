// Everything that sente throws derives from Error.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sente {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Text that cannot be read, or a question that has no answer.
class InputError : public Error {
 public:
  explicit InputError(const std::string& cause) : Error(cause) {}
  // Adds the line and column of byte `offset` in `text`, and an excerpt with a caret under it.
  InputError(const std::string& cause, std::string_view text, std::size_t offset);

  std::optional<std::size_t> offset() const { return offset_; }

 private:
  std::optional<std::size_t> offset_;
};

// The work needs more than it may use.
class LimitError : public Error {
 public:
  enum class Kind { kTime, kMemory, kTextSize, kSize };

  LimitError(Kind kind, const std::string& cause) : Error(cause), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

// Budget::interrupt was called.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

}  // namespace sente
