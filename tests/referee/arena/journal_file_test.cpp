// A run whose files somebody changes while it is played.
#include <gmock/gmock.h>

#include "tests/referee/arena/toy_run.h"
#include "tests/support/shell.h"

namespace arena {
namespace {

using testing::HasSubstr;

struct Meddling : testing::Test {
  // Two of six games are from an earlier referee. The command runs once `games` are in.
  void play_with(const std::string& command, GameNumber games) const {
    remove_all(scratch / "run");
    const arena::Run run = create_run(scratch / "run", test::toy_plan(6));
    for (const GameNumber last : {2, 6}) {
      MatchScoreboard scoreboard(run);
      RunWriter writer(run, scoreboard);
      for (GameNumber game = writer.games().size() + 1; game <= last; ++game) {
        writer.append(make_entry(game, test::seeded_game(game), run.stamp()));
        if (game != games) continue;
        EXPECT_EQ(test::shell(command, scratch.path()).status, 0) << command;
      }
      writer.sync();
    }
  }

  std::string file(const std::string& path) const { return test::read_file(scratch / path); }

  test::ScratchFolder scratch;
};

TEST_F(Meddling, WithTheJournalLosesNoGameAndNoEdit) {
  play_with("true", 4);
  const std::string whole = file("run/games.jsonl");
  for (const GameNumber games : {4, 6}) {
    for (const std::string command :
         {"sed -i 2d games.jsonl", ": > games.jsonl", "echo note >> games.jsonl",
          "printf x | dd of=games.jsonl seek=30 bs=1 conv=notrunc",
          "cp games.jsonl new && rm run.lock && mv new games.jsonl"}) {
      play_with("cd run && " + command + " && cp games.jsonl ../edited", games);
      EXPECT_EQ(file("run/games.jsonl"), whole) << command;
      EXPECT_TRUE(file("run/games-edited.jsonl").starts_with(file("edited"))) << command;
    }
    play_with("rm run/games.jsonl", games);
    EXPECT_EQ(file("run/games.jsonl"), whole);
  }
}

TEST_F(Meddling, WithAJournalOfManyBlocksLosesNoGame) {
  const arena::Run run = create_run(scratch / "run", test::toy_plan(48));
  MatchScoreboard scoreboard(run);
  RunWriter writer(run, scoreboard);
  std::string whole;
  for (GameNumber game = 1; game <= 48; ++game) {
    Played played = test::seeded_game(game);
    played.replay = R"({"toy":")" + std::string(200'000, 'a') + "\"}";
    const Entry entry = make_entry(game, played, run.stamp());
    writer.append(entry);
    (whole += entry.replay) += '\n';
    if (game == 10) remove(run.journal_path());
  }
  test::shell("printf x | dd of=run/games.jsonl seek=9000000 bs=1 conv=notrunc", scratch.path());
  writer.sync();
  EXPECT_TRUE(file("run/games.jsonl") == whole);
  EXPECT_EQ(file("run/games-edited.jsonl").at(9'000'000), 'x');
}

TEST_F(Meddling, ThatRemovesTheFolderStopsTheRunAndSavesItsGames) {
  for (const GameNumber games : {4, 6}) {
    EXPECT_THAT(test::complaint_of([&] { play_with("rm -r run", games); }),
                HasSubstr(std::to_string(games) + " games are saved"));
    EXPECT_EQ(test::report_json(arena::Run(scratch / "run"))["games"], games);
  }
}

TEST_F(Meddling, ThatAlsoBreaksTheGameUnderWaySavesTheOthers) {
  const arena::Run run = create_run(scratch / "run", test::toy_plan(6));
  const auto play = [&](GameNumber game) {
    if (game < 4) return test::seeded_game(game);
    remove_all(run.folder());
    throw std::runtime_error("the players are gone");
  };
  EXPECT_THAT(test::complaint_of([&] { test::play_toy(run, play); }),
              HasSubstr("3 games are saved"));
  EXPECT_EQ(test::report_json(run)["games"], 3);
}

TEST_F(Meddling, ThatPutsAnotherRunInTheFolderLeavesThatOneAlone) {
  test::play_toy(create_run(scratch / "other", test::toy_plan(8)));
  EXPECT_THAT(test::complaint_of([&] { play_with("rm -r run && cp -r other run", 4); }),
              HasSubstr("run-2"));
  EXPECT_EQ(file("run/games.jsonl"), file("other/games.jsonl"));
  EXPECT_EQ(test::report_json(arena::Run(scratch / "run-2"))["games"], 4);
}

}  // namespace
}  // namespace arena
