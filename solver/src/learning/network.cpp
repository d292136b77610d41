#include "sente/internal/learning/network.h"

#include <algorithm>
#include <cstring>

#include "learning/rough_math.h"
#include "sente/random.h"

namespace sente::internal {
namespace {

using Row = Network::Row;
using Weights = Network::Weights;

// The outputs are kept near 1, so that one learning rate suits them all.
constexpr float kSizeScale = 16;
constexpr float kOddsScale = 6;
constexpr float kOddsRate = 0.5F;
// No forecast is believed beyond this, which also keeps every cost finite.
constexpr float kMostBits = 60;
// Every lesson moves the output rows, so they take smaller steps.
constexpr float kOutputRate = 0.3F;
// The size of a proof that hardly exists still counts this much, so that it stays sensible.
constexpr float kLeastTrust = 0.2F;

// The compiler's vector type, which becomes SSE2, NEON or AVX2. None is passed by value, since that
// depends on the instruction set.
using Lanes = float __attribute__((vector_size(32), may_alias));
constexpr std::size_t kGroups = Network::kWidth / 8;

#define SENTE_EACH_GROUP _Pragma("GCC unroll 8") for (std::size_t g = 0; g < kGroups; ++g)

Lanes* lanes(Row& row) { return reinterpret_cast<Lanes*>(&row); }
const Lanes* lanes(const Row& row) { return reinterpret_cast<const Lanes*>(&row); }

[[gnu::always_inline]] inline void accumulate(const Weights& weights, const Row& start,
                                              std::span<const Input> inputs, Lanes* sum) {
  SENTE_EACH_GROUP sum[g] = lanes(start)[g];
  for (const Input input : inputs) {
    const Lanes* row = lanes(weights.rows[input.row % Network::kRows]);
    SENTE_EACH_GROUP sum[g] += input.weight * row[g];
  }
}

// Also sets the negative entries of `sum` to zero.
[[gnu::always_inline]] inline Forecast read_out(const Weights& weights, Lanes* sum, Player mover) {
  const auto& outputs = weights.outputs[static_cast<int>(mover)];
  const Lanes zero{};
  SENTE_EACH_GROUP sum[g] = sum[g] > zero ? sum[g] : zero;
  std::array<float, 3> totals{};
#pragma GCC unroll 3
  for (std::size_t k = 0; k < totals.size(); ++k) {
    Lanes x = zero;
    SENTE_EACH_GROUP x += sum[g] * lanes(outputs[k])[g];
    totals[k] =
        outputs[3].at[k] + ((x[0] + x[4]) + (x[2] + x[6])) + ((x[1] + x[5]) + (x[3] + x[7]));
  }
  return {clamped(kSizeScale * totals[0], -kMostBits, kMostBits),
          clamped(kSizeScale * totals[1], -kMostBits, kMostBits),
          clamped(kOddsScale * totals[2], -kMostBits, kMostBits)};
}

[[gnu::always_inline]] inline void add_rows(const Weights& weights, std::span<const Input> inputs,
                                            Row& row) {
  Lanes sum[kGroups];
  accumulate(weights, weights.bias, inputs, sum);
  SENTE_EACH_GROUP lanes(row)[g] = sum[g];
}

[[gnu::always_inline]] inline Forecast run_forward(const Weights& weights, const Row& start,
                                                   std::span<const Input> inputs, Player mover) {
  Lanes sum[kGroups];
  accumulate(weights, start, inputs, sum);
  return read_out(weights, sum, mover);
}

[[gnu::always_inline]] inline void descend(Weights& weights, std::span<const Input> inputs,
                                           const Target& target, float rate) {
  Lanes sum[kGroups];
  accumulate(weights, weights.bias, inputs, sum);
  const Forecast guess = read_out(weights, sum, target.mover);
  // A lesson moves every one of its rows, so one with many inputs would overshoot.
  rate *= std::min(1.0F, 64 / static_cast<float>(inputs.size() + 1));
  const auto size_step = [&](float wanted, float got, float chance) {
    return rate * std::max(chance, kLeastTrust) * clamped((wanted - got) / kSizeScale, -1, 1);
  };
  const std::array steps{
      target.win_size < 0 ? 0 : size_step(target.win_size, guess.win_size, target.chance),
      target.loss_size < 0 ? 0 : size_step(target.loss_size, guess.loss_size, 1 - target.chance),
      rate * kOddsRate * (target.chance - chance_of(guess.odds))};
  auto& outputs = weights.outputs[static_cast<int>(target.mover)];
  const Lanes zero{};
  Lanes slope[kGroups]{};
#pragma GCC unroll 3
  for (std::size_t k = 0; k < steps.size(); ++k) {
    SENTE_EACH_GROUP slope[g] += steps[k] * lanes(outputs[k])[g];
    SENTE_EACH_GROUP lanes(outputs[k])[g] += kOutputRate * steps[k] * sum[g];
    outputs[3].at[k] += kOutputRate * steps[k];
  }
  SENTE_EACH_GROUP slope[g] = sum[g] > zero ? slope[g] : zero;
  for (const Input input : inputs) {
    Lanes* row = lanes(weights.rows[input.row % Network::kRows]);
    SENTE_EACH_GROUP row[g] += input.weight * slope[g];
  }
}

// Calls kKernel, compiled for the widest vectors that this processor has.
#ifdef __x86_64__
template <auto kKernel, class... Arguments>
[[gnu::target("avx2")]] auto with_avx2(Arguments&... arguments) {
  return kKernel(arguments...);
}
#endif
template <auto kKernel, class... Arguments>
auto vectorised(Arguments&... arguments) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return with_avx2<kKernel>(arguments...);
#endif
  return kKernel(arguments...);
}

constexpr std::size_t kAllRows = sizeof(Weights) / sizeof(Row);
struct SavedRow {
  std::uint32_t index;
  std::array<float, Network::kWidth> at;
};

}  // namespace

bool Network::start() {
  if (!region_.try_grow_to(sizeof(Weights))) return false;
  // The rows start at zero. These few random weights are enough to set the entries of a row apart.
  Random random(1);
  const auto fill = [&](Row& row, float most) {
    for (float& weight : row.at)
      weight = most * static_cast<float>(random.between(-1000, 1000)) / 1000;
  };
  fill(weights().bias, 0.1F);
  for (auto& outputs : weights().outputs) {
    for (Row& row : std::span(outputs).first(3)) fill(row, 0.35F);
  }
  return true;
}

void Network::add_up(std::span<const Input> inputs, Row& sum) const {
  vectorised<add_rows>(weights(), inputs, sum);
}

Forecast Network::forecast(const Row& sum, std::span<const Input> more, Player mover) const {
  return vectorised<run_forward>(weights(), sum, more, mover);
}

void Network::learn(std::span<const Input> inputs, const Target& target, float rate) {
  vectorised<descend>(weights(), inputs, target, rate);
}

// Most rows are never used, so only the others are saved.
std::string Network::save() const {
  std::string saved;
  for (std::uint32_t index = 0; index < kAllRows; ++index) {
    const SavedRow row{index, reinterpret_cast<const Row*>(region_.data())[index].at};
    if (row.at != Row().at) saved.append(reinterpret_cast<const char*>(&row), sizeof row);
  }
  return saved;
}

void Network::load(std::string_view saved) {
  for (SavedRow row{}; saved.size() >= sizeof row; saved.remove_prefix(sizeof row)) {
    std::memcpy(&row, saved.data(), sizeof row);
    const auto is_sane = [](float weight) { return clamped(weight, -1e3F, 1e3F) == weight; };
    if (row.index >= kAllRows || !std::ranges::all_of(row.at, is_sane)) continue;
    reinterpret_cast<Row*>(region_.data())[row.index].at = row.at;
  }
}

}  // namespace sente::internal
