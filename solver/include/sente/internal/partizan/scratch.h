// A worker's memory for the nodes on its path. What a node takes is given back when it returns.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "sente/internal/charge.h"

namespace sente::internal {

class Scratch {
 public:
  // Gives back all that was taken after it was made.
  class Mark {
   public:
    explicit Mark(Scratch& scratch)
        : scratch_(scratch), used_(scratch.used_), next_(scratch.next_), end_(scratch.end_) {}
    Mark(const Mark&) = delete;
    Mark& operator=(const Mark&) = delete;
    ~Mark() { give_back(); }

    void give_back() const {
      scratch_.used_ = used_;
      scratch_.next_ = next_;
      scratch_.end_ = end_;
    }

   private:
    Scratch& scratch_;
    std::size_t used_;
    std::byte* next_;
    std::byte* end_;
  };

  explicit Scratch(Budget& budget) : charge_(budget) {}

  // Room for flat values, which is not cleared.
  template <class T>
  T* take(std::size_t count = 1) {
    static_assert(alignof(T) <= kAlignment);
    const std::size_t bytes = (count * sizeof(T) + kAlignment - 1) & ~(kAlignment - 1);
    if (static_cast<std::size_t>(end_ - next_) < bytes) [[unlikely]] {
      open_block(bytes);
    }
    next_ += bytes;
    return reinterpret_cast<T*>(next_ - bytes);
  }

 private:
  static constexpr std::size_t kAlignment = 8;
  struct Block {
    std::unique_ptr<std::byte[]> bytes;
    std::size_t size;
  };

  void open_block(std::size_t bytes);

  Charge charge_;
  std::vector<Block> blocks_;
  std::size_t used_ = 0;
  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
};

}  // namespace sente::internal
