// Games between players that keep the rules, and what those players are given.
#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "referee/host/command.h"
#include "referee/host/error_log.h"
#include "replays/luzhanqi/transcript.h"
#include "tests/referee/luzhanqi/table.h"
#include "tests/support/files.h"

namespace luzhanqi::table {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string sparring(const std::string& options) {
  return test::shell_word(test::program_path("sparring").string()) + " " + options;
}

std::vector<Move> moves_of(const Replay& replay) {
  std::vector<Move> moves(replay.moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = replay.moves[i].move;
  return moves;
}

TEST(PlayGame, IsTheSameGameInEveryPairingOfFormsAndDialects) {
  const test::ScratchFolder folder;
  test::write_program(folder / "my player", "#!/bin/sh\nexec " + sparring("random \"$@\""));
  const std::vector<std::string> forms{"builtin:random", folder / "my player", sparring("random"),
                                       "cs5500:" + sparring("random --cs5500")};
  const Replay expected = play(forms[0], forms[0]);
  ASSERT_TRUE(ended_on_the_board(expected));
  for (const std::string& first : forms) {
    for (const std::string& second : forms) {
      const Replay replay = play(first, second);
      EXPECT_EQ(replay.result, expected.result) << first << " against " << second;
      EXPECT_EQ(moves_of(replay), moves_of(expected)) << first << " against " << second;
    }
  }
}

TEST(PlayGame, RunsOnManyThreads) {
  const auto expected = moves_of(play(mock("none"), mock("none")));
  std::vector<std::jthread> games;
  while (games.size() < 8) {
    games.emplace_back([&] { EXPECT_EQ(moves_of(play(mock("none"), mock("none"))), expected); });
  }
}

TEST(PlayGame, HasATranscriptOfExactlyWhatEachSeatWasSent) {
  const test::ScratchFolder folder;
  const auto tee = [&](const char* name) {
    return "tee -p " + test::shell_word((folder / name).string()) + " | ";
  };
  Matchup matchup = matchup_for(tee("1") + sparring("greedy"),
                                "cs5500:" + tee("2") + sparring("rusher --cs5500"));
  matchup.options.rules = kCourseRules;
  bool flag_shown = false;
  for (matchup.seed = 1; matchup.seed <= 4; ++matchup.seed) {
    const Replay replay = play_and_reread(matchup);
    EXPECT_EQ(transcript_of(replay, Seat::First), test::read_file(folder / "1"));
    EXPECT_EQ(transcript_of(replay, Seat::Second), test::read_file(folder / "2"));
    flag_shown |= test::read_file(folder / "2").find("(flag") != std::string::npos;
  }
  EXPECT_TRUE(flag_shown);
}

TEST(PlayGame, TakesMessagesInPiecesAndKeepsTheirSpelling) {
  const Replay replay = play(mock("dribbles"));
  EXPECT_TRUE(ended_on_the_board(replay));
  EXPECT_THAT(replay.seats[0].remarks.said, HasSubstr("\t\r\n"));
  EXPECT_THAT(utterances_of(replay).at(2).bytes, HasSubstr("\t\r\n"));
  EXPECT_EQ(replay.moves.at(1).remarks, Remarks{});
}

TEST(PlayGame, KeepsStandardErrorWithItsMoveEvenIfItIsNotUtf8) {
  const Replay replay = play("builtin:random", mock("logs"));
  EXPECT_EQ(replay.moves.at(1).remarks.errors, "move 1 \uFFFD\n");
  EXPECT_EQ(replay.moves.at(3).remarks.errors, "move 2 \uFFFD\n");
}

TEST(PlayGame, KeepsLittleOfMegabytesOfStandardError) {
  const Replay replay = play(mock("floods-stderr"), mock("floods-stderr"));
  EXPECT_TRUE(ended_on_the_board(replay));
  EXPECT_THAT(replay.moves.at(2).remarks.errors, HasSubstr("bytes left out"));
  EXPECT_LT(replay.moves.at(2).remarks.errors.size(), host::ErrorLog::kTurnLimit + 100);
}

TEST(PlayGame, LetsAPlayerFinishAfterTheEnd) {
  const test::ScratchFolder folder;
  const std::string note = test::shell_word((folder / "note").string());
  std::ignore = play("printf forfeit; cat >/dev/null; echo saved >" + note + " #");
  EXPECT_EQ(test::read_file(folder / "note"), "saved\n");
}

TEST(PlayGame, EndsAPlayerThatStaysAndTheChildThatItLeaves) {
  const Replay replay =
      play("trap '' TERM HUP; sleep 600 & echo $$ $! >&2; printf forfeit; wait #");
  std::istringstream ids(replay.faults.at(0).errors);
  pid_t player = 0;
  pid_t child = 0;
  ASSERT_TRUE(ids >> player >> child);
  EXPECT_EQ(kill(player, 0), -1);
  EXPECT_EQ(kill(child, 0), -1);
}

TEST(PlayGame, GivesAProgramNoSeedUnlessAsked) {
  setenv("PLAY4500_SEED", "123", 1);
  const std::string spy =
      "spy() { env | grep ^PLAY4500_ >&2; echo \"$@\" >&2; printf forfeit; }; spy";
  Matchup matchup = matchup_for(spy, spy);
  matchup.seed = 987654321;
  matchup.threads = 3;
  const Replay seeded = play_game(matchup);
  matchup.options.seed_players = false;
  const std::string seen = play_game(matchup).faults.at(1).errors;
  unsetenv("PLAY4500_SEED");

  EXPECT_THAT(seen, Not(HasSubstr("SEED")));
  EXPECT_THAT(seen, HasSubstr("PLAY4500_WAIT=forever\n"));
  EXPECT_THAT(seen, HasSubstr("PLAY4500_THREADS=3\n"));
  EXPECT_THAT(seen, HasSubstr("\n--go 2 --time/move 1000ms\n"));
  const auto seed_of = [&](int seat) {
    const std::string& errors = seeded.faults.at(seat).errors;
    return std::stoull(errors.substr(errors.find("SEED=") + 5));
  };
  EXPECT_NE(seed_of(0), seed_of(1));
  EXPECT_NE(seed_of(0), matchup.seed);
  EXPECT_NE(seed_of(0), 123U);
}

TEST(PlayGame, TakesAnEarlyFailureForAMistakeOnlyInAFirstGame) {
  Matchup matchup = matchup_for("builtin:random", "exit 3 #");
  EXPECT_THROW(std::ignore = play_game(matchup), host::StartError);
  EXPECT_THROW(require_startable(matchup.entrants[1], matchup.options), host::StartError);
  EXPECT_NO_THROW(require_startable({"", mock("none")}, matchup.options));
  matchup.first_game = {true, false};
  EXPECT_EQ(play_and_reread(matchup).result, (Result{Seat::First, Reason::Crash}));
}

}  // namespace
}  // namespace luzhanqi::table
