// The numbers in Domineering's hints, none of which can change an answer. They were fitted
// together, by random search for the least work on twelve boards from 6x6 to 6x11. `sente-lab tune`
// is that kind of search.
#pragma once

namespace sente::games {

struct DomineeringWeights {
  // The largest strip, and the largest mended piece, in percent of the reach.
  int strip_percent = 126;
  int mend_percent = 56;

  // The rest are in kMoveWorth. A move's gain is guessed from each move of the opponent that it
  // takes away, each of its own player's, and each cell that it shelters.
  int taken_worth = 383;
  int own_move_worth = 249;
  int shelter_worth = 110;
  // Moves this near the best guess are appraised, and the others put back.
  int likely_window = 616;
  int unlikely_penalty = 2447;
  // A greater gain shows that the appraisals cannot be trusted.
  int most_gain = 1961;

  // For keeping one's own moves, and for a move's place.
  int mobility_bonus = 50;
  int odd_lane_bonus = 351;
  int inner_lane_bonus = -53;
  int even_start_bonus = 48;
  int lane_penalty = 17;
  int start_penalty = 43;
};

inline constexpr DomineeringWeights kFittedWeights;

}  // namespace sente::games
