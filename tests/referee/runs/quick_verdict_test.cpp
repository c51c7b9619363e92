// What cuts the time to a verdict: --paired, --normalised and --adjudicate.
#include "tests/referee/runs/lab.h"

namespace test {
namespace {

using QuickVerdicts = Lab;

const std::string kPatient = " --seed 7 --time/move 60s --startup 60s ";

TEST_F(QuickVerdicts, PairedProgramsThatAreAlikePlayEachGameFromBothSides) {
  const std::string match = "referee match 'sparring rusher' 'sparring rusher' --paired" + kPatient;
  const nlohmann::json report = json_of(match + "--games 8 --out run");
  EXPECT_EQ(report["pentanomial"], (nlohmann::json{0, 0, 4, 0, 0}));
  EXPECT_EQ(report["evidence_games"], 8);
  output_of("referee add run --games 10 && referee verify run");
  const auto games = games_in("run");
  for (int game = 1; game < 10; game += 2) EXPECT_EQ(games.at(game), games.at(game + 1));
  EXPECT_NE(games.at(1), games.at(3));

  output_of(match + "--unpaired --games 2 --out apart");
  EXPECT_NE(games_in("apart")[1], games_in("apart")[2]);
  EXPECT_THAT(read_file(scratch / "run/run.json"), HasSubstr(R"("version": 3)"));
  EXPECT_THAT(read_file(scratch / "apart/run.json"), HasSubstr(R"("version": 1)"));
}

TEST_F(QuickVerdicts, NormalisedBoundsServeBothGames) {
  for (const std::string contest : {"match builtin:rusher builtin:random",
                                    "castle builtin:explorer --vs builtin:random --rooms 12-12"}) {
    const nlohmann::json test = json_of("rm -rf run; referee " + contest +
                                        " --sprt 0,200 --normalised --seed 7 --out run")["sprt"];
    EXPECT_EQ(test["verdict"], "pass") << contest;
    EXPECT_EQ(json_of("referee report run")["sprt"], test);
    EXPECT_THAT(output_of("referee report run"), HasSubstr("H1 (+200 normalised Elo)"));
  }
  EXPECT_THAT(refusal_of("referee match a b --normalised"), HasSubstr("--sprt"));
}

TEST_F(QuickVerdicts, GamesPlayedOnShowJustWhatAdjudicationChanges) {
  const std::string match = "referee match builtin:greedy builtin:greedy --games 100" + kPatient;
  const nlohmann::json cut = json_of(match + "--adjudicate --play-on 0 --out cut");
  const nlohmann::json check =
      json_of(match + "--adjudicate --play-on 100 --out whole")["played_on"];
  const auto stopped = games_in("cut");
  int changed = 0;
  for (const auto& [number, game] : games_in("whole")) {
    EXPECT_NE(game[2], "adjudication");
    changed += game[1] != stopped.at(number)[1] ? 1 : 0;
  }
  EXPECT_GT(changed, 0);
  EXPECT_EQ(check["wrong"], changed);
  EXPECT_EQ(check["hopeless"], cut["reasons"]["adjudication"]);
  EXPECT_GT(check["time_saved"], 0);
  EXPECT_FALSE(cut.contains("played_on"));
  EXPECT_THAT(output_of("referee report whole"), HasSubstr("Of 100 games that were played on"));
}

// The sample has two paired games, both adjudicated, of a normalised test of four.
TEST_F(QuickVerdicts, ARunOfVersionThreeOpensWhole) {
  copy(source_path("tests/referee/runs/version-3"), scratch / "run");
  EXPECT_EQ(json_of("referee report run")["reasons"], (nlohmann::json{{"adjudication", 2}}));
  EXPECT_THAT(output_of("referee transcript run --game 1 --seat 1 | tail -n 1"),
              HasSubstr("Victory"));
  EXPECT_THAT(output_of("referee export run --csv"), HasSubstr("adjudication"));
  EXPECT_THAT(output_of("referee view run --game 1 --text"),
              HasSubstr("too far behind to play on"));
  const nlohmann::json report = json_of("referee resume run");
  EXPECT_EQ(report["games"], 4);
  EXPECT_EQ(report["sprt"]["normalised"], true);
  EXPECT_FALSE(report["sprt"].contains("wary")) << "a test goes on as it began";
  EXPECT_EQ(games_in("run")[3], games_in("run")[4]);
  output_of("referee verify run");
}

}  // namespace
}  // namespace test
