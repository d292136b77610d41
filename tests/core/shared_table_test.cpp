#include "sente/internal/shared_table.h"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <thread>
#include <vector>

namespace sente::test {
namespace {

using internal::SharedTable;

TEST(SharedTables, GrowWhenTwoEntriesKeepEvictingEachOther) {
  using Table = SharedTable<3>;  // A bucket holds two.
  std::uint64_t next = 0;
  const auto key_in_first_bucket = [&] {
    while (Table::Key({++next, 0, 0}).hash() % 64 != 0) continue;
    return Table::Key({next, 0, 0});
  };
  for (int trial = 0; trial < 50; ++trial) {
    Budget budget(std::size_t{1} << 30);
    Table table(budget, {});
    table.insert(key_in_first_bucket(), 0, 1000);
    const std::array rivals{key_in_first_bucket(), key_in_first_bucket()};
    for (int turn = 0; turn < 4000; ++turn) {
      if (!table.find(rivals[turn % 2])) table.insert(rivals[turn % 2], 0);
    }
    EXPECT_TRUE(table.find(rivals[0]) && table.find(rivals[1])) << trial;
  }
}

// The data follows from the key, so a torn or misplaced entry shows.
TEST(SharedTableThreads, NeverGivesAnotherKeysDataWhileItGrowsAndEvicts) {
  using Table = internal::SharedTable<2, 0xffff>;
  const auto key_of = [](std::uint64_t n) { return Table::Key({n % 7, n / 7 << 16}); };
  for (const std::size_t bytes : {std::size_t{16} << 10, std::size_t{16} << 20}) {
    Budget budget(bytes);
    Table table(budget, {});
    EXPECT_EQ(table.find(key_of(0)), std::nullopt);
    std::atomic<int> hits = 0;
    std::atomic<int> wrong = 0;
    const auto churn = [&](unsigned seed) {
      std::mt19937 random(seed);
      for (int i = 0; i < 50'000; ++i) {
        const std::uint64_t n = random() % 20'000;
        const std::optional<std::uint64_t> data = table.find(key_of(n));
        if (!data) table.insert(key_of(n), n, n % 100);
        if (data) ++(data == n ? hits : wrong);
      }
    };
    {
      std::vector<std::jthread> threads;
      for (unsigned seed = 0; seed < 4; ++seed) threads.emplace_back(churn, seed);
    }
    EXPECT_GT(hits.exchange(0), 100);
    // A thread that is paused while it grows the table keeps it small for the others, so growth is
    // judged on one thread.
    for (unsigned seed = 4; seed < 8; ++seed) churn(seed);
    EXPECT_GT(hits, bytes > 1 << 20 ? 100'000 : 100);
    EXPECT_EQ(wrong, 0);
    EXPECT_LE(budget.memory_used(), bytes);
  }
}

// Keys differ in few bits, so that a bit which packing lost would make two of them one. Their
// halves grow wider as it goes on, and so leave the code that was fitted to the first ones.
template <std::size_t Words, std::uint64_t DataMask>
void expect_exact_keys() {
  using Table = SharedTable<Words, DataMask>;
  using Entry = std::array<std::uint64_t, Words>;
  Budget budget(std::size_t{48} << 10);
  Table table(budget, {});
  std::mt19937_64 random(Words);
  std::map<Entry, std::uint64_t> truth;
  Entry key{};
  int hits = 0;
  for (int i = 0; i < 30'000; ++i) {
    if (i % 16 == 0) key = {};
    const std::uint64_t width = 4 + i / 1000;
    key[random() % Words] ^= std::uint64_t{1} << (random() % width % 32 + random() % 2 * 32);
    key.back() &= ~DataMask;
    if (const auto data = table.find(typename Table::Key(key))) {
      ASSERT_TRUE(truth.contains(key));
      ASSERT_EQ(*data, truth[key]);
      ++hits;
    }
    truth[key] = random() >> random() % 64 & DataMask;
    table.insert(typename Table::Key(key), truth[key], random() % 50);
    ASSERT_EQ(table.find(typename Table::Key(key)), truth[key]);
  }
  EXPECT_GT(hits, 100);
  int held = 0;
  table.memory()->for_each(1, [&](std::span<const std::uint64_t> entry, unsigned /*worth*/) {
    std::ranges::copy(entry, key.begin());
    key.back() &= ~DataMask;
    ASSERT_TRUE(truth.contains(key));
    ASSERT_EQ(entry.back() & DataMask, truth[key]);
    ++held;
  });
  EXPECT_GT(held, 100);
}

TEST(SharedTables, PackedBucketsKeepWholeKeys) {
  expect_exact_keys<2, UINT64_MAX>();
  expect_exact_keys<2, 0xffffffff>();
  expect_exact_keys<3, 0xffffffff>();
  expect_exact_keys<4, 1>();
  expect_exact_keys<7, UINT64_MAX>();
  expect_exact_keys<16, 1>();
  expect_exact_keys<17, 1>();  // Too wide to be packed.
}

// The entries are like a board of 49 cells with what is known of its nimber.
TEST(SharedTables, PackingDoublesTheEntries) {
  const auto entries_held = [](bool may_pack) {
    Budget budget(std::size_t{96} << 10);
    SharedTable<2> table(budget, {.may_pack = may_pack});
    std::mt19937_64 random(1);
    for (int i = 0; i < 30'000; ++i) {
      table.insert(SharedTable<2>::Key({random() >> 15, 0}), random() % 8, i % 9);
    }
    int held = 0;
    table.memory()->for_each(1, [&](auto /*entry*/, unsigned /*worth*/) { ++held; });
    return held;
  };
  EXPECT_GE(entries_held(true), 2 * entries_held(false));
}

TEST(SharedTables, TheJournalHasTheCostlyInsertionsOnce) {
  Budget budget(1 << 20);
  SharedTable<2> table(budget, {});
  const auto key_of = [](std::uint64_t n) { return SharedTable<2>::Key({n, 0}); };
  table.insert(key_of(1), 10, 1000);
  table.memory()->keep_journal(8);
  table.insert(key_of(2), 20, 63);
  table.insert(key_of(3), 6, 64);
  table.memory()->put(std::array<std::uint64_t, 2>{3, 3}, 20,
                      [](std::uint64_t known, std::uint64_t added) { return known | added; });
  EXPECT_EQ(table.find(key_of(3)), 7);
  std::vector<std::uint64_t> read;
  for (int pass = 0; pass < 2; ++pass) {
    table.memory()->read_journal([&](std::span<const std::uint64_t> entry, unsigned worth) {
      read.insert(read.end(), {entry[0], entry[1], worth});
    });
  }
  EXPECT_EQ(read, (std::vector<std::uint64_t>{3, 6, 8}));
}

}  // namespace
}  // namespace sente::test
