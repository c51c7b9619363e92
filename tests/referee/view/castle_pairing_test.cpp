#include "referee/castle/view/pairing.h"

#include <gmock/gmock.h>

namespace castle {
namespace {

TEST(CastlePairs, PutTheFirstTeamsWorstFirstWhateverTheOrderOfEnding) {
  const auto rescue = [](int rounds, int treasure = 0) {
    return GameSummary{true, rounds, 9, treasure, {Fate::Rescued}};
  };
  const GameSummary failure{false, 3, 9, 0, {Fate::Killed}};
  const std::vector<GameSummary> games{
      rescue(5),     failure,    rescue(20),    rescue(10), failure, rescue(900), rescue(10),
      rescue(10, 1), rescue(90), rescue(10, 0), failure,    failure, rescue(1)};
  CastlePairs pairs;
  for (const int game : {2, 1, 3, 13, 12, 5, 4, 6, 8, 7, 10, 9, 11}) {
    pairs.add(game, games[game - 1], games[game - 1].fates[0]);
  }
  EXPECT_THAT(pairs.games(), testing::ElementsAre(5, 6, 9, 10, 3, 4, 7, 8, 11, 12, 1, 2));
}

}  // namespace
}  // namespace castle
