#include "heaps/kernels.h"

#include <bit>
#include <cstring>
#include <type_traits>
#include <utility>

namespace sente::internal {
namespace {

static_assert(std::endian::native == std::endian::little, "rows of bits are read at any byte");

// Clang has only the first of these, and GCC 11 only the second.
#if defined(__clang__)
#define SENTE_SHUFFLE(v, ...) __builtin_shufflevector(v, v, __VA_ARGS__)
#else
#define SENTE_SHUFFLE(v, ...) __builtin_shuffle(v, std::decay_t<decltype(v)>{__VA_ARGS__})
#endif

// The compiler's vector types, which become SSE2, NEON or AVX2. None is passed by value, since that
// depends on the instruction set.
struct Vectors128 {
  using Words = std::uint64_t __attribute__((vector_size(16)));
  using Nimbers = SmallNimber __attribute__((vector_size(16)));

  [[gnu::always_inline]] static void reverse(Nimbers& v) {
    v = SENTE_SHUFFLE(v, 3, 2, 1, 0, 7, 6, 5, 4);
    v = Nimbers(SENTE_SHUFFLE(Words(v), 1, 0));
  }
  [[gnu::always_inline]] static bool any(const Nimbers& v) {
    return (Words(v)[0] | Words(v)[1]) != 0;
  }
};

struct Vectors256 {
  using Words = std::uint64_t __attribute__((vector_size(32)));
  using Nimbers = SmallNimber __attribute__((vector_size(32)));

  [[gnu::always_inline]] static void reverse(Nimbers& v) {
    v = SENTE_SHUFFLE(v, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  }
  [[gnu::always_inline]] static bool any(const Nimbers& v) {
    const Words folded = Words(v) | SENTE_SHUFFLE(Words(v), 2, 3, 0, 1);
    return (folded[0] | folded[1]) != 0;
  }
};

template <class Vectors>
[[gnu::always_inline]] inline void cover(NimberRows rows, const Probes& probes, unsigned target,
                                         BlockBits& covered) {
  using Words = typename Vectors::Words;
  constexpr std::size_t kCount = sizeof(BlockBits) / sizeof(Words);
  for (unsigned shift = 0; shift < 8; ++shift) {
    if (probes.by_shift[shift].empty()) continue;
    Words sum[kCount] = {};
    for (const Probe probe : probes.by_shift[shift]) {
      const unsigned char* run =
          rows.at_block + (probe.nimber ^ target) * rows.stride - probe.bytes_back;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kCount; ++i) {
        Words bits;
        std::memcpy(&bits, run + i * sizeof bits, sizeof bits);
        sum[i] |= bits;
      }
    }
    std::uint64_t words[sizeof(BlockBits) / 8];
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kCount; ++i) {
      const Words bits = sum[i];
      std::memcpy(words + i * sizeof bits / 8, &bits, sizeof bits);
    }
    for (std::size_t i = 0; i < kBlockHeaps / 64; ++i) {
      covered.words[i] |= static_cast<std::uint64_t>(
          (static_cast<__uint128_t>(words[i + 1]) << 64 | words[i]) >> shift);
    }
  }
}

// Whether one of the next kCount vectors of splits, from the smaller part `a` on, has the target.
template <class Vectors, std::size_t kCount>
[[gnu::always_inline]] inline bool has_split(const SmallNimber* nimbers, std::size_t total,
                                             std::size_t a, SmallNimber target) {
  using Nimbers = typename Vectors::Nimbers;
  constexpr std::size_t kLanes = sizeof(Nimbers) / sizeof(SmallNimber);
  Nimbers hits = {};
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kCount; ++i, a += kLanes) {
    Nimbers small;
    Nimbers large;
    std::memcpy(&small, nimbers + a, sizeof small);
    std::memcpy(&large, nimbers + total - a - (kLanes - 1), sizeof large);
    Vectors::reverse(large);
    hits |= Nimbers((small ^ target) == large);
  }
  return Vectors::any(hits);
}

template <class Vectors>
[[gnu::always_inline]] inline std::size_t find_split(const SmallNimber* nimbers, std::size_t total,
                                                     std::size_t from, std::size_t to,
                                                     unsigned target) {
  constexpr std::size_t kLanes = sizeof(typename Vectors::Nimbers) / sizeof(SmallNimber);
  const auto wanted = static_cast<SmallNimber>(target);
  std::size_t a = from;
  while (a + 8 * kLanes <= to && !has_split<Vectors, 8>(nimbers, total, a, wanted)) a += 8 * kLanes;
  while (a + kLanes <= to && !has_split<Vectors, 1>(nimbers, total, a, wanted)) a += kLanes;
  if (a + kLanes > to && from + kLanes <= to &&
      !has_split<Vectors, 1>(nimbers, total, to - kLanes, wanted)) {
    return to;
  }
  while (a < to && (nimbers[a] ^ nimbers[total - a]) != wanted) ++a;
  return a < to ? a : to;
}

void cover_128(NimberRows rows, const Probes& probes, unsigned target, BlockBits& covered) {
  cover<Vectors128>(rows, probes, target, covered);
}

std::size_t find_split_128(const SmallNimber* nimbers, std::size_t total, std::size_t from,
                           std::size_t to, unsigned target) {
  return find_split<Vectors128>(nimbers, total, from, to, target);
}

#if defined(__x86_64__)
[[gnu::target("avx2")]] void cover_avx2(NimberRows rows, const Probes& probes, unsigned target,
                                        BlockBits& covered) {
  cover<Vectors256>(rows, probes, target, covered);
}

[[gnu::target("avx2")]] std::size_t find_split_avx2(const SmallNimber* nimbers, std::size_t total,
                                                    std::size_t from, std::size_t to,
                                                    unsigned target) {
  return find_split<Vectors256>(nimbers, total, from, to, target);
}
#endif

}  // namespace

std::vector<Kernels> available_kernels() {
  std::vector<Kernels> kernels{{cover_128, find_split_128}};
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) kernels.push_back({cover_avx2, find_split_avx2});
#endif
  return kernels;
}

}  // namespace sente::internal
