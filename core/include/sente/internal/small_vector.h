#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

namespace sente::internal {

// Heap memory for a SmallVector, charged as list_budget.h says. Throws LimitError.
void* allocate_list(std::size_t bytes);
void free_list(void* items) noexcept;

// A vector of flat values that lives on the stack until it outgrows N. It stands in for
// absl::InlinedVector, which the engine headers may not include.
template <class T, std::size_t N>
class SmallVector {
  static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__);
  // Dozens of very large items would take more stack than a level of a recursion may.
  static constexpr std::size_t kOnStack = sizeof(T) > 2048 ? 1 : N;

 public:
  // User-provided, so that value-initialisation does not clear the buffer.
  SmallVector() : data_(reinterpret_cast<T*>(buffer_)) {}
  SmallVector(const SmallVector&) = delete;
  SmallVector& operator=(const SmallVector&) = delete;
  ~SmallVector() { release(); }

  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](std::size_t i) { return data_[i]; }
  const T& operator[](std::size_t i) const { return data_[i]; }
  T& back() { return data_[size_ - 1]; }

  void push_back(T item) {
    if (size_ == capacity_) [[unlikely]] {
      grow();
    }
    new (data_ + size_++) T(item);
  }
  // The arguments must not refer to an item.
  [[gnu::always_inline]] T& emplace_back(const auto&... arguments) {
    if (size_ == capacity_) [[unlikely]] {
      grow();
    }
    return *new (data_ + size_++) T(arguments...);
  }
  T pop_back() { return data_[--size_]; }
  void truncate(std::size_t size) { size_ = size; }

 private:
  [[gnu::noinline]] void grow() {
    void* larger = allocate_list(2 * capacity_ * sizeof(T));
    std::memcpy(larger, data_, size_ * sizeof(T));
    release();
    data_ = static_cast<T*>(larger);
    capacity_ *= 2;
  }
  void release() {
    if (capacity_ > kOnStack) free_list(data_);
  }

  T* data_;
  std::size_t size_ = 0;
  std::size_t capacity_ = kOnStack;
  alignas(T) std::byte buffer_[kOnStack * sizeof(T)];
};

}  // namespace sente::internal
