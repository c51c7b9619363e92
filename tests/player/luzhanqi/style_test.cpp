#include "player/luzhanqi/engine/style.h"

#include <gtest/gtest.h>

#include "player/luzhanqi/training/understudy.h"
#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

// The odds that the engine gives its opponent's styles after this many plies, over some games.
StyleOdds odds_seen_in(const PlayerFactory& opponent, int plies) {
  constexpr int kGames = 12;
  Network network(*shipped_weights());
  BeliefNetwork beliefs(*shipped_weights());
  StyleOdds mean{};
  for (int seed = 0; seed < kGames; ++seed) {
    const Scene scene = play_between({player_factory("engine,nodes=1"), opponent}, seed, plies);
    const auto odds =
        judge_style(scene.mover, {&scene.game.position().setup(Seat::Second), 1}, network, beliefs);
    for (std::size_t i = 0; i < odds.size(); ++i) mean[i] += odds[i] / kGames;
  }
  return mean;
}

// The mean of the styles, by those odds.
Style style_seen_in(const PlayerFactory& opponent, int plies = 24) {
  const StyleOdds odds = odds_seen_in(opponent, plies);
  Style mean{0, 0};
  for (std::size_t i = 0; i < odds.size(); ++i) {
    mean.trust += odds[i] * kStyles[i].trust;
    mean.aggression += odds[i] * kStyles[i].aggression;
  }
  return mean;
}

TEST(Style, TellsItsOwnPlayFromARushAndFromChance) {
  const Style own = style_seen_in(player_factory("engine,nodes=1"));
  EXPECT_GT(own.trust, style_seen_in(player_factory("random")).trust);
  EXPECT_GT(style_seen_in(player_factory("rusher")).aggression, own.aggression);
}

TEST(Style, PresumesASoundPlayerAndNoRush) {
  const Style presumed = style_seen_in(player_factory("rusher"), 0);
  EXPECT_GT(presumed.trust, 0.8);
  EXPECT_LT(presumed.aggression, 0.25);
}

TEST(Style, TakesAPlayerWhomThePolicyHardlyForetellsForNeitherARushNorChance) {
  const Style seen = style_seen_in([](const PlayerContext& context) {
    return make_understudy(shipped_weights(), {0.25F, 0}, context.seed);
  });
  EXPECT_NEAR(seen.trust, 0.25, 0.1);
  EXPECT_LT(seen.aggression, 0.5);
}

TEST(Style, ExpectsARushFromTheRusherAndNotFromItself) {
  EXPECT_GT(rush_chance(odds_seen_in(player_factory("rusher"), 24)), 0.5);
  EXPECT_LT(rush_chance(odds_seen_in(player_factory("engine,nodes=1"), 24)), 0.1);
}

}  // namespace
}  // namespace luzhanqi
