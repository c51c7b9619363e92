#include "player/castle/map.h"

#include <gtest/gtest.h>

#include "player/castle/note.h"
#include "player/castle/planner.h"
#include "sim/random.h"

namespace castle::mapping {
namespace {

constexpr Direction kNorth = Direction::North;
constexpr Direction kSouth = Direction::South;
constexpr Direction kEast = Direction::East;
constexpr Direction kWest = Direction::West;

Sight room_with(Look look, std::initializer_list<Direction> exits) {
  Sight sight{look};
  for (const Direction exit : exits) sight.exits |= 1 << index(exit);
  return sight;
}

Map map_of(const std::vector<Step>& steps, Theory theory = Theory::Regular) {
  Map map(theory);
  for (const Step& step : steps) EXPECT_TRUE(map.record(step));
  return map;
}

// Three sides of a square, ending south of the first room.
std::vector<Step> round_a_square(std::initializer_list<Direction> first_exits) {
  return {{{}, room_with(1, first_exits)},
          {kEast, room_with(2, {kWest, kSouth})},
          {kSouth, room_with(3, {kNorth, kWest, kEast})},
          {kWest, room_with(4, {kEast, kNorth})}};
}

TEST(CastleMap, InfersTheDoorThatClosesASquare) {
  const Map map = map_of(round_a_square({kEast, kSouth}));
  EXPECT_EQ(map.rooms()[3].link(kNorth), 0);
  EXPECT_EQ(map.rooms()[0].link(kSouth), 3);
  EXPECT_EQ(Planner(1).next_exit(map, Goal::Explore), kEast);
  EXPECT_EQ(map_of(round_a_square({kEast, kSouth}), Theory::Twisted).rooms()[3].link(kNorth),
            Map::kUnknown);
}

TEST(CastleMap, TakesNoOneWayPassageBackwards) {
  const Map map = map_of(round_a_square({kEast}));
  EXPECT_EQ(map.rooms()[3].link(kNorth), 0);
  EXPECT_EQ(map.rooms()[0].link(kSouth), Map::kUnknown);
}

TEST(CastleMap, EachTheoryRefusesWhatItCannotExplain) {
  const auto explains = [](Theory theory, const Step& last) {
    return map_of(round_a_square({kEast, kSouth}), theory).record(last);
  };
  const Step elsewhere{kNorth, room_with(9, {kSouth})};
  EXPECT_FALSE(explains(Theory::Regular, elsewhere));
  EXPECT_FALSE(explains(Theory::Alike, elsewhere));
  EXPECT_TRUE(explains(Theory::Twisted, elsewhere));

  const Sight same = room_with(1, {kEast, kWest});
  EXPECT_FALSE(map_of({{{}, same}}).record({kEast, same}));
  EXPECT_FALSE(
      map_of({{{}, same}, {kEast, same}}, Theory::Twisted).record({kEast, room_with(2, {kWest})}));
  EXPECT_TRUE(
      map_of({{{}, same}, {kEast, same}}, Theory::Alike).record({kEast, room_with(2, {kWest})}));
}

TEST(CastleMap, JoinsWingsAndKnowsTheWallAfterReentry) {
  const Sight first = room_with(1, {kWest, kSouth});
  const Map map = map_of(
      {{{}, first}, {kWest, {}}, {{}, room_with(2, {kNorth, kWest, kEast})}, {kNorth, first}});
  const Map::Room& second = map.rooms()[1];
  EXPECT_EQ(second.at - map.rooms()[0].at, step(kSouth));
  EXPECT_EQ(map.way_out_of(second), kWest);
  EXPECT_LT(map.chance_outside(second, kEast), 1);
}

TEST(CastleNote, IsOneSafeWordThatReadsBack) {
  Map map(Theory::Regular);
  sim::Random random(1);
  for (int i = 0; i < 900; ++i) {
    const Direction way = i % 30 == 0 ? kSouth : i / 30 % 2 == 0 ? kEast : kWest;
    ASSERT_TRUE(map.record({i == 0 ? std::nullopt : std::optional(way), Sight{random.next(), 63}}));
  }
  const Note note = note_of(map);
  const std::string text = to_text(note);
  EXPECT_GT(note.size(), 300);
  EXPECT_LE(text.size(), 3000);
  EXPECT_TRUE(std::isalpha(text[0]) && std::all_of(text.begin(), text.end(), isalnum));
  EXPECT_EQ(read_note(text), note);

  Map reader(Theory::Regular);
  EXPECT_TRUE(add_note(reader, note));
  EXPECT_EQ(reader.wing_of(reader.rooms()[0]).rooms().size(), note.size());
}

TEST(CastleNote, AnyChangeToItsTextIsNoticed) {
  const std::string text = to_text(note_of(map_of(round_a_square({kEast}))));
  for (std::size_t i = 0; i < text.size(); ++i) {
    for (const char other : {'!', text[i] == 'a' ? 'b' : 'a'}) {
      EXPECT_FALSE(read_note(text.substr(0, i) + other + text.substr(i + 1)));
    }
    EXPECT_FALSE(read_note(text.substr(0, i)));
  }
}

TEST(CastleNote, OneThatContradictsTheMapIsRefused) {
  Map map = map_of(round_a_square({kEast}));
  Note note = note_of(map);
  EXPECT_TRUE(add_note(map, note));
  EXPECT_EQ(map.rooms().size(), 4);
  note.back().offset = {5, 5, 0};
  EXPECT_FALSE(add_note(map, note));
}

}  // namespace
}  // namespace castle::mapping
