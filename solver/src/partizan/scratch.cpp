#include "sente/internal/partizan/scratch.h"

#include <algorithm>

namespace sente::internal {

void Scratch::open_block(std::size_t bytes) {
  constexpr std::size_t kLeastBlock = 64 << 10;
  while (used_ < blocks_.size() && blocks_[used_].size < bytes) ++used_;
  if (used_ == blocks_.size()) {
    const std::size_t size = std::max(bytes, kLeastBlock);
    charge_.add(size);
    blocks_.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
  }
  const Block& block = blocks_[used_++];
  next_ = block.bytes.get();
  end_ = next_ + block.size;
}

}  // namespace sente::internal
