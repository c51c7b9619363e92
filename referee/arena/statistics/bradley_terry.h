// Ratings for a whole field from the games between its players.
#pragma once

#include <span>
#include <vector>

#include "referee/arena/statistics/elo.h"

namespace arena {

// All the games between two players.
struct Meeting {
  int first;
  int second;
  double games;
  double points;  // The first player's, a draw counting a half.
};

// Bradley-Terry ratings in Elo, with the field's mean at zero. Each player is credited with one
// draw against an average opponent, which keeps a perfect score and its interval finite.
[[nodiscard]] std::vector<Rating> bradley_terry(int players, std::span<const Meeting> meetings);

}  // namespace arena
