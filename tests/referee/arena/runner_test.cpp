#include "referee/arena/runner.h"

#include <gmock/gmock.h>
#include <atomic>
#include <latch>

#include "tests/referee/arena/toy_run.h"

namespace arena {
namespace {

struct Running : testing::Test {
  arena::Run start(const Plan& plan) { return create_run(scratch / std::to_string(++runs), plan); }

  test::ScratchFolder scratch;
  int runs = 0;
};

TEST_F(Running, GivesOneResultForAnyNumberOfJobs) {
  const arena::Run alone = start(test::toy_plan(200));
  test::play_toy(alone);
  const arena::Run crowded = start(test::toy_plan(200));
  test::play_toy(crowded, test::seeded_game, 8);
  EXPECT_EQ(test::report_json(alone)["games"], 200);
  EXPECT_EQ(test::report_json(crowded), test::report_json(alone));
}

TEST_F(Running, PlaysAsManyGamesAtOnceAsItHasJobs) {
  std::latch all_started(4);
  std::atomic<int> playing = 0;
  const auto play = [&](GameNumber game) {
    EXPECT_LE(++playing, 4);
    if (game <= 4) all_started.arrive_and_wait();
    --playing;
    return test::seeded_game(game);
  };
  test::play_toy(start(test::toy_plan(40)), play, 4);
}

TEST_F(Running, PlaysOnWhileAnotherJobWritesAndLosesNothing) {
  const arena::Run run = start(test::toy_plan(100));
  MatchScoreboard scoreboard(run);
  RunWriter writer(run, scoreboard);
  std::latch six_started(6);
  std::latch writing(1);
  std::vector<GameNumber> written;
  const auto play = [&](GameNumber game) {
    if (game <= 6) six_started.count_down();
    if (game > 1) writing.wait();
    return test::toy_game(game, 1, game == 3 ? "crash" : "flag");
  };
  // The writer of the first game is held up until the other job has ended four.
  play_run(writer, play, 2, [&](const Scoreboard& /*board*/) {
    if (written.emplace_back(writer.games().size()) != 1) return;
    writing.count_down();
    six_started.wait();
  });
  EXPECT_GE(written.at(2), 5);
  EXPECT_EQ(test::report_json(run)["games"], 100);
  EXPECT_TRUE(exists(run.game_path("forfeits", 3)));
}

TEST_F(Running, StopsOnWholePairsOnceSprtIsDecided) {
  const arena::Run alone = start(test::toy_plan(100000, {}, Sprt{0, 50}));
  test::play_toy(alone);
  const nlohmann::json report = test::report_json(alone);
  EXPECT_EQ(report["sprt"]["verdict"], "pass");
  EXPECT_EQ(report["games"], report["sprt"]["games"]);
  EXPECT_EQ(report["complete"], true);

  const arena::Run crowded = start(alone.plan());
  test::play_toy(crowded, test::seeded_game, 5);
  EXPECT_EQ(test::report_json(crowded)["sprt"], report["sprt"]);
  EXPECT_EQ(test::report_json(crowded)["games"].get<int>() % 2, 0);
  test::play_toy(crowded, [](GameNumber) -> Played { throw std::logic_error("played on"); });
}

TEST_F(Running, FinishesTheHalfPlayedPairsOfADecidedRunAndNoOthers) {
  const arena::Run run = start(test::toy_plan(1000, {}, Sprt{0, 200}));
  test::play_toy(run);
  MatchScoreboard scoreboard(run);
  RunWriter writer(run, scoreboard);
  EXPECT_EQ(games_due(writer), 0);
  for (const int game : {901, 906}) writer.append(make_entry(game, test::seeded_game(game)));
  EXPECT_EQ(games_due(writer), 2);
  std::vector<GameNumber> played;
  play_run(
      writer, [&](GameNumber game) { return test::seeded_game(played.emplace_back(game)); }, 1);
  EXPECT_THAT(played, testing::ElementsAre(902, 905));
}

TEST_F(Running, KeepsAnInterruptedGameApartAndPlaysItOnResuming) {
  const arena::Run run = start(test::toy_plan(6));
  test::play_toy(run, [](GameNumber game) {
    return game == 4 ? Played{.replay = "{}", .summary = "", .interrupted = true}
                     : test::seeded_game(game);
  });
  EXPECT_EQ(test::report_json(run)["games"], 3);
  EXPECT_EQ(test::report_json(run)["complete"], false);
  EXPECT_THAT(test::report_text(run), testing::HasSubstr("3 of 6 games"));
  EXPECT_TRUE(exists(run.folder() / "interrupted/game-4.json"));

  std::vector<GameNumber> played;
  test::play_toy(run,
                 [&](GameNumber game) { return test::seeded_game(played.emplace_back(game)); });
  EXPECT_THAT(played, testing::ElementsAre(4, 5, 6));
}

TEST_F(Running, RecordsTheGamesUnderWayBeforePassingOnAFailure) {
  const arena::Run run = start(test::toy_plan(2));
  std::latch both_started(2);
  const auto play = [&](GameNumber game) {
    both_started.arrive_and_wait();
    if (game == 1) throw std::runtime_error("no such player");
    return test::seeded_game(game);
  };
  EXPECT_EQ(test::complaint_of([&] { test::play_toy(run, play, 2); }), "no such player");
  EXPECT_EQ(test::report_json(run)["games"], 1);
}

}  // namespace
}  // namespace arena
