#pragma once

#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

#include "notation/uptimals.h"
#include "sente/game.h"
#include "values/memo.h"

namespace sente::internal {

// The order in which games are listed. It depends on their values alone: numbers, then nimbers,
// then other uptimals, then the rest by their Left options and then their Right options.
class PrintOrder {
 public:
  explicit PrintOrder(Budget& budget) : uptimals_(budget), options_(budget), compared_(budget) {}

  void sort(std::vector<Game>& games);
  std::vector<Game> options(Game game, Player player);
  Uptimals& uptimals() { return uptimals_; }

 private:
  std::strong_ordering compare(Game g, Game h);

  Uptimals uptimals_;
  Memo<std::pair<std::uint64_t, Player>, std::vector<Game>> options_;
  Memo<std::pair<std::uint64_t, std::uint64_t>, std::strong_ordering> compared_;
};

}  // namespace sente::internal
