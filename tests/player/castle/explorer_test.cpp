#include "player/castle/explorer.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "sim/castle/generator.h"
#include "tests/player/castle/team.h"
#include "tests/sim/castle/castles.h"
#include "tests/support/loop_bound.h"

namespace castle::samples {
namespace {

const Blueprint kMedium{.min_rooms = 60, .max_rooms = 200};

// Fails the test unless the frog is rescued each time, with player 1 still in the game.
double mean_rounds(
    const std::vector<std::string>& team, const Blueprint& blueprint, int castles,
    const std::function<void(Castle&)>& alter = [](Castle&) {}) {
  double rounds = 0;
  for (int seed = 0; seed < castles; ++seed) {
    Castle castle = generate(blueprint, seed);
    alter(castle);
    const Game game =
        play_out(castle, players_of(team, seed), seed, [&](const Game&, const Action& action) {
          if (action.verb == Verb::Assault || action.verb == Verb::Stop) ADD_FAILURE() << seed;
        });
    EXPECT_EQ(game.standing(0).fate, Fate::Rescued) << seed << ": " << game.standing(0).reason;
    rounds += game.round();
  }
  return rounds / castles;
}

void make_all_alike(Castle& castle) {
  for (Room& room : castle.rooms) {
    room.purpose = "maze";
    room.characteristics.clear();
  }
}

TEST(Explorer, BeatsDepthFirstWhichBeatsARandomWalk) {
  const double depth_first = mean_rounds({"dfs"}, kMedium, 150);
  EXPECT_LT(mean_rounds({"explorer"}, kMedium, 150), 0.8 * depth_first);
  EXPECT_GT(mean_rounds({"random"}, kMedium, 40), 1.5 * depth_first);
}

TEST(Explorer, WinsTinyCastles) { EXPECT_LT(mean_rounds({"explorer"}, {.max_rooms = 8}, 200), 15); }

TEST(Explorer, WinsHardCastlesAtLittleCost) {
  const double usual = mean_rounds({"explorer"}, kMedium, 50);
  for (const auto share : {&Blueprint::look_alike, &Blueprint::one_way, &Blueprint::twisted}) {
    Blueprint hard = kMedium;
    hard.*share = 0.5;
    EXPECT_LT(mean_rounds({"explorer"}, hard, 50), 2.2 * usual);
  }
  EXPECT_LT(mean_rounds({"explorer"}, kMedium, 50, make_all_alike), 2.2 * usual);
}

TEST(Explorer, WinsWhenNothingCanBeTrusted) {
  EXPECT_GT(mean_rounds({"explorer"}, {.max_rooms = 60, .one_way = 0.5, .twisted = 0.5}, 60,
                        make_all_alike),
            0);
}

TEST(Explorer, KeepsTheSimplestTheoryThatFits) {
  const auto theory_after = [](const Blueprint& blueprint) {
    Players players = players_of({"explorer"}, 1);
    const Castle castle = generate(blueprint, 3);
    EXPECT_GT(play_out(castle, players, 1).round(), 60);
    return static_cast<Explorer&>(*players[0]).theory();
  };
  const Size size{3, 12, 12};
  EXPECT_EQ(theory_after({.size = size, .one_way = 0.3}), Theory::Regular);
  EXPECT_EQ(theory_after({.size = size, .twisted = 0.3}), Theory::Twisted);
  EXPECT_EQ(theory_after({.size = size, .look_alike = 1}), Theory::Alike);
  EXPECT_EQ(theory_after({.size = size, .look_alike = 1, .twisted = 0.3}), Theory::Twisted);
}

// A ring of identical rooms looks like an endless corridor, for as long as one keeps going.
TEST(Explorer, EscapesAnEndlessIllusion) {
  Castle castle = corridor(6);
  make_all_alike(castle);
  castle.rooms[5].items.clear();
  castle.rooms[5].doors[index(Direction::East)] = 0;
  castle.rooms[0].doors[index(Direction::West)] = 5;
  for (Room& room : castle.rooms) room.doors[index(Direction::North)] = kOutside;
  castle.rooms.push_back(castle.rooms[0]);
  castle.rooms[6].doors = {kOutside, kNoDoor, kNoDoor, kNoDoor, kNoDoor, kNoDoor};
  castle.rooms[6].items = {kFrog};
  for (int seed = 0; seed < 10; ++seed)
    EXPECT_TRUE(play_out(castle, players_of({"explorer"}, seed), seed).rescuer());
}

// The doors to the outside by the shortest way among those that have been walked, if there is one.
std::optional<int> way_out_among(std::map<int, std::set<int>>& walked, int room) {
  std::set<int> reach{room};
  for (int steps = 0; steps < 200; ++steps) {
    if (reach.contains(kOutside)) return steps;
    for (const int from : std::set(reach)) reach.insert(walked[from].begin(), walked[from].end());
  }
  return std::nullopt;
}

TEST(Explorer, FindsShorterWaysOutThanThoseThatItHasWalked) {
  int known = 0;
  int taken = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const Castle castle = generate(kMedium, seed);
    std::map<int, std::set<int>> walked;
    std::optional<int> steps;
    const auto watch = [&](const Game& game, const Action& action) {
      const int room = game.world().beings[0].room;
      if (action.verb == Verb::Exit) {
        const int to = castle.rooms[room].door(action.direction);
        walked[room].insert(to);
        if (to >= 0) walked[to].insert(room);
      }
      taken += steps ? 1 : 0;
      if (action == Action::grasp(kFrog)) steps = way_out_among(walked, room);
    };
    std::ignore = play_out(castle, players_of({"explorer"}, seed), seed, watch);
    known += steps.value_or(0);
  }
  EXPECT_LT(taken, 0.7 * known);
}

TEST(Explorer, LooksAgainWhenTheFrogHasBeenMoved) {
  const Castle castle = corridor(8);
  Game game(castle, 2, {.strict = true}, 1);
  // Player 2 gets there first, dawdles with the frog while player 1 searches all, and crashes.
  Explorer explorer(1);
  for (int i = 0; i < 7; ++i) play(game, {i % 2 == 0 ? kEast : kWest, kEast});
  play(game, {kWest, Action::grasp(kFrog)});
  for (test::LoopBound bound(100'000); !game.is_over(); bound.count()) {
    if (game.to_move() == 0) {
      play(game, {explorer.answer(game.prompt(0))});
    } else if (game.round() < 60) {
      play(game, {game.round() % 2 == 1 ? kWest : kEast});
    } else {
      game.expel(Fate::Crash, "it crashed");
    }
  }
  EXPECT_EQ(game.rescuer(), 0);
}

TEST(Explorer, WinsBesideWanderersAndLiars) {
  const double alone = mean_rounds({"explorer"}, kMedium, 50);
  EXPECT_LT(mean_rounds({"explorer", "random", "random", "random"}, kMedium, 50), alone);
  EXPECT_LT(mean_rounds({"explorer", "liar", "liar", "liar"}, kMedium, 50), 1.3 * alone);
}

TEST(Explorer, IsNotLostWhereRoomsAreAlikeOneWayAndTwisted) {
  const Blueprint hard{
      .min_rooms = 60, .max_rooms = 200, .look_alike = 0.5, .one_way = 0.3, .twisted = 0.2};
  EXPECT_LT(mean_rounds({"explorer"}, hard, 100), 1.5 * mean_rounds({"dfs"}, kMedium, 100));
}

TEST(Explorer, SixtyFourCopiesFromOneRoomPartWays) {
  const auto one_start = [](Castle& castle) { castle.starts = {0}; };
  EXPECT_LT(mean_rounds(std::vector<std::string>(kMaxPlayers, "explorer"), kMedium, 10, one_start),
            0.4 * mean_rounds({"explorer"}, kMedium, 50, one_start));
}

// Other referees may ignore a hurt player's moves, or let a rival act between a prompt and its
// answer.
TEST(Explorer, IsNeverInappropriateWhenHurtOrBeatenToAnItem) {
  int thefts = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const Castle castle = generate({.min_rooms = 150, .max_rooms = 250}, seed);
    Game game(castle, 1, {.strict = true}, seed);
    auto& items = const_cast<World&>(game.world()).items;
    Explorer explorer(seed);
    sim::Random random(seed);
    std::optional<Character> rival;
    for (test::LoopBound bound(100'000); !game.is_over(); bound.count()) {
      Prompt prompt = game.prompt(0);
      auto* view = std::get_if<RoomView>(&prompt);
      if (view && rival) view->characters.push_back(*std::exchange(rival, std::nullopt));
      const Action action = explorer.answer(prompt);
      ASSERT_EQ(game.objection(action), std::nullopt) << seed;
      if (action.verb == Verb::Grasp && random.chance(0.4)) {
        std::vector<Item>& here = items[game.world().beings[0].room];
        here.erase(std::find(here.begin(), here.end(), action.item));
        std::vector<Item>& there = items[random.below(static_cast<int>(items.size()))];
        if (&there == &here || action.item == kFrog) there.push_back(action.item);
        rival = {Species::Peon, "a thief"};
        ++thefts;
      } else if (!view || (action.verb == Verb::Exit && view->characters.empty()) ||
                 random.chance(0.7)) {
        game.play(action);
      }
    }
    EXPECT_EQ(game.rescuer(), 0) << seed;
  }
  EXPECT_GT(thefts, 50);
}

}  // namespace
}  // namespace castle::samples
