// Elo differences on the logistic scale, with 95% intervals.
#pragma once

#include <numbers>

#include "referee/arena/statistics/pentanomial.h"

namespace arena {

// The half-width of a normal distribution's central 95%, in standard deviations.
inline constexpr double kZ95 = 1.959963984540054;

// An Elo figure and its 95% interval. All three are always finite.
struct Rating {
  double elo = 0;
  double low = 0;
  double high = 0;
};

[[nodiscard]] double score_of_elo(double elo);
[[nodiscard]] double elo_of_score(double score);

// Normalised Elo is a lead in units of the results' spread, so the games that it takes to show do
// not depend on draws or pairing. It is scaled to agree with Elo for small leads in independent
// games without draws. This is how much of it a Pentanomial::standard_lead() of one is.
inline constexpr double kNormalisedEloOfLead = 800 / std::numbers::ln10 / std::numbers::sqrt2;

// The observed lead. It is infinite for a perfect score, and in normalised Elo for any pairs that
// are all alike and not level.
[[nodiscard]] double elo_of(const Pentanomial& results, bool normalised);

// The interval is the set of differences that a likelihood-ratio test at 5% would not reject.
// A perfect score is reported as if half a point had been dropped; its interval is really open on
// that side, and stops at a fortieth of a point.
[[nodiscard]] Rating elo_difference(const Pentanomial& results);

// How sure the results make it that the player is the stronger one, from 0 to 1.
[[nodiscard]] double likelihood_of_superiority(const Pentanomial& results);

}  // namespace arena
