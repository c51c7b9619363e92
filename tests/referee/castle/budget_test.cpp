// Whatever is played, its replay can be read.
#include "replays/castle/budget.h"

#include <functional>

#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"
#include "sim/castle/generator.h"
#include "tests/referee/castle/keep.h"
#include "tests/sim/castle/castles.h"

namespace castle::keep {
namespace {

constexpr std::size_t kSmallFile = 300'000;

Turn turn_of(const Action& action) { return {.said = to_xml(action), .action = action}; }

Turn pace(const Game& game) {
  return turn_of(game.world().beings[game.to_move()].room == 0 ? samples::kEast : samples::kWest);
}

// Plays to the end, and returns the replay as it is read back from a text that fits.
Replay recorded(const Castle& castle, const std::function<Turn(const Game&)>& choose,
                std::size_t file_bytes = kSmallFile, std::size_t at_least = kSmallFile / 2) {
  Replay replay{castle, {{"a", "a"}, {"b", "b"}}, {.rules = {.max_rounds = kMostRounds}}, 1};
  Budget budget(replay, file_bytes);
  Game game = replay.opening();
  // No turn takes less than a byte of the file.
  while (!game.is_over() && replay.turns.size() < file_bytes) {
    budget.record(replay, game, choose(game)).time = std::chrono::hours(24);
  }
  replay.result = result_of(game);
  budget.trim_errors(replay);
  const std::string text = base::to_text(to_json(replay));
  EXPECT_LE(text.size(), file_bytes);
  EXPECT_GE(text.size(), at_least);
  return read_replay({text, "the replay"});
}

TEST(CastleBudget, AGameThatFillsItsReplayEndsForAllAndBlamesNobody) {
  const Replay replay = recorded(samples::corridor(3), pace);
  for (const Standing& own : replay.result.standings) EXPECT_EQ(own.fate, Fate::RoundLimit);
  EXPECT_THAT(headline(replay), HasSubstr("the replay was full"));
  EXPECT_THAT(transcript_of(replay, 1), HasSubstr("still inside, and the replay is full."));
}

TEST(CastleBudget, JunkCountsAsItIsStored) {
  bool junk = false;
  const Replay replay = recorded(samples::corridor(3), [&](const Game& game) {
    junk = !junk;
    return junk ? Turn{.said = std::string(500, '\1') + "\xff\"\n", .fault = "junk"} : pace(game);
  });
  EXPECT_EQ(replay.result.standings[0].fate, Fate::RoundLimit);
}

TEST(CastleBudget, ATurnWithTooManyEventsIsTakenBack) {
  const Castle crowded = samples::cell({}, std::vector(2000, Species::Minion));
  const Replay replay = recorded(
      crowded, [](const Game&) { return turn_of(samples::kAssault); }, kSmallFile, 0);
  EXPECT_EQ(replay.turns.size(), 1);
  EXPECT_EQ(replay.result.standings[0].moves, 0);
}

TEST(CastleBudget, StandardErrorGivesWayAndChangesNoGame) {
  const auto grumble = [](const Game& game) {
    Turn turn = game.round() < 200 ? pace(game) : Turn{.fault = "gone", .removal = Fate::Crash};
    turn.errors = std::string(4096, '\1');
    return turn;
  };
  const Replay replay = recorded(samples::corridor(3), grumble);
  EXPECT_EQ(replay.result.rounds, 200);
  EXPECT_EQ(replay.turns.front().errors.size(), 4096);
  EXPECT_EQ(replay.turns.back().errors.size(), 4096);
  EXPECT_THAT(replay.turns,
              testing::Contains(testing::Field(&Turn::errors, HasSubstr("no room for more"))));
}

TEST(CastleBudget, TheCastleCountsAndOneThatLeavesNoRoomIsRefused) {
  const auto crash = [](const Game&) { return Turn{.fault = "gone", .removal = Fate::Crash}; };
  const Castle castle = generate({Size{4, 25, 25}}, 1);
  const std::size_t size = to_file_text(castle).size();
  std::ignore = recorded(castle, crash, size * 3 / 2);
  EXPECT_THROW(std::ignore = recorded(castle, crash, size + 60'000), std::invalid_argument);
}

}  // namespace
}  // namespace castle::keep
