// Regions, charged lists, and the seam to the operating system.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>
#include <deque>
#include <filesystem>

#include "sente/error.h"
#include "sente/internal/list_budget.h"
#include "sente/internal/machine.h"
#include "sente/internal/recursion.h"
#include "sente/internal/region.h"
#include "sente/internal/small_vector.h"
#include "support/process.h"

namespace sente::test {
namespace {

using internal::Region;

TEST(Region, GrowsInPlaceAndKeepsApartFromOthers) {
  Budget budget(std::size_t{1} << 40);
  std::deque<Region> regions;
  for (int i = 0; i < 300; ++i) regions.emplace_back(budget, budget.memory_limit());
  for (const std::size_t size : {100, 5000, 70'000}) {
    int mark = 0;
    for (Region& region : regions) {
      const std::byte* start = region.data();
      const std::size_t before = region.size();
      region.grow_to(size);
      ASSERT_EQ(region.data(), start);
      ASSERT_EQ(std::count(start, start + before, std::byte(++mark)), before);
      ASSERT_EQ(std::count(start + before, start + size, std::byte{0}), size - before);
      std::memset(region.data(), mark, size);
    }
  }
  regions.clear();
  EXPECT_EQ(budget.memory_used(), 0);
  Region again(budget, 1 << 20);
  again.grow_to(100);
  EXPECT_EQ(again.data()[0], std::byte{0});
}

TEST(Region, StopsShortOfWhatIsInItsWay) {
  Budget budget(1 << 30);
  Region region(budget, budget.memory_limit());
  std::byte* obstacle = region.data() + (1 << 20);
  ASSERT_TRUE(internal::map_pages(obstacle, internal::page_size()));
  *obstacle = std::byte{7};
  EXPECT_FALSE(region.try_grow_to(2 << 20));
  EXPECT_THROW(region.grow_to(2 << 20), LimitError);
  EXPECT_TRUE(region.try_grow_to(1 << 20));
  EXPECT_EQ(*obstacle, std::byte{7});
  EXPECT_EQ(budget.memory_used(), 1 << 20);
  internal::unmap_pages(obstacle, internal::page_size());
}

// Returns the memory in use at the bottom.
std::size_t hold_lists(Budget& budget, int depth, int items) {
  internal::SmallVector<std::uint64_t, 4> list;
  for (int i = 0; i < items; ++i) list.push_back(i);
  if (depth == 1) return budget.memory_used();
  return internal::recurse(budget, [&] { return hold_lists(budget, depth - 1, items); });
}

TEST(ListBudget, PaysForLongListsAndIsRefunded) {
  Budget budget(1 << 20);
  EXPECT_EQ(hold_lists(budget, 10, 1024), 0);
  const internal::ListBudget lists(&budget);
  EXPECT_EQ(hold_lists(budget, 10, 1024), 10 * 1024 * 8);
  EXPECT_THROW(hold_lists(budget, 1000, 1024), LimitError);
  EXPECT_EQ(budget.memory_used(), 0);
}

TEST(Seam, OnlyOneFolderOfCoreAndSolverIncludesSystemHeaders) {
  int files = 0;
  for (const char* library : {"/core", "/solver"}) {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(SENTE_SOURCE_DIR + std::string(library))) {
      if (!file.is_regular_file() || file.path().parent_path().filename() == "linux") continue;
      ++files;
      const std::string text = read_file(file.path());
      for (const char* header : {"sys/", "linux/", "unistd.h", "pthread.h", "sched.h", "malloc.h",
                                 "fcntl.h", "dlfcn.h", "link.h"}) {
        EXPECT_EQ(text.find("#include <" + std::string(header)), std::string::npos)
            << file.path() << " includes " << header << "; ask through sente/internal/machine.h";
      }
    }
  }
  EXPECT_GT(files, 100);
}

}  // namespace
}  // namespace sente::test
