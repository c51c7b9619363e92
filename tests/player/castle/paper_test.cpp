// What paper does for the explorer, and what it cannot do to it.
#include <gmock/gmock.h>

#include "player/castle/note.h"
#include "player/castle/trail.h"
#include "sim/castle/generator.h"
#include "sim/castle/lexer2008.h"
#include "tests/player/castle/team.h"
#include "tests/sim/castle/castles.h"

namespace castle::samples {
namespace {

// Counting rounds would take thousands of games; the rooms that are searched twice show it at once.
double overlap(const std::vector<std::string>& team) {
  double first_visits = 0;
  double rooms = 0;
  for (int seed = 0; seed < 30; ++seed) {
    const Castle castle = without_frog(generate({.min_rooms = 300, .max_rooms = 500}, seed));
    const Sweep result = sweep(castle, players_of(team, seed), seed, 0.9);
    first_visits += result.first_visits;
    rooms += 0.9 * static_cast<double>(castle.rooms.size());
  }
  return first_visits / rooms - 1;
}

TEST(ExplorersPaper, CutsTheOverlapBetweenCopies) {
  EXPECT_LT(overlap({4, "explorer"}), 0.95 * overlap({4, "explorer,paper=off"}));
}

TEST(ExplorersPaper, CutsTheOverlapWithStrangers) {
  EXPECT_LT(overlap({"explorer", "explorer", "stranger", "stranger"}),
            0.95 * overlap({"explorer,paper=off", "explorer,paper=off", "stranger,paper=off",
                            "stranger,paper=off"}));
}

TEST(ExplorersPaper, LiarsDoNotSlowItDown) {
  const auto rounds_of = [](const std::vector<std::string>& team) {
    double rounds = 0;
    for (int seed = 0; seed < 30; ++seed) {
      const Castle castle = without_frog(generate({.min_rooms = 151, .max_rooms = 300}, seed));
      rounds += sweep(castle, players_of(team, seed), seed, 1, 1).mean_round;
    }
    return rounds;
  };
  EXPECT_LT(rounds_of({"explorer", "liar", "liar", "liar"}), 1.01 * rounds_of({"explorer"}));
}

// All that a lone explorer writes, in a corridor with this text on a paper in every room.
std::vector<std::string> notes_on(const std::string& text) {
  Castle castle = corridor(300);
  for (Room& room : castle.rooms) room.items.push_back({ItemKind::Paper, text});
  std::vector<std::string> notes;
  const Game game =
      play_out(castle, players_of({"explorer"}, 1), 1, [&](const Game&, const Action& action) {
        EXPECT_EQ(lexer_doubt(to_xml(action)), std::nullopt);
        if (action.verb == Verb::Write) notes.push_back(action.item.text);
      });
  EXPECT_EQ(game.rescuer(), 0);
  return notes;
}

TEST(ExplorersPaper, KeepsTheWordsThatItFindsAndAddsATrailAndAMap) {
  const std::vector<std::string> notes = notes_on("team nine was here");
  ASSERT_FALSE(notes.empty());
  EXPECT_THAT(notes,
              testing::Each(testing::StartsWith("team nine was here searched from here w w")));
  EXPECT_TRUE(read_note(notes.front()));
}

TEST(ExplorersPaper, LeavesAloneWhatItCouldNotSafelyQuoteOrKeep) {
  EXPECT_THAT(notes_on("the frog is north"), testing::IsEmpty());
  EXPECT_THAT(notes_on(std::string(500, 'x')), testing::IsEmpty());
}

TEST(ExplorersPaper, NotesThatListEveryRoomAsSearchedOnlyDelayIt) {
  Castle castle = corridor(20);
  Note lie{{{1, 0, 1}}, {}};
  for (int id = 0; id < 20; ++id) {
    castle.starts = {id};
    lie.rooms.push_back({sight_of(view_of(Game(castle, 1, {}, 1))), {}, {}});
    if (id > 0) lie.rooms.back().offset = {id, 0, 0};
  }
  lie.rooms[0].way_out = Direction::West;
  castle.starts = {0};
  const int unhindered = play_out(castle, players_of({"explorer"}, 1), 1).round();
  for (const std::string& text : {to_word(lie), to_words(Trail(19, Direction::East))}) {
    castle.rooms[0].items = {{ItemKind::Paper, text}};
    const Game game = play_out(castle, players_of({"explorer"}, 1), 1);
    EXPECT_EQ(game.rescuer(), 0);
    EXPECT_LT(game.round(), unhindered + 70);
  }
}

}  // namespace
}  // namespace castle::samples
