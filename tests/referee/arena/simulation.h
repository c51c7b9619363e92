// Simulated matches between players whose true difference is known.
#pragma once

#include <algorithm>

#include "referee/arena/statistics/elo.h"
#include "referee/arena/statistics/sprt.h"
#include "sim/random.h"

namespace test {

struct TrueOdds {
  double elo = 0;
  double draws = 0;      // The share of drawn games.
  double seat_edge = 0;  // The score that moving first adds, and moving second takes away.

  [[nodiscard]] int play_pair(sim::Random& random) const {
    int half_points = 0;
    for (const double edge : {seat_edge, -seat_edge}) {
      const double wins = arena::score_of_elo(elo) + edge - draws / 2;
      const double luck = random.unit();
      half_points += luck < wins ? 2 : luck < wins + draws ? 1 : 0;
    }
    return half_points;
  }
};

struct SprtTrials {
  double passed = 0;  // A share of the trials.
  double mean_games = 0;
};

inline SprtTrials simulate_sprt(const arena::Sprt& sprt, const TrueOdds& odds, int trials) {
  sim::Random random(4500);
  SprtTrials result;
  for (int trial = 0; trial < trials; ++trial) {
    arena::Pentanomial pairs;
    arena::SprtVerdict verdict = arena::SprtVerdict::Undecided;
    for (; verdict == arena::SprtVerdict::Undecided; verdict = sprt.verdict(pairs)) {
      pairs.add(odds.play_pair(random));
    }
    result.passed += verdict == arena::SprtVerdict::Pass ? 1.0 / trials : 0;
    result.mean_games += 2.0 * static_cast<double>(pairs.pairs()) / trials;
  }
  return result;
}

// The share of matches whose interval holds the true difference.
inline double simulate_coverage(const TrueOdds& odds, int games, int trials) {
  sim::Random random(670);
  int covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    arena::Pentanomial pairs;
    while (2 * pairs.pairs() < games) pairs.add(odds.play_pair(random));
    const arena::Rating rating = arena::elo_difference(pairs);
    covered += rating.low <= odds.elo && odds.elo <= rating.high;
  }
  return static_cast<double>(covered) / trials;
}

}  // namespace test
