// Simulated matches between players whose true difference is known.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <stdexcept>

#include "referee/arena/book_order.h"
#include "referee/arena/statistics/match_course.h"
#include "sim/random.h"

namespace test {

struct TrueOdds {
  double elo = 0;
  double draws = 0;      // The share of drawn games.
  double seat_edge = 0;  // The score that moving first adds, and moving second takes away.
  // The share of games that are one and the same loss. The others make up for them, to give `elo`.
  double same_loss = 0;
  bool by_forfeit = false;
  // If not 0, each seat has only so many games, drawn afresh for each match and then played again
  // and again. A verdict that rests on the luck of that draw is a false one.
  int repertoire = 0;
  // If not 0, the players never vary, and are given their set-ups from a book of so many, drawn
  // afresh for each match. A set-up is worth up to 0.15 of a point more or less than the mean.
  int book = 0;
  // The share of pairs that are one game played from both sides, as with paired seeds. The others
  // make up for them, to give `elo`.
  double mirrored = 0;
  // The shares of the first player's wins that adjudication makes losses, and of its losses wins.
  std::array<double, 2> overturned{};

  [[nodiscard]] int half_points(int seat, sim::Random& random) const {
    const double due = (arena::score_of_elo(elo) - mirrored / 2) / (1 - mirrored) / (1 - same_loss);
    const double score = due * (1 - overturned[0]) + (1 - due) * overturned[1];
    const double wins = score + (seat == 0 ? seat_edge : -seat_edge) - draws / 2;
    const double luck = random.unit();
    return luck < wins ? 2 : luck < wins + draws ? 1 : 0;
  }

  // It allows for draws, seats and mirrored pairs.
  [[nodiscard]] double normalised_elo() const {
    const double lead = (arena::score_of_elo(elo) - 0.5) / (1 - mirrored);
    const double square = ((1 - draws) / 4 - seat_edge * seat_edge + lead * lead) / 2;
    const double mean = lead * (1 - mirrored);
    return arena::kNormalisedEloOfLead * mean / std::sqrt(square * (1 - mirrored) - mean * mean);
  }

  // The same players, with the lead that is `bound` in the units of `sprt`.
  [[nodiscard]] TrueOdds at(double bound, const arena::Sprt& sprt) const {
    TrueOdds odds = *this;
    odds.elo = bound;
    for (int step = 0; sprt.normalised && bound != 0 && step < 20; ++step) {
      odds.elo *= bound / odds.normalised_elo();
    }
    return odds;
  }

  [[nodiscard]] int play_pair(sim::Random& random) const {
    const int first = half_points(0, random);
    return first + half_points(1, random);
  }
};

class SimulatedMatch {
 public:
  SimulatedMatch(const TrueOdds& odds, std::uint64_t seed)
      : odds_(odds), seed_(seed), random_(seed), order_(odds.book, seed) {}

  const arena::Sieve& play_game() {
    const int seat = static_cast<int>(games_++ % 2);
    if (odds_.book > 0) return play_from_book(seat);
    if (seat == 0 && odds_.mirrored > 0) is_mirrored_ = random_.chance(odds_.mirrored);
    const bool same_loss = random_.chance(odds_.same_loss);
    const std::int64_t line = same_loss              ? 0
                              : odds_.repertoire > 0 ? random_.between(1, odds_.repertoire)
                                                     : games_;
    const std::uint64_t digest = sim::Random::derive(seed_, 2 * line + seat);
    sim::Random course(digest);
    sieve_.add({.number = games_,
                .digest = digest,
                .half_points = is_mirrored_ ? 2 * seat
                               : same_loss  ? 0
                                            : odds_.half_points(seat, course),
                .forfeit = same_loss && odds_.by_forfeit});
    return sieve_;
  }

 private:
  const arena::Sieve& play_from_book(int seat) {
    const auto [first, second] = order_.of_pair((games_ - 1) / 2);
    const auto worth = [&](std::size_t setup) {
      return 0.3 * sim::Random(sim::Random::derive(~seed_, setup)).unit();
    };
    TrueOdds odds = odds_;
    odds.seat_edge += worth(first) - worth(second);
    const std::uint64_t digest =
        sim::Random::derive(seed_, 2 * (first * odds.book + second) + seat);
    sim::Random course(digest);
    sieve_.add({.number = games_, .digest = digest, .half_points = odds.half_points(seat, course)});
    return sieve_;
  }

  TrueOdds odds_;
  std::uint64_t seed_;
  sim::Random random_;
  arena::BookOrder order_;
  arena::Sieve sieve_{1};
  std::int64_t games_ = 0;
  bool is_mirrored_ = false;
};

struct SprtTrials {
  double passed = 0;  // Shares of the trials.
  double failed = 0;
  double mean_games = 0;
};

// `run_test` gives a course that has ended.
inline SprtTrials count_verdicts(int trials, const std::function<arena::MatchCourse()>& run_test) {
  SprtTrials result;
  for (int trial = 0; trial < trials; ++trial) {
    const arena::MatchCourse course = run_test();
    result.passed += course.verdict() == arena::SprtVerdict::Pass ? 1.0 / trials : 0;
    result.failed += course.verdict() == arena::SprtVerdict::Fail ? 1.0 / trials : 0;
    result.mean_games += static_cast<double>(course.latest().games) / trials;
  }
  return result;
}

inline SprtTrials simulate_sprt(const arena::Sprt& sprt, const TrueOdds& odds, int trials) {
  sim::Random random(4500);
  return count_verdicts(trials, [&] {
    SimulatedMatch match(odds, random.next());
    arena::MatchCourse course(sprt);
    for (int game = 0; !course.ended(); ++game) {
      if (game == 10'000'000) throw std::logic_error("the SPRT does not end");
      course.follow(match.play_game());
    }
    return course;
  });
}

// The share of matches whose interval holds the true difference.
inline double simulate_coverage(const TrueOdds& odds, int games, int trials) {
  sim::Random random(670);
  int covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    SimulatedMatch match(odds, random.next());
    for (int game = 1; game < games; ++game) match.play_game();
    const arena::Rating rating = arena::rating_of(match.play_game().evidence(0));
    covered += rating.low <= odds.elo && odds.elo <= rating.high;
  }
  return static_cast<double>(covered) / trials;
}

}  // namespace test
