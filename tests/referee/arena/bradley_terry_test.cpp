#include "referee/arena/statistics/bradley_terry.h"

#include <gtest/gtest.h>
#include <cmath>

#include "tests/referee/arena/simulation.h"

namespace arena {
namespace {

TEST(BradleyTerry, RecoversTheStrengthsBehindExpectedScores) {
  const std::vector<double> truth{300, 0, -100, -200};
  std::vector<Meeting> gauntlet;
  for (int other = 1; other < 4; ++other) {
    gauntlet.push_back({0, other, 1e5, 1e5 * score_of_elo(truth[0] - truth[other])});
  }
  const std::vector<Rating> ratings = bradley_terry(4, gauntlet);
  for (int i = 0; i < 4; ++i) EXPECT_NEAR(ratings[i].elo, truth[i], 0.1);
}

TEST(BradleyTerry, StaysFiniteAndInOrderWhenEveryMeetingIsASweep) {
  for (const double games : {2.0, 1e6}) {
    std::vector<Meeting> meetings;
    for (int i = 0; i < 8; ++i) {
      for (int j = i + 1; j < 8; ++j) meetings.push_back({i, j, games, games});
    }
    const std::vector<Rating> ratings = bradley_terry(8, meetings);
    for (int i = 0; i < 8; ++i) {
      EXPECT_TRUE(std::isfinite(ratings[i].low) && std::isfinite(ratings[i].high));
      EXPECT_NEAR(ratings[i].elo, -ratings[7 - i].elo, 0.01);
    }
    for (int i = 1; i < 8; ++i) EXPECT_GT(ratings[i - 1].elo, ratings[i].elo + 10);
  }
}

TEST(BradleyTerry, KnowsLittleOfAPlayerWithoutGames) {
  const std::vector<Meeting> meetings{{0, 1, 100, 50}, {0, 2, 0, 0}};
  const Rating idle = bradley_terry(3, meetings)[2];
  EXPECT_NEAR(idle.elo, 0, 1e-6);
  EXPECT_GT(idle.high, 400);
}

TEST(BradleyTerry, IntervalsCoverTheTruthNineteenTimesInTwenty) {
  const std::vector<double> truth{250, 50, 0, -100, -200};
  sim::Random random(1);
  int covered = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::vector<Meeting> meetings;
    for (int i = 0; i < 5; ++i) {
      for (int j = i + 1; j < 5; ++j) {
        double points = 0;
        for (int pair = 0; pair < 10; ++pair) {
          points += test::TrueOdds{.elo = truth[i] - truth[j]}.play_pair(random) / 2.0;
        }
        meetings.push_back({i, j, 20, points});
      }
    }
    const std::vector<Rating> ratings = bradley_terry(5, meetings);
    for (int i = 0; i < 5; ++i)
      covered += ratings[i].low <= truth[i] && truth[i] <= ratings[i].high;
  }
  EXPECT_NEAR(covered / 2000.0, 0.95, 0.02);
}

}  // namespace
}  // namespace arena
