#include "table/range.h"

#include <algorithm>
#include <charconv>

#include "sente/error.h"

namespace sente::app {
namespace {

constexpr const char* kDigits = "0123456789";

std::uint64_t read_bound(const std::string& pattern, std::size_t from, std::size_t to) {
  std::uint64_t bound = 0;
  if (std::from_chars(pattern.data() + from, pattern.data() + to, bound).ec != std::errc()) {
    throw InputError(from == to ? "a range needs a number on each side of '..'"
                                : "this number is too large for a range",
                     pattern, from);
  }
  return bound;
}

}  // namespace

Range::Range(const std::string& pattern) {
  std::size_t done = 0;
  // A file's name may hold anything.
  std::size_t start = pattern.starts_with('@') ? std::string::npos : pattern.find_first_of(kDigits);
  while (start != std::string::npos) {
    std::size_t end = std::min(pattern.find_first_not_of(kDigits, start), pattern.size());
    if (pattern.compare(end, 2, "..") == 0) {
      const std::size_t dots = end;
      end = std::min(pattern.find_first_not_of(kDigits, dots + 2), pattern.size());
      const std::uint64_t first = read_bound(pattern, start, dots);
      const std::uint64_t last = read_bound(pattern, dots + 2, end);
      if (last < first) throw InputError("a range must not count down", pattern, start);
      counters_.push_back({pattern.substr(done, start - done), first, last, first});
      done = end;
    }
    start = pattern.find_first_of(kDigits, end);
  }
  ending_ = pattern.substr(done);
}

Range Range::plain(std::string text) {
  Range range("");
  range.ending_ = std::move(text);
  return range;
}

std::optional<Range::Line> Range::line() const {
  if (counters_.size() != 1) return std::nullopt;
  return Line{counters_[0].before, counters_[0].first, counters_[0].last, ending_};
}

double Range::size() const {
  double size = 1;
  for (const Counter& counter : counters_)
    size *= static_cast<double>(counter.last - counter.first) + 1;
  return size;
}

bool Range::advance() {
  for (std::size_t i = counters_.size(); i-- > 0;) {
    Counter& counter = counters_[i];
    if (counter.now < counter.last) {
      ++counter.now;
      return true;
    }
    counter.now = counter.first;
  }
  return false;
}

std::string Range::text(std::uint64_t Counter::*number) const {
  std::string text;
  for (const Counter& counter : counters_) text += counter.before + std::to_string(counter.*number);
  return text + ending_;
}

}  // namespace sente::app
