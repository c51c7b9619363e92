// Each way of breaking the rules gets its verdict.
#include <gmock/gmock.h>

#include "replays/luzhanqi/transcript.h"
#include "tests/referee/luzhanqi/table.h"

namespace luzhanqi::table {
namespace {

using namespace std::chrono_literals;
using testing::EndsWith;
using testing::HasSubstr;

struct Offence {
  std::string body;  // Player 1's script.
  Reason reason;
  int plies;
  std::string rule;
};

void expect_verdicts(const std::vector<Offence>& offences, const std::string& prefix = "") {
  for (const Offence& offence : offences) {
    SCOPED_TRACE(offence.body);
    const Replay replay = play(prefix + script(offence.body));
    EXPECT_EQ(replay.result, (Result{Seat::Second, offence.reason}));
    EXPECT_EQ(replay.plies(), offence.plies);
    EXPECT_THAT(replay.faults.at(0).rule, HasSubstr(offence.rule));
  }
}

TEST(Verdict, OnTheSetUp) {
  expect_verdicts({
      {R"sh(echo "$S" | sed 's/(E6 7)//')sh", Reason::IllegalSetup, 0, "must have 2"},
      {R"sh(echo "$S" | sed 's/A3/B3/')sh", Reason::IllegalSetup, 0, "B3 is a camp"},
      {"echo '()'", Reason::IllegalSetup, 0, "must have 1"},
      {R"sh(echo "$S" | sed 's/A3/F3/')sh", Reason::BadMessage, 0, "not a square"},
      {"echo '(A6 A7)'", Reason::BadMessage, 0, "the set-up was due, not a move"},
      {"echo Hello", Reason::BadMessage, 0, "belongs on standard error"},
      {"printf forfeit", Reason::Resignation, 0, "resign"},
      {"exit 0", Reason::Crash, 0, "exited with status 0"},
  });
}

TEST(Verdict, OnAMove) {
  expect_verdicts({
      {R"sh(echo "$S(A6 A9)")sh", Reason::IllegalMove, 0, "along one link"},
      {R"sh(echo "$S(B2 B3)")sh", Reason::IllegalMove, 0, "never move"},
      {R"sh(echo "$S(A6 A13)")sh", Reason::BadMessage, 0, "not a square"},
      {R"sh(echo "$S$S")sh", Reason::BadMessage, 0, "a move was due"},
      {R"sh(printf %s "${S}forfeit"; exit)sh", Reason::Resignation, 0, "resign"},
      {R"sh(printf %s "$S(A6"; exit 3)sh", Reason::Crash, 0, "exited with status 3"},
      {R"sh(echo "$S"; exec >&-)sh", Reason::Crash, 0, "closed its standard output"},
  });
}

TEST(Verdict, SpellsAMoveThatWasWrittenAnotherWay) {
  for (const std::string move :
       {"A6-A7", "(A6-A7)", "A6 A7", "(a6, a7)", "[A6A7]", "((A6 A7))", "move A6 to A7"}) {
    expect_verdicts({{"echo \"${S}" + move + '"', Reason::BadMessage, 0, "write (A6 A7)"}});
  }
  expect_verdicts({
      {R"sh(echo "${S}considering A6 A7")sh", Reason::BadMessage, 0, "standard error"},
      {R"sh(echo "$S(resign)")sh", Reason::BadMessage, 0, "put cs5500:"},
      {R"sh(echo "$S(B6 B7)")sh", Reason::IllegalMove, 0, "no link to row 7"},
  });
}

TEST(Verdict, OnWhatTheWaitingPlayerDoesComesWhenItsTurnStarts) {
  expect_verdicts({
      {R"sh(echo "$S(A6 B5)(B5 A6)")sh", Reason::OutOfTurn, 2, "once its turn starts"},
      {R"sh(printf %s "$S(A6 B5)(")sh", Reason::OutOfTurn, 2, "once its turn starts"},
      {R"sh(echo "$S(A6 B5)forfeit")sh", Reason::Resignation, 2, "resign"},
      {R"sh(echo "$S(A6 B5)thinking")sh", Reason::BadMessage, 2, "standard error"},
      {R"sh(printf %s "$S(A6 B5)"; exit)sh", Reason::Crash, 2, "exited with status 0"},
      {R"sh(exec <&-; echo "$S(A6 B5)"; exit 1)sh", Reason::Crash, 2, "exited with status 1"},
  });
}

TEST(Verdict, OnFloodsAndJunk) {
  expect_verdicts({
      {"yes | head -c 9000000", Reason::BadMessage, 0, "standard error"},
      {"yes '(' | head -c 9000000", Reason::BadMessage, 0, "two deep"},
      {"printf '('; yes '(A1 L)' | head -c 9000000", Reason::BadMessage, 0, "64 KiB"},
      {R"sh(printf '(\377\000\033[2J')sh", Reason::BadMessage, 0, "byte 255"},
  });
}

TEST(Verdict, InTheOtherDialect) {
  expect_verdicts(
      {
          {R"sh(echo "$S(A6 B5)")sh", Reason::OutOfTurn, 0, "once its turn starts"},
          {R"sh(echo "$S"; read a; read b; echo '( resign )')sh", Reason::Resignation, 0, "resign"},
          {R"sh(echo "$S"; read a; read b; echo forfeit)sh", Reason::BadMessage, 0, "(resign)"},
      },
      "cs5500:");
}

TEST(Verdict, IsADrawWithTheFirstReasonIfBothSetUpsAreAtFault) {
  const Replay replay = play(script("echo '()'"), script("echo junk"));
  EXPECT_EQ(replay.result, (Result{std::nullopt, Reason::IllegalSetup}));
  EXPECT_EQ(transcript_of(replay, Seat::Second), "Invalid Board Setup\nNo Victory\n");
}

TEST(Verdict, StandsIfTheGameEndsBeforeTheWaitingPlayersTurn) {
  const Replay replay =
      play(script(R"sh(echo "${S}forfeit")sh"), script(R"sh(echo "$S(A6 B5)")sh"));
  EXPECT_EQ(replay.result, (Result{Seat::Second, Reason::Resignation}));
}

TEST(Verdict, IsToldToTheOffenderInItsOwnSquares) {
  const std::string first = script(R"sh(echo "$S(A6 B5)")sh");
  const Replay old = play(first, script(R"sh(echo "$S"; read a; echo '(C4 C5)')sh"));
  EXPECT_EQ(transcript_of(old, Seat::Second),
            "E7 D8 1 move\nInvalid Board Move No Piece\n1 Victory\n");
  EXPECT_EQ(transcript_of(old, Seat::First), "A6 B5 1 move\n1 Victory\n");

  const Replay other = play(
      first,
      "cs5500:" + script(R"sh(echo "$S"; for i in 1 2 3 4; do read a; done; echo '(C4 C5)')sh"));
  EXPECT_THAT(transcript_of(other, Seat::Second), EndsWith("(go 2)\n(illegal (C4 C5))\n(end 1)\n"));
}

TEST(Clock, EndsSilenceWithAHintToFlush) {
  Matchup matchup = matchup_for("builtin:random", script(":"));
  matchup.options.startup = 20ms;
  const Replay replay = play_and_reread(matchup);
  EXPECT_EQ(replay.result, (Result{Seat::First, Reason::Timeout}));
  EXPECT_THAT(replay.faults.at(0).rule, HasSubstr("flush"));
  EXPECT_THAT(replay.faults.at(0).rule, HasSubstr("put cs5500: before it"));
}

TEST(Clock, EndsAMoveThatNeverComes) {
  for (const auto& [body, rule] : std::vector<std::pair<std::string, std::string>>{
           {R"sh(printf %s "$S(A6 ")sh", "not finished"},
           {R"sh(echo "$S"; yes '' | head -c 20000000)sh", "only blank lines"},
           {R"sh(echo '(A6 B5)' >&2; echo "$S")sh", "flush"}}) {
    Matchup matchup = matchup_for(script(body), "builtin:random");
    matchup.entrants[0].time_per_move = 10ms;
    matchup.options.margin = 5ms;
    const Replay replay = play_and_reread(matchup);
    EXPECT_EQ(replay.result, (Result{Seat::Second, Reason::Timeout})) << body;
    EXPECT_EQ(replay.plies(), 0);
    EXPECT_GE(replay.faults.at(0).time, 15ms);
    EXPECT_THAT(replay.faults.at(0).rule, HasSubstr(rule));
  }
}

TEST(Clock, AllowsTheMarginAndRecordsTheTime) {
  Matchup matchup = matchup_for(
      script(R"sh(echo "$S(A6 B5)"; read a; read b; sleep 0.05; echo '(B5 C4)forfeit')sh"),
      "builtin:random");
  matchup.entrants[0].time_per_move = 1ms;
  const Replay replay = play_and_reread(matchup);
  EXPECT_EQ(replay.result.reason, Reason::Resignation);
  EXPECT_GE(replay.moves.at(2).time, 50ms);
}

TEST(Clock, IsNotWaitedOutAfterACrash) {
  Matchup matchup = matchup_for(script(R"sh(echo "$S"; kill -SEGV $$)sh"), "builtin:random");
  matchup.entrants[0].time_per_move = 24h;
  EXPECT_THAT(play_and_reread(matchup).faults.at(0).rule, HasSubstr("signal 11"));
}

}  // namespace
}  // namespace luzhanqi::table
