#include "referee/arena/report.h"

#include <gmock/gmock.h>

#include "referee/arena/table.h"
#include "referee/arena/tournament_scoreboard.h"
#include "tests/referee/arena/toy_run.h"

namespace arena {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(MatchReport, CountsFromTheFirstPlayersSideInEitherSeat) {
  const test::ScratchFolder scratch;
  const arena::Run run = create_run(scratch.path(), test::toy_plan(6));
  test::play_toy(run, [](GameNumber game) {
    constexpr std::array kWinners{1, 2, 1, 0, 2, 2};
    return test::toy_game(game, kWinners[game - 1], game == 5 ? "crash" : "flag");
  });
  nlohmann::json report = test::report_json(run);
  EXPECT_EQ(report["wins"], 4);
  EXPECT_EQ(report["draws"], 1);
  EXPECT_EQ(report["losses"], 1);
  EXPECT_EQ(report["plies"], 60);
  EXPECT_EQ(report["reasons"], (nlohmann::json{{"flag", 5}, {"crash", 1}}));
  EXPECT_EQ(report["pentanomial"], (nlohmann::json{0, 0, 1, 1, 1}));
  EXPECT_EQ(report["players"][1]["seats"][1]["wins"], 1);
  EXPECT_EQ(report["players"][0]["move_ms"]["worst"], 0.04);
  EXPECT_EQ(report["forfeits"][0]["by"][0], "new");
  EXPECT_EQ(test::read_file(report["forfeits"][0]["replay"].get<std::string>()),
            run.replay(5) + '\n');

  const std::string text = test::report_text(run);
  EXPECT_THAT(text, HasSubstr("75.0%: wins 4, draws 1, losses 1"));
  EXPECT_THAT(text, HasSubstr("first +2 =0 -1 (66.7%), second +2 =1 -0 (83.3%)"));
  EXPECT_THAT(text, HasSubstr("forfeits/game-5.json"));
  EXPECT_THAT(text, Not(HasSubstr("identical")));
  EXPECT_THAT(test::report_text(run, Format::Csv), HasSubstr("\r\nold,6,1,1,4,0,0.250,-190.849,"));
}

TEST(MatchReport, GroupsForfeitsByOffenderAndReason) {
  const test::ScratchFolder scratch;
  const arena::Run run = create_run(scratch.path(), test::toy_plan(20));
  test::play_toy(run, [](GameNumber game) {
    return test::toy_game(game, (game % 2 == 1) == (game != 3) ? 1 : 2, "crash");
  });
  EXPECT_THAT(
      test::report_text(run),
      testing::ContainsRegex("replay\nold +crash +19  1, 2, 4, 5, \\.\\.\\. +[^\n]*game-1.json\n"
                             "new +crash +1  3 +[^\n]*game-3.json\n\n"));
  EXPECT_EQ(test::report_json(run)["forfeits"].size(), 20U);
}

TEST(MatchReport, LeavesAPerfectScoreOpenEnded) {
  const test::ScratchFolder scratch;
  const arena::Run run = create_run(scratch.path(), test::toy_plan(20));
  test::play_toy(run, [](GameNumber game) { return test::toy_game(game, game % 2 == 1 ? 1 : 2); });
  EXPECT_THAT(test::report_text(run), HasSubstr("+234.5 or more"));
}

TEST(MatchReport, HasOnlyNumbersBeforeTheFirstGame) {
  const test::ScratchFolder scratch;
  const arena::Run run = create_run(scratch.path(), test::toy_plan(2, {}, Sprt{}));
  EXPECT_THAT(test::report_text(run, Format::Json), Not(HasSubstr("null")));
  EXPECT_EQ(MatchScoreboard(run).trace(), nlohmann::json::array());
}

TEST(TournamentReport, RanksTheFieldAndShowsWhoBeatWhom) {
  const test::ScratchFolder scratch;
  const Contest contest{{"weak", "middling", "strong"}, 4};
  const arena::Run run =
      create_run(scratch.path(), contest.plan("tournament", nlohmann::json::object()));
  test::play_toy<TournamentScoreboard>(run, [&](GameNumber game) {
    const Pairing seats = Schedule(contest).seating(game).seats;
    return test::toy_game(game, game == 1 ? 0 : seats[0] > seats[1] ? 1 : 2);
  });
  EXPECT_THAT(test::report_text<TournamentScoreboard>(run),
              HasSubstr("   Points against    1      2      3\n"
                        "1  strong            -    4/4    4/4\n"
                        "2  middling        0/4      -  3.5/4\n"
                        "3  weak            0/4  0.5/4      -\n"));
  nlohmann::json report = test::report_json<TournamentScoreboard>(run);
  EXPECT_EQ(report["cross_table"][1][0]["wins"], 3);
  EXPECT_TRUE(report["cross_table"][1][1].is_null());
  EXPECT_GT(report["players"][2]["elo"], 200);
  EXPECT_TRUE(report["players"][2]["elo_high"].is_number());
}

TEST(Table, KeepsHostileCellsAsText) {
  std::ostringstream csv;
  write_csv(csv, {{"=1+1", " @x", "-2+3", "-2.5", "a,\"b\"", "", "plain"}});
  EXPECT_EQ(csv.str(), "'=1+1,' @x,'-2+3,-2.5,\"a,\"\"b\"\"\",,plain\r\n");
  std::ostringstream text;
  write_aligned(text, {{"\x1b[2Jx\ny"}}, "l");
  EXPECT_EQ(text.str().find_first_of("\x1b\n"), text.str().size() - 1);
}

TEST(Table, AlignsByTheColumnsThatATerminalGives) {
  std::ostringstream text;
  write_aligned(text, {{"é", "1"}, {"e\u0301", "2"}, {"军棋", "3"}, {"abc", "队"}}, "lr");
  EXPECT_EQ(text.str(), "é      1\ne\u0301      2\n军棋   3\nabc   队\n");
}

}  // namespace
}  // namespace arena
