#include "sim/castle/residents.h"

#include <gtest/gtest.h>

#include <set>

#include "sim/castle/fights.h"
#include "tests/sim/castle/castles.h"
#include "tests/support/loop_bound.h"

namespace castle::samples {
namespace {

const Item kHoard{ItemKind::Treasure, "gold", 100};

// Out of 1,000 turns of the residents, with player 1 healed before each.
int attacks_in_1000(World& world) {
  world.events.clear();
  for (int i = 0; i < 1000; ++i) {
    world.beings[0].health = kFullHealth;
    pass_time(world, kLatestEdition);
  }
  return static_cast<int>(world.events.size());
}

// In how many of 100 games a dragon `doors` away is with player 1 after as many turns.
int arrivals_in_100(int doors, const std::function<void(World&)>& prepare) {
  Castle castle = corridor(doors + 1);
  castle.rooms[doors].characters = {{Species::Dragon, "one"}};
  int arrivals = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    World world(castle, 1, seed);
    prepare(world);
    for (int i = 0; i < doors; ++i) pass_time(world, kLatestEdition);
    arrivals += world.beings[1].room == 0;
  }
  return arrivals;
}

TEST(Residents, InAVeryLargeCastleOnlyThoseNearAPlayerStir) {
  const auto has_stirred = [](int rooms, int room, Edition edition) {
    Castle castle = corridor(rooms);
    castle.rooms[room].characters = {{Species::Soldier, "one"}};
    World world(castle, 1, 1, edition);
    for (int i = 0; i < 200 && world.beings[1].room == room; ++i) pass_time(world, edition);
    return world.beings[1].room != room;
  };
  EXPECT_TRUE(has_stirred(kMostRoomsAstir, 4, kLatestEdition));
  EXPECT_TRUE(has_stirred(kMostRoomsAstir + 1, 3, kLatestEdition));
  EXPECT_FALSE(has_stirred(kMostRoomsAstir + 1, 4, kLatestEdition));
  EXPECT_TRUE(has_stirred(kMostRoomsAstir + 1, 4, Edition::First));
}

TEST(Residents, EverySpeciesWandersThroughDoorsButNeverOutside) {
  Castle castle = corridor(3);
  for (int species = 0; species < 6; ++species)
    castle.rooms[0].characters.push_back({static_cast<Species>(species), "one"});
  World world(castle, 1, 1);
  world.move(0, kOutside);
  std::vector<std::set<int>> rooms(7);
  for (int turn = 0; turn < 500; ++turn) {
    const std::vector<Being> before = world.beings;
    pass_time(world, kLatestEdition);
    for (int id = 1; id <= 6; ++id) {
      ASSERT_LE(std::abs(world.beings[id].room - before[id].room), 1);
      rooms[id].insert(world.beings[id].room);
    }
  }
  for (int id = 1; id <= 6; ++id) EXPECT_EQ(rooms[id], (std::set{0, 1, 2}));
}

TEST(Residents, TreasureMakesADragonLikelierToAttack) {
  const Castle castle = cell({}, {Species::Dragon, Species::Soldier});
  World world(castle, 1, 1);
  EXPECT_NEAR(attacks_in_1000(world), 50, 25);
  world.beings[0].held = kHoard;
  EXPECT_NEAR(attacks_in_1000(world), 500, 50);
}

TEST(Residents, ADragonNeverKillsAPlayerWhoGivesNoCause) {
  const Castle castle = cell({kBlank}, {Species::Dragon});
  Game game(castle, 1, {.max_rounds = 3000}, 1);
  for (test::LoopBound bound(3000); !game.is_over(); bound.count())
    play(game, {game.objection(kDrop) ? Action::grasp(kBlank) : kDrop});
  EXPECT_EQ(game.standing(0).fate, Fate::RoundLimit);
  EXPECT_LT(game.standing(0).moves, 3000);
}

TEST(Residents, ADragonIsDrawnToTreasureWithinThreeDoors) {
  const auto rich = [](World& world) { world.beings[0].held = kHoard; };
  EXPECT_EQ(arrivals_in_100(3, rich), 100);
  EXPECT_LT(arrivals_in_100(4, rich), 25);
  EXPECT_LT(arrivals_in_100(3, [](World&) {}), 5);
}

TEST(Residents, APokedDragonAttacksOnSightAndAnEnragedOneGivesChase) {
  const Castle castle = cell({}, {Species::Dragon});
  World world(castle, 1, 1);
  assault(world, 0);
  EXPECT_EQ(attacks_in_1000(world), 1000);

  const auto shoot_with = [](const char* style) {
    return [style](World& there) {
      there.beings[0].held = {ItemKind::Weapon, style, 1};
      there.beings[0].health = 100;
      there.move(0, 3);
      assault(there, 0);
      there.move(0, 0);
    };
  };
  EXPECT_EQ(arrivals_in_100(3, shoot_with("automatic rifle")), 100);
  EXPECT_LT(arrivals_in_100(3, shoot_with("rifle")), 5);
}

TEST(Residents, DroppedTreasureMayEarnFriendshipByItsValue) {
  for (const int value : {0, 30, 100}) {
    const Item gift{ItemKind::Treasure, "gold", value};
    const Castle castle = cell({gift}, {Species::Dragon});
    int friendships = 0;
    int gifts = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      Game game(castle, 1, {}, seed);
      play(game, {Action::grasp(gift)});
      if (game.is_over()) continue;
      play(game, {kDrop});
      const bool befriended = game.world().beings[1].friends == seat_bit(0);
      EXPECT_EQ(game.world().items[0].size(), befriended ? 1 : 2);
      friendships += befriended;
      ++gifts;
    }
    EXPECT_NEAR(100.0 * friendships / gifts, value, value == 30 ? 10 : 0);
  }
}

TEST(Residents, AFriendIsLeftAloneUntilItPokesTheDragon) {
  const Castle castle = cell({kHoard}, {Species::Dragon});
  World world(castle, 1, 1);
  assault(world, 0);
  offer_treasure(world, 0);
  world.beings[0].held = kHoard;
  EXPECT_EQ(attacks_in_1000(world), 0);
  assault(world, 0);
  EXPECT_EQ(attacks_in_1000(world), 1000);
}

}  // namespace
}  // namespace castle::samples
