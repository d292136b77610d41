// A small neural network that forecasts a search. It only orders moves, so it cannot change an
// answer.
//
// Each input picks a row of weights. The rows are added up, and the positive entries of the sum are
// weighed into the outputs. A move changes few inputs, so a child's sum starts from its parent's.
// The arithmetic is the same, bit for bit, with and without AVX2, so node counts are too.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/internal/region.h"
#include "sente/player.h"

namespace sente::internal {

struct Input {
  std::uint32_t row;  // Rows that are equal modulo Network::kRows share their weights.
  float weight;
};

// A list of inputs that is written in bulk, and kept for reuse.
class Inputs {
 public:
  std::span<const Input> all() const { return {items_.data(), size_}; }
  void clear() { size_ = 0; }
  void add(std::uint32_t row, float weight = 1) {
    *room_for(1) = {row, weight};
    ++size_;
  }

  // Gives the end of the list, where this many may be written before `end_at` is called.
  Input* room_for(std::size_t count) {
    if (items_.size() < size_ + count) items_.resize(2 * (size_ + count));
    return items_.data() + size_;
  }
  void end_at(const Input* end) { size_ = end - items_.data(); }

 private:
  std::vector<Input> items_;
  std::size_t size_ = 0;
};

// All three are base-2 logarithms, and are about the player to move.
struct Forecast {
  float win_size = 0;   // Of the proof, if that player wins.
  float loss_size = 0;  // Of the proof, if that player loses.
  float odds = 0;       // That the player wins.
};

// What a forecast should have been. A size is negative if it is not known.
struct Target {
  Player mover;
  float win_size;
  float loss_size;
  float chance;  // Of winning, from 0 to 1.
};

class Network {
 public:
  static constexpr std::size_t kRows = 1 << 15;
  static constexpr std::size_t kWidth = 32;
  struct alignas(32) Row {
    std::array<float, kWidth> at;
  };
  struct Weights {
    std::array<Row, kRows> rows;
    Row bias;
    // For each mover: a row for each output, and last a row that starts with their biases.
    std::array<std::array<Row, 4>, 2> outputs;
  };

  explicit Network(Budget& budget) : region_(budget, sizeof(Weights)) {}

  // Takes the memory for the weights, which all else needs. False if the budget has none to spare.
  bool start();

  void add_up(std::span<const Input> inputs, Row& sum) const;
  Forecast forecast(const Row& sum, std::span<const Input> more, Player mover) const;
  // One step of gradient descent.
  void learn(std::span<const Input> inputs, const Target& target, float rate);

  std::string save() const;
  // Ignores bytes that `save` could not have given.
  void load(std::string_view saved);

 private:
  Weights& weights() const { return *reinterpret_cast<Weights*>(region_.data()); }

  Region region_;
};

}  // namespace sente::internal
