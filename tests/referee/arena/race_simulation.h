// Simulated races of two teams through the same castles, whose true difference is known.
#pragma once

#include <cmath>

#include "referee/arena/statistics/shares.h"
#include "tests/referee/arena/simulation.h"

namespace test {

struct TrueRace {
  std::array<double, 2> failures{};  // Each team's chance to leave the frog behind.
  bool same_luck = false;            // The teams search alike, as two versions of one player may.
  double pace = 1;                   // How many times as quick the first team is.

  // Castles have 5 to 1,000 rooms. A search takes any part of two rounds a room, and one in ten
  // gets lost for a time that has no finite variance.
  [[nodiscard]] std::optional<double> share(sim::Random& random) const {
    const double rooms = 5 * std::pow(200, random.unit());
    const auto search = [&] {
      const double lost = random.chance(0.1) ? std::pow(1 - random.unit(), -0.8) : 1;
      return 2 * rooms * random.unit() * lost;
    };
    const double luck = search();
    const double first = std::floor(luck / pace) + 1;
    const double second = std::floor(same_luck ? luck : search()) + 1;
    const bool first_fails = random.chance(failures[0]);
    const bool second_fails = random.chance(failures[1]);
    if (first_fails && second_fails) return std::nullopt;
    return first_fails ? 0 : second_fails ? 1 : second / (first + second);
  }

  // The same teams, at the pace that gives the first this lead over so many castles.
  [[nodiscard]] TrueRace at(double elo, int castles, bool normalised = false) const {
    TrueRace race = *this;
    for (int halvings = 0; halvings < 10; ++halvings) {
      sim::Random random(1);
      arena::Shares shares;
      for (int castle = 0; castle < castles; ++castle) shares.add(race.share(random), true);
      const double excess = arena::elo_of(shares.evidence().played, normalised) - elo;
      race.pace *= std::exp(std::ldexp(excess > 0 ? -1 : 1, -halvings));
    }
    if (std::abs(std::log(race.pace)) > 1.99) throw std::logic_error("no pace gives that lead");
    return race;
  }
};

inline SprtTrials simulate_races(const arena::Sprt& sprt, const TrueRace& race, int trials) {
  sim::Random random(670);
  return count_verdicts(trials, [&] {
    arena::Shares shares;
    arena::MatchCourse course(sprt);
    while (!course.ended()) {
      shares.add(race.share(random), true);
      course.follow(shares.counts(), shares.evidence());
    }
    return course;
  });
}

}  // namespace test
