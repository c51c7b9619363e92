// What the games of two players show. Repeats must not add certainty, yet dropping them would
// forgive a player that keeps losing the same game. So the games are read both ways, and a figure
// claims only what both readings support.
#pragma once

#include <array>

#include "referee/arena/statistics/elo.h"

namespace arena {

struct Evidence {
  Pentanomial played;    // Every pair that was played.
  Pentanomial distinct;  // Pairs made of new games alone.

  // The results as often as they came, but weighing no more than the distinct ones; and those.
  [[nodiscard]] std::array<Pentanomial, 2> readings() const;

  bool operator==(const Evidence&) const = default;
};

// The first reading's estimate, with an interval that spans both.
[[nodiscard]] Rating spanning(const Rating& first, const Rating& second);
// Whichever is nearer to `neutral`, or that itself if they lie on opposite sides of it.
[[nodiscard]] double weaker_claim(double one, double other, double neutral);

[[nodiscard]] Rating rating_of(const Evidence& evidence);
[[nodiscard]] double superiority_of(const Evidence& evidence);

}  // namespace arena
