// Where a search stands among the moves of its outermost positions. It serves only to report
// progress, and to record the shape of a proof. One thread writes it, and any may read it.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace sente::internal {

struct SearchProgress {
  std::size_t first_moves = 0;  // 0 if no search is under way.
  std::size_t refuted = 0;
  // A guess at the share of the proof that is done, once it shows which side is losing.
  std::optional<double> share;
};

class Trail {
 public:
  // The moves of one position, for as long as they are being tried.
  class Level {
   public:
    Level(Trail& trail, std::size_t moves) : trail_(trail), depth_(trail.depth_++), moves_(moves) {
      set_refuted(0);
    }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() {
      --trail_.depth_;
      write(0);
    }

    void set_refuted(std::size_t count) { write(moves_ << 32 | count); }

   private:
    void write(std::uint64_t word) {
      if (depth_ < kLevels) trail_.levels_[depth_].store(word, std::memory_order_relaxed);
    }

    Trail& trail_;
    std::size_t depth_;
    std::uint64_t moves_;
  };

  // For the thread that writes.
  std::size_t depth() const { return depth_; }
  // The levels in use, from the outermost. Their shares are empty.
  std::vector<SearchProgress> levels() const;
  SearchProgress read() const;

 private:
  static constexpr std::size_t kLevels = 32;

  std::size_t depth_ = 0;
  std::array<std::atomic<std::uint64_t>, kLevels> levels_{};
};

}  // namespace sente::internal
