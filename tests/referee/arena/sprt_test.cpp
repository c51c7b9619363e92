#include "referee/arena/statistics/sprt.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <cmath>
#include <numeric>

#include "referee/arena/statistics/pair_sequence.h"
#include "tests/referee/arena/simulation.h"

namespace arena {
namespace {

PairSequence repeat_until_decided(const Sprt& sprt, int half_points) {
  PairSequence sequence(sprt);
  for (int pair = 0; pair < 5000; ++pair) sequence.add(pair, half_points);
  return sequence;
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
  EXPECT_EQ(repeat_until_decided({0, 10}, 4).verdict(), SprtVerdict::Pass);
  EXPECT_EQ(repeat_until_decided({0, 10}, 0).verdict(), SprtVerdict::Fail);
  EXPECT_EQ(repeat_until_decided({0, 10}, 2).verdict(), SprtVerdict::Fail);
  EXPECT_EQ(repeat_until_decided({-10, 0}, 2).verdict(), SprtVerdict::Pass);
  EXPECT_EQ(repeat_until_decided({-5, 5}, 2).verdict(), SprtVerdict::Between);
  // Not at once, though: each pair multiplies the odds by 0.5144 / 0.5 and no more.
  EXPECT_EQ(repeat_until_decided({0, 10}, 4).prefix().pairs(), 104);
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

RC_GTEST_PROP(PairSequence, DecidesAlikeInAnyOrderOfArrival, (std::uint64_t seed)) {
  sim::Random random(seed);
  std::vector<int> results(120);
  for (int& result : results) result = test::TrueOdds{.elo = 50}.play_pair(random);
  std::vector<int> order(results.size());
  std::iota(order.begin(), order.end(), 0);
  PairSequence in_order(Sprt{0, 100});
  for (const int pair : order) in_order.add(pair, results[pair]);
  random.shuffle(order);
  PairSequence shuffled(Sprt{0, 100});
  for (const int pair : order) shuffled.add(pair, results[pair]);
  RC_ASSERT(shuffled.verdict() == in_order.verdict());
  RC_ASSERT(shuffled.trace() == in_order.trace());
}

TEST(PairSequence, KeepsABoundedEvenTraceThatEndsInThePresent) {
  PairSequence sequence(std::nullopt);
  for (int pair = 0; pair < 10001; ++pair) sequence.add(pair, pair % 5);
  const std::vector<Pentanomial> trace = sequence.trace();
  EXPECT_LE(trace.size(), PairSequence::kMostTracePoints);
  EXPECT_EQ(trace[0].pairs(), 64);
  EXPECT_EQ(trace[100].pairs(), 64 * 101);
  EXPECT_EQ(trace.back().pairs(), 10001);
}

}  // namespace
}  // namespace arena
