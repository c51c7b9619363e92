#include "referee/arena/statistics/sprt.h"

#include <gtest/gtest.h>
#include <cmath>

#include "tests/referee/arena/simulation.h"

namespace arena {
namespace {

// Different games, all with one result.
MatchCourse course_of(std::optional<Sprt> sprt, int half_points, int games = 10000) {
  Sieve sieve(1);
  MatchCourse course(sprt);
  for (int game = 1; game <= games && !course.ended(); ++game) {
    sieve.add({game, static_cast<std::uint64_t>(game), 0, half_points});
    course.follow(sieve);
  }
  return course;
}

TEST(Sprt, HasWaldsBounds) {
  EXPECT_NEAR(Sprt{}.upper_bound(), std::log(19), 1e-12);
  EXPECT_NEAR((Sprt{.alpha = 0.01, .beta = 0.1}.lower_bound()), std::log(0.1 / 0.99), 1e-12);
}

TEST(Sprt, MatchesTheBinomialRatioWhenPairsAreWonOrLostWhole) {
  const double p1 = score_of_elo(20);
  EXPECT_NEAR((Sprt{0, 20}.llr({{40, 0, 0, 0, 60}})),
              60 * std::log(p1 / 0.5) + 40 * std::log((1 - p1) / 0.5), 1e-6);
}

TEST(Sprt, EndsOnAllWinsAllLossesAndAllDraws) {
  EXPECT_EQ(course_of(Sprt{0, 10}, 2).verdict(), SprtVerdict::Pass);
  EXPECT_EQ(course_of(Sprt{0, 10}, 0).verdict(), SprtVerdict::Fail);
  EXPECT_EQ(course_of(Sprt{0, 10}, 1).verdict(), SprtVerdict::Fail);
  EXPECT_EQ(course_of(Sprt{-10, 0}, 1).verdict(), SprtVerdict::Pass);
  EXPECT_EQ(course_of(Sprt{-5, 5}, 1).verdict(), SprtVerdict::Between);
  // Not at once, though: each pair multiplies the odds by 0.5144 / 0.5 and no more.
  EXPECT_EQ(course_of(Sprt{0, 10}, 2).latest().games, 208);
}

TEST(Sprt, RefusesFiguresThatMakeNoTest) {
  for (const Sprt& sprt : {Sprt{5, 5}, Sprt{10, 0}, Sprt{0, NAN}, Sprt{0, 1e9}, Sprt{0, 5, 0, 0.05},
                           Sprt{0, 5, 0.05, 0.5}}) {
    EXPECT_THROW(sprt.validate(), std::invalid_argument);
  }
}

TEST(Sprt, ErrsAsOftenAsItClaims) {
  const auto passed = [](const Sprt& sprt, const test::TrueOdds& odds) {
    return test::simulate_sprt(sprt, odds, 1000).passed;
  };
  EXPECT_NEAR(passed({0, 50}, {.elo = 0}), 0.05, 0.02);
  EXPECT_NEAR(passed({0, 50}, {.elo = 50}), 0.95, 0.02);
  EXPECT_NEAR(passed({-40, 0}, {.elo = -40, .draws = 0.3, .seat_edge = 0.2}), 0.05, 0.02);
  EXPECT_NEAR(passed({0, 50, 0.05, 0.2}, {.elo = 50, .draws = 0.3}), 0.8, 0.04);
}

TEST(Sprt, IsWaryOfFewUnevenPairsAmongManyLevelOnes) {
  const Sprt plain{.elo0 = 0, .elo1 = 20, .wary = false};
  const Pentanomial few{{1, 0, 100, 0, 9}};
  const Pentanomial many{{20, 0, 50, 0, 30}};
  EXPECT_DOUBLE_EQ((Sprt{0, 20}.llr(few)), 0.95 * plain.llr(few));
  EXPECT_EQ((Sprt{0, 20}.llr(many)), plain.llr(many));
  EXPECT_EQ(course_of(plain, 1).latest().games, 100);
  EXPECT_EQ(course_of(Sprt{0, 20}, 1).latest().games, 112);
}

TEST(Sprt, NeitherForgivesNorExaggeratesALossThatKeepsRecurring) {
  const auto trials = [](double elo, bool by_forfeit) {
    return test::simulate_sprt({-80, 0}, {.elo = elo, .same_loss = 0.3, .by_forfeit = by_forfeit},
                               200);
  };
  // Without its recurring loss, the player at -80 Elo would lead by 37.
  EXPECT_LT(trials(-80, false).passed, 0.06);
  EXPECT_LT(trials(0, false).failed, 0.06);
  EXPECT_GT(trials(-80, true).failed, 0.9);
  EXPECT_GT(trials(0, true).passed, 0.9);
}

TEST(Sprt, IsNotSwayedByTheLuckOfASmallRepertoire) {
  for (const int repertoire : {1, 5, 30}) {
    EXPECT_LT(test::simulate_sprt({0, 80}, {.repertoire = repertoire}, 200).passed, 0.06);
    EXPECT_GT(test::simulate_coverage({.repertoire = repertoire}, 400, 200), 0.92);
  }
}

constexpr Sprt normalised(double elo0, double elo1) {
  return {.elo0 = elo0, .elo1 = elo1, .normalised = true};
}

TEST(NormalisedSprt, MatchesTheRatioThatCanBeWorkedOut) {
  // With pairs won or lost whole, a standard lead of t is a score of (1 + t / hypot(1, t)) / 2.
  const double t = 20 / kNormalisedEloOfLead;
  const double edge = t / std::hypot(1, t);
  const double ratio = 60 * std::log(1 + edge) + 40 * std::log(1 - edge);
  EXPECT_NEAR(normalised(0, 20).llr({{40, 0, 0, 0, 60}}), ratio, 1e-4);
  EXPECT_NEAR(normalised(-20, 0).llr({{60, 0, 0, 0, 40}}), -ratio, 1e-4);
  // Level pairs need a share of t * t / (1 + t * t) of unseen wins.
  EXPECT_NEAR((Pentanomial{{0, 0, 100, 0, 0}}.misfit_of_standard_lead(t)), 100 * std::log1p(t * t),
              1e-4);
}

TEST(NormalisedSprt, AgreesWithTheNormalApproximationInALongMatch) {
  const Pentanomial results{{300, 9000, 20000, 9400, 330}};
  const double lead = results.standard_lead();
  const double gap = lead - 3 / kNormalisedEloOfLead;
  EXPECT_NEAR(normalised(0, 3).llr(results), results.size() * (lead * lead - gap * gap) / 2, 0.01);
}

TEST(NormalisedSprt, EndsOnAllWinsAllLossesAndAllDraws) {
  EXPECT_EQ(course_of(normalised(0, 50), 2).verdict(), SprtVerdict::Pass);
  EXPECT_EQ(course_of(normalised(0, 50), 0).verdict(), SprtVerdict::Fail);
  EXPECT_EQ(course_of(normalised(0, 50), 1).verdict(), SprtVerdict::Fail);
  EXPECT_EQ(course_of(normalised(-50, 50), 1).verdict(), SprtVerdict::Between);
  EXPECT_THROW(normalised(0, 301).validate(), std::invalid_argument);
}

TEST(NormalisedSprt, TakesAsLongAndErrsAsOftenWhateverTheSpread) {
  const Sprt sprt = normalised(0, 100);
  for (const test::TrueOdds& odds : {test::TrueOdds{}, {.draws = 0.4, .mirrored = 0.3}}) {
    const test::SprtTrials at_h0 = test::simulate_sprt(sprt, odds.at(0, sprt), 150);
    const test::SprtTrials at_h1 = test::simulate_sprt(sprt, odds.at(100, sprt), 150);
    EXPECT_LT(at_h0.passed + at_h1.failed, 0.16);
    EXPECT_NEAR(at_h0.mean_games + at_h1.mean_games, 160, 30);
  }
}

TEST(DigestSet, KnowsEveryDigestThroughItsGrowth) {
  DigestSet set;
  for (const bool is_new : {true, false}) {
    int answers = 0;
    for (std::uint64_t i = 0; i < 10'000; ++i) {
      answers += (set.insert(i) == is_new) + (set.insert((i + 1) << 50) == is_new);
    }
    EXPECT_EQ(answers, 20'000);
  }
}

TEST(MatchCourse, KeepsABoundedEvenTraceThatEndsInThePresent) {
  const std::vector<MatchCourse::Point> trace = course_of(std::nullopt, 1, 20002).trace();
  EXPECT_LE(trace.size(), MatchCourse::kMostTracePoints);
  EXPECT_EQ(trace[0].games, 128);
  EXPECT_EQ(trace[100].games, 128 * 101);
  EXPECT_EQ(trace.back().games, 20002);
}

}  // namespace
}  // namespace arena
