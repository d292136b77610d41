// The referee checks certificates, whose format and theory docs/certificates.md gives. It uses the
// standard library alone. Read basics.h, values.h, rules.h, the three files of games, then
// referee.*.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace referee {

enum Player { kLeft, kRight };
inline Player other(Player player) { return player == kLeft ? kRight : kLeft; }
inline int sign_of(Player player) { return player == kLeft ? 1 : -1; }

// Why a certificate is not accepted.
struct Refusal : std::runtime_error {
  explicit Refusal(const std::string& cause, bool limit = false)
      : std::runtime_error(cause), is_limit(limit) {}
  bool is_limit;  // The proof may be right, but it asks for more than the referee does.
};

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw Refusal(otherwise);
}

inline void limit(bool holds, const char* otherwise) {
  if (!holds) throw Refusal(std::string("beyond the referee's limits: ") + otherwise, true);
}

// The start of a word from the file, made safe to show.
inline std::string shown(std::string_view word) {
  std::string text(word.substr(0, 80));
  std::ranges::replace_if(
      text, [](char c) { return c < ' ' || c > '~'; }, '?');
  return "'" + text + (word.size() > 80 ? "...'" : "'");
}

inline std::uint64_t natural(std::string_view word, std::uint64_t most = UINT64_MAX) {
  std::uint64_t n = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), n);
  if (error == std::errc() && end == word.data() + word.size() && n <= most) return n;
  throw Refusal("expected a whole number up to " + std::to_string(most) + ", not " + shown(word));
}

// The non-empty stretches of the text between separators.
inline std::vector<std::string_view> fields(std::string_view text, char separator) {
  std::vector<std::string_view> found;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    if (end > start) found.push_back(text.substr(start, end - start));
  }
  return found;
}

// One level of a recursion. It refuses a depth that might overflow the stack.
class Deeper {
 public:
  explicit Deeper(int& depth) : depth_(++depth) {
    limit(depth <= 2000, "a game is more than 2000 moves deep");
  }
  Deeper(const Deeper&) = delete;
  Deeper& operator=(const Deeper&) = delete;
  ~Deeper() { --depth_; }

 private:
  int& depth_;
};

}  // namespace referee
