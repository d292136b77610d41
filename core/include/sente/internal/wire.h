// Numbers and texts as bytes, for messages and checkpoints. Stores hold these bytes, so their form
// must not change.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "sente/error.h"

namespace sente::internal {

class WireWriter {
 public:
  WireWriter& number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) bytes_ += static_cast<char>(value | 0x80);
    bytes_ += static_cast<char>(value);
    return *this;
  }
  WireWriter& real(double value) { return number(std::bit_cast<std::uint64_t>(value)); }
  WireWriter& text(std::string_view value) {
    number(value.size()).bytes_ += value;
    return *this;
  }

  std::size_t size() const { return bytes_.size(); }
  std::string take() { return std::exchange(bytes_, {}); }

 private:
  std::string bytes_;
};

// The bytes must outlive it.
class WireReader {
 public:
  explicit WireReader(std::string_view bytes) : rest_(bytes) {}

  bool at_end() const { return rest_.empty(); }

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const auto byte = static_cast<unsigned char>(take(1)[0]);
      value |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) break;
    }
    return value;
  }
  double real() { return std::bit_cast<double>(number()); }
  std::string_view view() { return take(number()); }
  std::string text() { return std::string(view()); }

 private:
  std::string_view take(std::size_t count) {
    if (count > rest_.size()) throw Error("a message or checkpoint is cut short");
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  std::string_view rest_;
};

}  // namespace sente::internal
