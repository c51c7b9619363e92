#include "sim/castle/fights.h"

#include <gmock/gmock.h>

#include <set>

#include "tests/sim/castle/castles.h"
#include "tests/support/loop_bound.h"

namespace castle::samples {
namespace {

using testing::ElementsAre;
using Damage = std::pair<int, int>;  // The least and the most.

Item weapon(const std::string& style, int value) { return {ItemKind::Weapon, style, value}; }

// Of the blows that being `actor` deals when player 1, holding `item`, assaults one resident.
Damage blows(int actor, Species victim, const std::optional<Item>& item = {}) {
  const Castle castle = cell({}, {victim});
  std::set<int> seen;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    World world(castle, 1, seed);
    world.beings[0].held = item;
    assault(world, 0);
    for (const Event& event : world.events) {
      if (event.kind == Event::Kind::Blow && event.actor == actor) seen.insert(event.damage);
    }
  }
  return seen.empty() ? Damage{-1, -1} : Damage{*seen.begin(), *seen.rbegin()};
}

TEST(Fights, ThoseAssaultedStrikeBackWithTheirSkill) {
  for (const Species untrained : {Species::Minion, Species::Peon})
    EXPECT_EQ(blows(1, untrained), Damage(0, 3));
  for (const Species trained : {Species::Prince, Species::Princess, Species::Soldier})
    EXPECT_EQ(blows(1, trained), Damage(1, 5));
  EXPECT_EQ(blows(1, Species::Dragon), Damage(8, 12));
}

TEST(Fights, WeaponsAreDeadlierByTheirValueAndAnythingElseHinders) {
  EXPECT_EQ(blows(0, Species::Minion), Damage(0, 3));
  EXPECT_EQ(blows(0, Species::Minion, weapon("dagger", 2)), Damage(1, 5));
  EXPECT_EQ(blows(0, Species::Minion, weapon("sword", 5)), Damage(4, 8));
  EXPECT_EQ(blows(0, Species::Minion, weapon("feather", INT32_MIN)), Damage(0, 3));
  for (const Item& item :
       {kFrog, kBlank, {ItemKind::Treasure, "gold", 9}, {ItemKind::Shield, "oak", 9}}) {
    EXPECT_EQ(blows(0, Species::Minion, item), Damage(0, 2));
  }
}

TEST(Fights, TrainingScalesAndShieldsProtect) {
  EXPECT_EQ(blows(0, Species::Princess, weapon("sword", 5)), Damage(2, 6));
  EXPECT_EQ(blows(0, Species::Dragon, weapon("sword", 5)), Damage(0, 3));
  EXPECT_EQ(blows(1, Species::Dragon, Item{ItemKind::Shield, "oak", 3}), Damage(5, 9));
  EXPECT_EQ(blows(1, Species::Dragon, Item{ItemKind::Shield, "magic", INT32_MAX}), Damage(0, 0));
  EXPECT_EQ(blows(1, Species::Dragon, weapon("sword", 5)),
            Damage(6, 10));  // An armed peon parries.
}

TEST(Fights, AutomaticWeaponsEnrageADragon) {
  EXPECT_EQ(blows(1, Species::Dragon, weapon("Automatic rifle", 5)), Damage(16, 20));
  EXPECT_EQ(blows(1, Species::Dragon, weapon("machine gun", 5)), Damage(16, 20));
  EXPECT_EQ(blows(1, Species::Soldier, weapon("machine gun", 1)), Damage(0, 3));
}

TEST(Fights, AnAssaultHitsEveryoneElseAndPlayersDoNotStrikeBack) {
  const Castle castle = cell({}, {Species::Minion, Species::Soldier});
  World world(castle, 2, 1);
  assault(world, 0);
  std::vector<std::pair<int, int>> hits(world.events.size());
  for (std::size_t i = 0; i < hits.size(); ++i)
    hits[i] = {world.events[i].actor, world.events[i].target};
  EXPECT_EQ(hits, (decltype(hits){{0, 1}, {0, 2}, {0, 3}, {2, 0}, {3, 0}}));
}

TEST(Fights, HeavyWeaponsKillEveryoneInAnUnventilatedRoom) {
  for (const Item& heavy :
       {weapon("heat-seeking missile", 1), weapon("thermonuclear", 1), weapon("club", 11)}) {
    const Castle castle = cell({heavy}, {Species::Dragon});
    Game game(castle, 2, {}, 1);
    play(game, {Action::grasp(heavy), Action::grasp(kFrog), kAssault});
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(game.standing(0).reason,
              "You were killed by your own weapon, in an unventilated room.");
    EXPECT_EQ(game.standing(1).reason, "You were killed by player 1.");
    EXPECT_EQ(game.world().beings[2].room, kGone);
    EXPECT_THAT(game.world().items[0], ElementsAre(heavy, kFrog));
  }
}

TEST(Fights, InAVentilatedRoomTheWielderIsSpared) {
  const Item missile = weapon("heat-seeking missile", 30);
  Castle castle = cell({missile}, {Species::Dragon});
  castle.rooms[0].characteristics = {"well-ventilated"};
  Game game(castle, 1, {}, 1);
  play(game, {Action::grasp(missile), kAssault});
  EXPECT_EQ(game.world().beings[0].health, kFullHealth);
  EXPECT_EQ(game.world().beings[1].room, kGone);
}

TEST(Fights, DeathComesAtMinusEleven) {
  const Castle castle = cell({}, {Species::Dragon});
  std::set<int> survived;
  std::set<int> died;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    World world(castle, 1, seed);
    world.beings[0].health = 0;
    strike(world, 1, 0);
    (world.beings[0].room == kGone ? died : survived).insert(world.beings[0].health);
  }
  EXPECT_THAT(survived, ElementsAre(-10, -9, -8));
  EXPECT_THAT(died, ElementsAre(-12, -11));
}

TEST(Fights, NegativeHealthCostsTurnsAsItHeals) {
  const Item club = weapon("club", 15);
  Castle castle = cell({club});
  castle.rooms[0].characteristics = {"well-ventilated"};
  Game game(castle, 2, {}, 1);
  play(game, {Action::grasp(club), Action::grasp(kFrog), kAssault});
  const int damage = game.world().events.at(0).damage;
  for (test::LoopBound bound(100); game.to_move() == 0; bound.count())
    play(game, {game.objection(kDrop) ? Action::grasp(club) : kDrop});
  EXPECT_EQ(game.round(), 2 + damage - kFullHealth);
  EXPECT_EQ(game.world().beings[1].health, 0);
  EXPECT_TRUE(game.world().beings[1].holds(ItemKind::Frog));
}

}  // namespace
}  // namespace castle::samples
