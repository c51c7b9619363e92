// Notes between copies, trails between teams, and whom to believe.
#include "player/castle/note.h"

#include "player/castle/trail_map.h"
#include "player/castle/trust.h"
#include "sim/castle/lexer2008.h"
#include "sim/random.h"
#include "tests/player/castle/maps.h"

namespace castle::mapping {
namespace {

TEST(CastleNote, TheLargestIsSafeAndReadsBack) {
  Map map;
  sim::Random random(1);
  for (int i = 0; i < 900; ++i) {
    const Direction way = i % 30 == 0 ? kSouth : i / 30 % 2 == 0 ? kEast : kWest;
    ASSERT_TRUE(map.record({i == 0 ? std::nullopt : std::optional(way),
                            Sight{kLooks - 1 - random.below(1 << 30), 63}}));
  }
  for (int writer = 0; writer < 20; ++writer) map.add_claim({writer, 880 + writer, writer});
  const Note note = note_of(map, kWriters - 1, 9'999'999);
  const std::string text = to_words(trail_of(map)) + " " + to_word(note);
  EXPECT_GT(note.rooms.size(), 200);
  EXPECT_GT(note.claims.size(), 3);
  EXPECT_LE(text.size(), kLongestSafeWord - 130);
  EXPECT_TRUE(is_safe_note(text));
  EXPECT_EQ(read_note(text), note);
  EXPECT_EQ(read_trail(text), trail_of(map));

  Map reader;
  EXPECT_TRUE(add_note(reader, note));
  EXPECT_EQ(reader.largest_wing().rooms().size(), note.rooms.size());
}

TEST(CastleNote, AnyChangeToItsTextIsNoticed) {
  const std::string text = to_word(note_of(map_of(round_a_square({kEast})), 1, 4));
  for (std::size_t i = 0; i < text.size(); ++i) {
    for (const char other : {'!', text[i] == 'a' ? 'b' : 'a'}) {
      EXPECT_FALSE(read_note(text.substr(0, i) + other + text.substr(i + 1)));
    }
    EXPECT_FALSE(read_note(text.substr(0, i)));
  }
}

TEST(CastleNote, OneThatClaimsARoomThatItDoesNotListIsNoNote) {
  Note note = note_of(map_of(round_a_square({kEast})), 1, 4);
  note.claims[0].room = 4;
  EXPECT_FALSE(read_note(to_word(note)));
}

TEST(CastleNote, OneThatContradictsTheMapIsRefused) {
  Map map = map_of(round_a_square({kEast}));
  Note note = note_of(map, 1, 4);
  EXPECT_TRUE(add_note(map, note));
  EXPECT_EQ(map.size(), 4);
  note.rooms.back().offset = {5, 5, 0};
  EXPECT_FALSE(add_note(map, note));
}

TEST(CastleTrail, IsReadAsTheManualPublishesIt) {
  const Trail trail{kNorth, kEast, kEast, Direction::Up, kSouth, kWest, Direction::Down};
  EXPECT_EQ(to_words(trail), "searched from here n e e u s w d");
  EXPECT_EQ(read_trail("buy more candles searched from here n e e u s w d so long e"), trail);
  EXPECT_EQ(read_trail("searched from here"), Trail{});
  EXPECT_EQ(read_trail("searched n e"), std::nullopt);
  EXPECT_EQ(read_trail(to_words(Trail(1000, kEast))), Trail(kLongestTrail, kEast));
}

TEST(CastleTrail, PassesEachSearchedCellAndIsPassedOn) {
  const Trail trail = trail_of(map_of(round_a_square({kEast})));
  EXPECT_EQ(trail, (Trail{kNorth, kEast, kSouth}));

  Map reader = map_of({{{}, room_with(4, {kEast, kNorth})}});
  add_trail(reader, trail);
  EXPECT_EQ(trail_of(reader), trail);
  EXPECT_TRUE(reader.largest_wing().has_rumour({1, -1, 0}));
  EXPECT_FALSE(reader.largest_wing().has_rumour({-1, 0, 0}));
}

Map long_corridor() {
  std::vector<Step> steps{{{}, room_with(0, {kEast, kWest})}};
  while (steps.size() < 20) steps.push_back({kEast, room_with(steps.size(), {kEast, kWest})});
  return map_of(steps);
}

TEST(CastleTrust, AfterOneLieEachWriterHasToEarnIt) {
  const Map map = long_corridor();
  Note lie = note_of(map, 1, 4);
  ++lie.rooms.back().sight.look;
  Trust trust;
  EXPECT_TRUE(trust.admit(note_of(map, 2, 4), map));
  EXPECT_FALSE(trust.admit(lie, map));
  EXPECT_TRUE(trust.believes_in_error());
  EXPECT_FALSE(trust.admit(note_of(map, 3, 5), map));
  EXPECT_FALSE(trust.admit(note_of(map, 2, 5), map));
  EXPECT_TRUE(trust.admit(note_of(map, 2, 6), map));
  for (int round = 7; round < 12; ++round) EXPECT_FALSE(trust.admit(note_of(map, 1, round), map));
}

TEST(CastleTrust, AnIdlerIsNotBelievedNorAWayOutInTheMiddleOfTheCastle) {
  EXPECT_FALSE(Trust().admit(note_of(long_corridor(), 1, 200), Map()));
  Note note = note_of(long_corridor(), 1, 25);
  EXPECT_TRUE(Trust().admit(note, Map()));
  note.rooms.front().way_out = kWest;
  EXPECT_FALSE(Trust().admit(note, Map()));
}

}  // namespace
}  // namespace castle::mapping
