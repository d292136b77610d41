#include "sente/internal/learning/lessons.h"

#include <algorithm>

namespace sente::internal {

void Lessons::add(const Lesson& lesson) {
  const auto inputs = lesson.inputs.first(std::min(lesson.inputs.size(), kInputs / 2));
  // A lesson's inputs never wrap round the end of the shelf.
  if (const std::size_t room = kInputs - end_input_ % kInputs; room < inputs.size())
    end_input_ += room;
  const std::uint64_t start = end_input_;
  end_input_ += inputs.size();
  auto& entries = shelves().entries;
  while (first_ < end_ && (end_ - first_ == kLessons ||
                           entries[first_ % kLessons].first_input + kInputs < end_input_)) {
    ++first_;
  }
  std::ranges::copy(inputs, shelves().inputs.begin() + start % kInputs);
  entries[end_++ % kLessons] = {start, static_cast<std::uint32_t>(inputs.size()), lesson.teacher,
                                lesson.target};
}

Lesson Lessons::operator[](std::uint64_t number) const {
  const Entry& entry = shelves().entries[number % kLessons];
  return {
      {&shelves().inputs[entry.first_input % kInputs], entry.count}, entry.target, entry.teacher};
}

}  // namespace sente::internal
