// Openings that Luzhanqi players are given.
#include <gmock/gmock.h>

#include "player/luzhanqi/start_variables.h"
#include "referee/host/opening_error.h"
#include "tests/referee/luzhanqi/table.h"

namespace luzhanqi::table {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr int kGiven = 13;

std::string program(const std::string& name) {
  return test::shell_word(test::program_path(name).string());
}

Opening sample_opening(int plies = kGiven) {
  return opening_of(play("builtin:random", "builtin:random"), plies);
}

Matchup given_matchup(const std::string& first, const std::string& second, const Opening& opening) {
  Matchup matchup = matchup_for(first, second);
  matchup.seed = 1;
  matchup.opening = opening;
  for (Entrant& entrant : matchup.entrants) entrant.time_per_move = std::chrono::milliseconds(5);
  return matchup;
}

TEST(GivenOpening, IsFollowedByEveryPlayerInEveryDialectAndRecorded) {
  const Opening opening = sample_opening();
  for (const std::string& player :
       {std::string("builtin:greedy"), std::string("builtin:engine,nodes=1"), program("play4500"),
        "ccgc:" + program("playccgc"), "cs5500:" + program("sparring") + " rusher --cs5500"}) {
    const auto four_more = [](const Game& game, const Replay&) {
      return game.plies() < kGiven + 4;
    };
    const Replay replay = read_replay(
        {to_text(play_game(given_matchup(player, player, opening), four_more)), "the game"});
    EXPECT_EQ(replay.plies(), kGiven + 4) << player;
    EXPECT_EQ(opening_of(replay, kGiven).moves, opening.moves) << player;
    EXPECT_EQ(opening_of(replay, 0).setups, opening.setups) << player;
    EXPECT_EQ(replay.given_plies, kGiven);
    EXPECT_TRUE(replay.seats[0].is_setup_given && replay.seats[1].is_setup_given);
  }
}

TEST(GivenOpening, MayBeOneSeatsSetupAlone) {
  Opening opening = sample_opening(0);
  opening.setups[0].reset();
  const Replay replay = play_and_reread(
      given_matchup(script("echo $S; echo forfeit"), program("sparring") + " random", opening));
  EXPECT_EQ(replay.seats[1].setup, opening.setups[1]);
  EXPECT_FALSE(replay.seats[0].is_setup_given);
  EXPECT_TRUE(replay.seats[1].is_setup_given);
}

TEST(GivenOpening, ThatIsIgnoredGetsAdviceAndNoVerdict) {
  const auto complaint = [](const std::string& body, const std::string& words) {
    EXPECT_THAT(
        [&] {
          std::ignore = play_game(given_matchup(script(body), "builtin:random", sample_opening()));
        },
        ThrowsMessage<host::OpeningError>(HasSubstr(words)));
  };
  complaint("echo $S", "a set-up of its own.\nTo opt in, send the message in PLAY4500_SETUP");
  complaint("echo $PLAY4500_SETUP '(A1 E12)'", "and sent \"(A1 E12)\".\nTo opt in");
  complaint("echo $PLAY4500_SETUP; exit 1", "ended before the game did at ply 1");
}

TEST(GivenOpening, OfASetupAloneExcusesNoFault) {
  const Replay replay =
      play_and_reread(given_matchup(script("echo hello"), "builtin:random", sample_opening(0)));
  EXPECT_EQ(replay.result.reason, Reason::BadMessage);
}

TEST(GivenOpening, IsNeverInheritedFromTheReferee) {
  const test::ShellResult result = test::shell(
      "PLAY4500_SETUP=a PLAY4500_MOVES=b referee play --replay /dev/null builtin:random " +
      test::shell_word(script("echo \"[$PLAY4500_SETUP$PLAY4500_MOVES]\" >&2; echo x")) +
      kPatience);
  EXPECT_THAT(result.out, HasSubstr("| []"));
}

TEST(GivenOpening, IsRefusedIfTheRulesForbidItOrItIsTooLong) {
  const auto refusal = [](const Opening& opening, const std::string& words) {
    EXPECT_THAT([&] { require_playable(opening, kCourseRules); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(words)));
  };
  Opening opening = sample_opening();
  opening.moves[2] = opening.moves[1];
  refusal(opening, "ply 3 of the given opening");
  opening.setups[1].reset();
  refusal(opening, "both set-ups");
  opening.moves.resize(kMostGivenPlies + 1);
  refusal(opening, "at most 16000 plies");
}

TEST(GivenOpening, OfTheGreatestLengthFitsAVariable) {
  const SeatOpening longest{.moves = std::vector(kMostGivenPlies / 2, *parse_move("A10 A11"))};
  for (const Dialect* dialect : all_dialects()) {
    EXPECT_LT(opening_variables(longest, *dialect).back().size(), 128 * 1024);
  }
}

TEST(GivenOpening, ThatMakesNoSenseStopsOurPlayerWithTheCause) {
  const auto errors = [](const std::string& variable) {
    return test::shell(variable + " play4500 --go 1 --time/move 1ms").err;
  };
  EXPECT_THAT(errors("PLAY4500_MOVES='(A6 A7) (A7'"), HasSubstr("message 2 is not a move"));
  EXPECT_THAT(errors("PLAY4500_SETUP='((A1 F))'"), HasSubstr("PLAY4500_SETUP is no legal set-up"));
}

}  // namespace
}  // namespace luzhanqi::table
