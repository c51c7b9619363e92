#include <gmock/gmock.h>

#include <set>

#include "sim/castle/generator.h"
#include "tests/sim/castle/castles.h"
#include "tests/support/loop_bound.h"

namespace castle::samples {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string outcome(const Game& game, int seat) {
  return std::get<GameOver>(game.prompt(seat)).outcome;
}

TEST(CastleGame, CarryingTheFrogOutEndsItForEveryone) {
  const Castle castle = corridor(2);
  Game game(castle, 2, {}, 1);
  play(game, {kEast, kWest, Action::grasp(kFrog), kEnter, kWest, kEast});
  EXPECT_FALSE(game.is_over());
  play(game, {kWest});
  EXPECT_TRUE(game.is_over());
  EXPECT_EQ(game.rescuer(), 0);
  EXPECT_EQ(outcome(game, 0), "Player 1 rescued the frog in round 4. Moves: 4. Treasure: 0.");
  EXPECT_EQ(outcome(game, 1), "Player 1 rescued the frog in round 4. Moves: 3. Treasure: 0.");
}

TEST(CastleGame, OutsideOneMayOnlyEnterOrStop) {
  const Castle castle = corridor(2);
  Game game(castle, 1, {}, 1);
  EXPECT_EQ(game.objection(kEnter), "enter while indoors");
  EXPECT_EQ(game.objection({Verb::Stop}), "stop while indoors");
  play(game, {kWest});
  EXPECT_EQ(game.prompt(0), Prompt(Outside{}));
  for (const Action& action : {kEast, kDrop, kAssault, Action::grasp(kFrog), Action::write("x")}) {
    EXPECT_THAT(game.objection(action).value_or(""), HasSubstr("while outside"));
  }
  play(game, {{Verb::Stop}});
  EXPECT_TRUE(game.is_over());
  EXPECT_EQ(game.standing(0).fate, Fate::Stopped);
  EXPECT_FALSE(game.rescuer());
}

TEST(CastleGame, ReentryIsAtAnyEntranceAndNowhereElse) {
  Castle castle = corridor(3);
  castle.rooms[2].doors[index(Direction::East)] = kOutside;
  Game game(castle, 1, {}, 1);
  std::set<std::string> entered;
  for (int i = 0; i < 20; ++i) {
    play(game, {view_of(game).purpose == "room0" ? kWest : kEast, kEnter});
    entered.insert(view_of(game).purpose);
  }
  EXPECT_THAT(entered, ElementsAre("room0", "room2"));
}

TEST(CastleGame, WhatIsCarriedOutIsDepositedAndTreasureAddsUp) {
  const std::vector<Item> loot{{ItemKind::Treasure, "gold", INT32_MAX},
                               {ItemKind::Treasure, "tin", 3},
                               {ItemKind::Shield, "oak", 5}};
  const Castle castle = cell(loot);
  Game game(castle, 1, {}, 1);
  for (const Item& item : loot) play(game, {Action::grasp(item), kWest, kEnter});
  EXPECT_EQ(game.standing(0).treasure, std::int64_t{INT32_MAX} + 3);
  EXPECT_THAT(view_of(game).items, ElementsAre(kFrog));
  EXPECT_EQ(game.objection(kDrop), "drop with empty hands");
}

TEST(CastleGame, AGraspTakesOneItemThatMatchesExactly) {
  const Item sword{ItemKind::Weapon, "sword", 5};
  const Castle castle = cell({sword, sword});
  Game game(castle, 1, {}, 1);
  for (const Item& other : {Item{ItemKind::Shield, "sword", 5},
                            {ItemKind::Weapon, "axe", 5},
                            {ItemKind::Weapon, "sword", 6}}) {
    EXPECT_THAT(game.objection(Action::grasp(other)).value_or(""), HasSubstr("has no such"));
  }
  play(game, {Action::grasp(sword)});
  EXPECT_THAT(view_of(game).items, ElementsAre(kFrog, sword));
  EXPECT_EQ(game.objection(Action::grasp(kFrog)), "grasp with full hands");
  EXPECT_EQ(game.objection(Action::write("x")), "write without holding paper");
}

TEST(CastleGame, PaperIsOverwrittenCarriedAndReadByOthers) {
  Castle castle = corridor(2);
  castle.rooms[0].items = {{ItemKind::Paper, "old"}};
  Game game(castle, 2, {}, 1);
  play(game, {Action::grasp({ItemKind::Paper, "old"}), kEast});
  EXPECT_TRUE(game.objection(Action::write(std::string(kMaxTextLength + 1, 'a'))));
  play(game, {Action::write("<frog/>"), Action::grasp(kFrog), kEast, kDrop, kDrop});
  EXPECT_THAT(view_of(game, 1).items, ElementsAre(kFrog, Item{ItemKind::Paper, "<frog/>"}));
}

TEST(CastleGame, OthersAppearAsPeonsButNotOneselfOrWhatIsHeld) {
  const Castle castle = cell({}, {Species::Prince});
  Game game(castle, 2, {}, 1);
  play(game, {Action::grasp(kFrog)});
  EXPECT_EQ(game.to_move(), 1);
  EXPECT_THAT(view_of(game, 1).characters,
              ElementsAre(game.world().beings[0].character, Character{Species::Prince, "one"}));
  EXPECT_EQ(view_of(game, 1).characters[0].species, Species::Peon);
  EXPECT_THAT(view_of(game, 1).items, IsEmpty());
}

TEST(CastleGame, NothingInADescriptionMarksAPlayer) {
  const Castle castle = generate({Size{4, 20, 20}}, 1);
  const Game game(castle, kMaxPlayers, {}, 1);
  std::set<std::string> players;
  std::set<std::string> peons;
  for (int id = 0; id < std::ssize(game.world().beings); ++id) {
    const Character& one = game.world().beings[id].character;
    if (one.species == Species::Peon) (id < kMaxPlayers ? players : peons).insert(one.description);
  }
  EXPECT_EQ(players.size(), 10);
  EXPECT_TRUE(std::includes(players.begin(), players.end(), peons.begin(), peons.end()));
}

TEST(CastleGame, AResidentIsSometimesListedTwice) {
  const Castle castle = cell({}, {Species::Soldier});
  std::set<std::size_t> counts;
  for (int seed = 0; seed < 100; ++seed)
    counts.insert(view_of(Game(castle, 1, {}, seed)).characters.size());
  EXPECT_THAT(counts, ElementsAre(1, 2));
}

TEST(CastleGame, ARoomsFixedPartsAreShuffledTogetherBeforeCharactersAndItems) {
  Castle castle = cell({});
  castle.rooms[0].characteristics = {"a", "b"};
  const Game first_edition(castle, 2, {.edition = Edition::First}, 1);
  EXPECT_THAT(to_xml(first_edition.prompt(0)),
              testing::ContainsRegex("<room>\n  <purpose>.*player 2.*<item>.*<exits>"));
  std::set<std::string> orders;
  for (int seed = 0; seed < 300; ++seed) {
    const std::string xml = to_xml(Game(castle, 2, {}, seed).prompt(0));
    const std::size_t contents = xml.find("<character>");
    EXPECT_LT(contents, xml.find("<item>"));
    orders.insert(xml.substr(0, contents));
  }
  EXPECT_EQ(orders.size(), 4 * 3 * 2);
}

TEST(CastleGame, CharacteristicsAndExitsComeInANewOrder) {
  Castle castle = corridor(3);
  castle.rooms[0].characteristics = {"a", "b", "c"};
  Game game(castle, 1, {}, 1);
  std::set<std::vector<std::string>> traits;
  std::set<std::vector<Direction>> exits;
  for (int i = 0; i < 60; ++i, play(game, {kAssault})) {
    traits.insert(view_of(game).characteristics);
    exits.insert(view_of(game).exits);
  }
  EXPECT_EQ(traits.size(), 6);
  EXPECT_EQ(exits.size(), 2);
}

TEST(CastleGame, OneInappropriateMessageIsIgnoredAndTwoInARowAreDerangement) {
  const Castle castle = corridor(2);
  Game game(castle, 2, {}, 1);
  EXPECT_EQ(game.objection(Action::exit(Direction::Up)), "this room has no exit up");
  for (int i = 0; i < 4; ++i) {
    game.reject("nonsense");
    EXPECT_EQ(game.to_move(), i % 2);
    play(game, {kAssault});
  }
  game.reject("nonsense");
  game.reject("more nonsense");
  EXPECT_THAT(outcome(game, 0), HasSubstr("You are deranged: more nonsense."));
  EXPECT_EQ(game.to_move(), 1);
}

TEST(CastleGame, StrictRulesForgiveNothing) {
  const Castle castle = corridor(2);
  Game game(castle, 1, {.strict = true}, 1);
  game.reject("nonsense");
  EXPECT_EQ(game.standing(0).fate, Fate::Deranged);
  EXPECT_TRUE(game.is_over());
}

TEST(CastleGame, ARemovedPlayerDropsTheFrogAndTheRestPlayOn) {
  const Castle castle = corridor(1);
  Game game(castle, 2, {}, 1);
  play(game, {Action::grasp(kFrog), kWest});
  game.expel(Fate::Timeout, "too slow");
  play(game, {kEnter});
  EXPECT_THAT(view_of(game, 1).characters, IsEmpty());
  play(game, {Action::grasp(kFrog), kWest});
  EXPECT_EQ(game.rescuer(), 1);
  EXPECT_EQ(game.standing(0).fate, Fate::Timeout);
}

TEST(CastleGame, RoundsAreCapped) {
  const Castle castle = corridor(2);
  Game game(castle, 1, {.max_rounds = 3}, 1);
  play(game, {kEast, kWest, kEast});
  EXPECT_TRUE(game.is_over());
  EXPECT_EQ(game.round(), 3);
  EXPECT_EQ(game.standing(0).fate, Fate::RoundLimit);
}

Action any_action(const Prompt& prompt, sim::Random& random) {
  const auto* room = std::get_if<RoomView>(&prompt);
  if (!room) return kEnter;
  const int roll = random.below(10);
  if (roll < 3 && !room->items.empty())
    return Action::grasp(room->items[random.below(static_cast<int>(room->items.size()))]);
  if (roll < 6) return roll == 3 ? kAssault : roll == 4 ? kDrop : Action::write("x");
  return Action::exit(room->exits.front());
}

TEST(CastleGame, RandomPlayKeepsOneFrogAndEveryoneInOneRoom) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Castle castle = generate({Size{2, 3, 3}}, seed);
    Game game(castle, seed % 8 == 0 ? kMaxPlayers : 4, {.max_rounds = 60}, seed);
    sim::Random random(seed);
    for (test::LoopBound bound(100'000); !game.is_over(); bound.count()) {
      const World& world = game.world();
      ASSERT_TRUE(world.beings[game.to_move()].is_conscious());
      long frogs = 0;
      std::size_t indoors = 0;
      for (const Being& being : world.beings) {
        frogs += being.holds(ItemKind::Frog);
        indoors += being.room >= 0;
      }
      for (int room = 0; room < std::ssize(castle.rooms); ++room) {
        frogs += std::count(world.items[room].begin(), world.items[room].end(), kFrog);
        indoors -= world.occupants(room).size();
      }
      ASSERT_EQ(frogs, 1);
      ASSERT_EQ(indoors, 0);
      const Action action = any_action(game.prompt(game.to_move()), random);
      if (!game.objection(action)) game.play(action);
    }
  }
}

}  // namespace
}  // namespace castle::samples
