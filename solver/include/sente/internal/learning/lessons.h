// The latest lessons of one kind, kept so that they can be learned again. The oldest make way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sente/internal/learning/network.h"
#include "sente/internal/region.h"

namespace sente::internal {

struct Lesson {
  std::span<const Input> inputs;
  Target target;
  int teacher;  // The worker that found it.
};

class Lessons {
 public:
  explicit Lessons(Budget& budget) : region_(budget, sizeof(Shelves)) {}

  // Takes its memory, which all else needs. False if the budget has none to spare.
  bool start() { return region_.size() != 0 || region_.try_grow_to(sizeof(Shelves)); }

  void add(const Lesson& lesson);
  // Lessons are numbered from 0 as they come. Those from `first` up to `end` are still here.
  std::uint64_t first() const { return first_; }
  std::uint64_t end() const { return end_; }
  // Valid until the next `add`.
  Lesson operator[](std::uint64_t number) const;

 private:
  static constexpr std::size_t kLessons = 4096;
  static constexpr std::size_t kInputs = 1 << 17;
  struct Entry {
    std::uint64_t first_input;  // Counts all the inputs that there have been.
    std::uint32_t count;
    int teacher;
    Target target;
  };
  struct Shelves {
    std::array<Entry, kLessons> entries;
    std::array<Input, kInputs> inputs;
  };
  Shelves& shelves() const { return *reinterpret_cast<Shelves*>(region_.data()); }

  Region region_;
  std::uint64_t first_ = 0;
  std::uint64_t end_ = 0;
  std::uint64_t end_input_ = 0;
};

}  // namespace sente::internal
