#pragma once

#include <array>
#include <cstdint>

namespace sente {

enum class Player : std::uint8_t { kLeft, kRight };

inline constexpr std::array kPlayers{Player::kLeft, Player::kRight};

constexpr Player opponent(Player player) {
  return player == Player::kLeft ? Player::kRight : Player::kLeft;
}

// One T for each player.
template <class T>
struct PerPlayer {
  T left{};
  T right{};

  constexpr T& operator[](Player player) { return player == Player::kLeft ? left : right; }
  constexpr const T& operator[](Player player) const {
    return player == Player::kLeft ? left : right;
  }
};

// Who wins: Left, Right, the next player to move, or the previous one. Each is its usual letter.
enum class Outcome : char { kLeft = 'L', kRight = 'R', kNext = 'N', kPrevious = 'P' };

constexpr Outcome outcome_of(bool left_wins_first, bool right_wins_first) {
  if (left_wins_first) return right_wins_first ? Outcome::kNext : Outcome::kLeft;
  return right_wins_first ? Outcome::kRight : Outcome::kPrevious;
}

}  // namespace sente
