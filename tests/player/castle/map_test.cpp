#include "player/castle/maze.h"
#include "player/castle/planner.h"
#include "tests/player/castle/maps.h"

namespace castle::mapping {
namespace {

TEST(CastleMap, InfersTheDoorThatClosesASquare) {
  const Map map = map_of(round_a_square({kEast, kSouth}));
  EXPECT_EQ(map.link(3, kNorth), 0);
  EXPECT_EQ(map.link(0, kSouth), 3);
  EXPECT_EQ(Planner(1).explore(map, 4), (Route{kEast, kEast}));
}

TEST(CastleMap, TakesNoOneWayPassageBackwards) {
  const Map map = map_of(round_a_square({kEast}));
  EXPECT_EQ(map.link(3, kNorth), 0);
  EXPECT_EQ(map.link(0, kSouth), kNoExit);
}

TEST(CastleMap, RefusesWhatItCannotExplain) {
  for (const Map::Looks looks : {Map::Looks::Unique, Map::Looks::MayRepeat}) {
    EXPECT_FALSE(
        map_of(round_a_square({kEast, kSouth}), looks).record({kNorth, room_with(9, {kSouth})}));
    const Sight same = room_with(1, {kEast, kWest});
    EXPECT_EQ(map_of({{{}, same}}, looks).record({kEast, same}), looks == Map::Looks::MayRepeat);
  }
}

TEST(CastleMap, JoinsWingsAndKnowsTheWallAfterReentry) {
  const Sight first = room_with(1, {kWest, kSouth});
  const Map map = map_of(
      {{{}, first}, {kWest, {}}, {{}, room_with(2, {kNorth, kWest, kEast})}, {kNorth, first}});
  const Map::Room& second = map.room(1);
  EXPECT_EQ(second.at - map.room(0).at, step(kSouth));
  EXPECT_EQ(map.way_out_of(second), kWest);
  EXPECT_LT(map.chance_outside(second, kEast), 1);
}

TEST(CastleMap, AnEdgeWithFewDoorsIsLikelierToBeAWall) {
  Wing wing;
  for (int x = 0; x < 6; ++x) wing.add(x, {x, 0, 0}, room_with(x, {kEast, kWest, kSouth}));
  EXPECT_GT(wing.chance_of_wall(kNorth), 0.4);
  EXPECT_LT(wing.chance_of_wall(kSouth), 0.05);
}

TEST(CastleMap, ACellKnowsOfItsNeighboursTheirDoorsAndRumours) {
  Wing wing;
  wing.add(0, {0, 0, 0}, room_with(1, {kEast}));
  wing.add(1, {1, -1, 0}, room_with(2, {kEast}));
  wing.add_rumour({2, 0, 0});
  Wing other;
  other.add_walls_and_rumours_of(wing, {0, 0, -3});
  const Wing::Cell cell = wing.cell({1, 0, 0});
  EXPECT_EQ(cell.known, exit_bit(kWest) | exit_bit(kNorth));
  EXPECT_EQ(cell.doors, exit_bit(kWest));
  EXPECT_EQ(cell.heard, exit_bit(kEast));
  EXPECT_TRUE(other.has_rumour({2, 0, -3}));
  EXPECT_EQ(wing.edges({0, 0, 0}), kAllSides & ~exit_bit(kNorth) & ~exit_bit(kEast));
}

TEST(CastleMap, CellsOnEverySideOfTheOriginStayApart) {
  const auto cell_of = [](int i) { return Point{i % 15 - 7, i / 15 % 15 - 7, i / 225 - 7}; };
  constexpr int kCount = 15 * 15 * 15;
  Cells cells;
  for (int i = 0; i < kCount; i += 2) cells.set(cell_of(i), i);
  for (int i = 0; i < kCount; ++i) ASSERT_EQ(cells.at(cell_of(i)), i % 2 == 0 ? i : Cells::kEmpty);
}

Maze maze_of(const std::vector<Step>& steps) {
  Maze maze(1);
  for (const Step& step : steps) maze.record(step);
  return maze;
}

TEST(CastleMaze, GuessesTheWayBackUntilAStepSaysOtherwise) {
  Maze maze = maze_of({{{}, room_with(1, {kEast})}, {kEast, room_with(2, {kWest, kSouth})}});
  EXPECT_EQ(maze.link(1, kWest), 0);
  EXPECT_EQ(maze.plan(Goal::Explore), Route{kSouth});
  EXPECT_TRUE(maze_of({{{}, room_with(1, {kEast})}, {kEast, room_with(2, {kWest})}})
                  .record({kWest, room_with(1, {kEast})}));
  EXPECT_FALSE(maze.record({kWest, room_with(3, {kEast})}));
  EXPECT_EQ(maze.link(1, kWest), 2);
}

TEST(CastleMaze, TellsLookAlikesApartByTheLandmarksBesideThem) {
  const Sight alike = room_with(7, {kNorth, kEast});
  const Sight hall = room_with(1, {kEast, kNorth});
  const Sight tower = room_with(2, {kEast});
  // The second room shows that this look is common. The fourth then looks just like the last.
  Maze maze = maze_of({{{}, room_with(7, {kEast})},
                       {kEast, room_with(7, {kEast, kSouth})},
                       {kEast, hall},
                       {kEast, alike},
                       {kEast, tower},
                       {kEast, room_with(3, {kEast})},
                       {kEast, alike}});
  EXPECT_NE(maze.here(), 3);
  maze.record({kNorth, {}});
  maze.record({{}, alike});
  maze.record({kEast, tower});
  EXPECT_EQ(maze.link(2, kEast), 3);
  EXPECT_EQ(maze.plan(Goal::Escape), (Route{kNorth, kEast, kEast}));
}

}  // namespace
}  // namespace castle::mapping
