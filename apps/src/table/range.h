#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sente::app {

// The texts that a pattern such as "1..5x1..8" stands for: each A..B in it takes every value from
// A to B, the last one fastest. A pattern with none stands for itself.
class Range {
 public:
  // Throws InputError.
  explicit Range(const std::string& pattern);

  // Stands for the text itself, whatever that holds.
  static Range plain(std::string text);

  // A range with just one A..B.
  struct Line {
    std::string before;
    std::uint64_t first;
    std::uint64_t last;
    std::string after;

    std::string text(std::uint64_t n) const { return before + std::to_string(n) + after; }
  };
  std::optional<Line> line() const;

  double size() const;
  bool is_plain() const { return counters_.empty(); }
  std::string current() const { return text(&Counter::now); }
  std::string last() const { return text(&Counter::last); }
  // False once every text has been current.
  bool advance();

 private:
  struct Counter {
    std::string before;
    std::uint64_t first;
    std::uint64_t last;
    std::uint64_t now;
  };

  std::string text(std::uint64_t Counter::*number) const;

  std::vector<Counter> counters_;
  std::string ending_;
};

}  // namespace sente::app
